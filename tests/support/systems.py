"""What cannot be tested on Windows or macOS. On Linux nothing is skipped."""

import sys

import pytest


def needs_linux(what):
    if sys.platform != "linux":
        pytest.skip(f"Needs {what}, which the tests have on Linux only.")


def needs_unix(what):
    if sys.platform == "win32":
        pytest.skip(f"Needs {what}, which Windows lacks.")
