"""What Windows would do with a checkout: its tests, and its first command."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from scripts import environment
from tests.support.systems import needs_linux

ROOT = Path(__file__).parents[2]
QUICK = ("store", "session", "ui/test_line.py", "ui/test_board.py", "cli/test_process.py")
LONG_LOOPS = "page_zeroed or simulated_players"  # slow under Wine, and the same on any system


@pytest.fixture(scope="module")
def python(windows):
    """A copy of the zip's Python, with the tests' libraries in it."""
    needs_linux("Wine")
    folder = windows.drive / "Python"
    shutil.copytree(windows.folder / "python", folder, dirs_exist_ok=True)
    install = [environment.python_for("build"), "-m", "uv", "pip", "install", "--quiet"]
    target = ["--python-platform", "windows", "--python-version", "3.11", "--no-deps"]
    lock = ["--target", folder / "Lib" / "site-packages", "-r", ROOT / "requirements-test.lock"]
    subprocess.run([*install, *target, *lock], check=True)
    return windows.name(folder / "python.exe")


def pytest_says(windows, python, *arguments):
    command = [python, "-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider", *arguments]
    env = {**windows.cached, "PYTHONPATH": windows.name(ROOT)}
    done = windows.run(*command, cwd=ROOT, env=env, timeout=1500)
    said = done.stdout.decode(errors="replace")
    assert done.returncode == 0, said[-8000:] + done.stderr.decode(errors="replace")[-2000:]
    return said


def test_the_whole_suite_collects(windows, python):
    said = pytest_says(windows, python, "--collect-only", "--all")
    assert re.search(r"\d{4,} tests collected in", said)


@pytest.mark.timeout(1500)
def test_the_quick_tests_pass(windows, python):
    chosen = [f"tests/{part}" for part in QUICK]
    said = pytest_says(windows, python, "-k", f"not ({LONG_LOOPS})", *chosen)
    # Wine reports success for a process that Linux killed, so the summary is checked too.
    assert re.search(r"\d{3,} passed", said.splitlines()[-1])
