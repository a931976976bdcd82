"""Opening a model with Vosk's native code, and trying that out in a child process first.

A damaged model can load without complaint and then crash the process when it is first
used. Vosk also prints its errors whatever the log level. A child process contains both.
This file is that child's whole program, so it imports nothing from the package.
"""

import contextlib
import enum
import subprocess
import sys
from pathlib import Path
from typing import Any

TRIAL_SECONDS = 120
TRIAL_RATE = 16_000
TRIAL_GRAMMAR = '["one", "[unk]"]'
LONGEST_WINDOWS_PATH = 32_768


class Trial(enum.IntEnum):
    """How a trial ended, as the child's exit status."""

    WORKS = 0
    DAMAGED = 10
    NO_VOSK = 11
    NO_GRAMMAR = 12
    UNFINISHED = 13


def try_model(path: Path) -> Trial:
    """Load the model and decode a moment of silence with it, in a child process."""
    try:
        child = subprocess.run(
            [sys.executable, "-P", __file__, str(path)],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=TRIAL_SECONDS,
            # Otherwise a Ctrl-C meant for the game would look like a crash.
            start_new_session=True,
        )
    except (OSError, subprocess.TimeoutExpired):
        return Trial.UNFINISHED
    return next((known for known in Trial if known == child.returncode), Trial.DAMAGED)


def open_model(path: Path) -> Any:
    """The `vosk.Model` in a folder, loaded into this process."""
    import vosk

    vosk.SetLogLevel(-1)
    name = str(path)
    # On Windows, Vosk cannot open a path with accents.
    if sys.platform == "win32" and not name.isascii():
        name = _short_name(path)
        if not name.isascii():
            # A last resort, as every thread sees the change of folder.
            with contextlib.chdir(path):
                return vosk.Model(".")
    return vosk.Model(name)


def _short_name(path: Path) -> str:
    """The path in Windows' old 8.3 form, or unchanged where it has none."""
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(LONGEST_WINDOWS_PATH)
        if ctypes.windll.kernel32.GetShortPathNameW(str(path), name, len(name)):
            return name.value
    return str(path)


def _trial(path: Path) -> Trial:
    try:
        import vosk
    except Exception:  # A missing native library fails in several ways.
        return Trial.NO_VOSK
    try:
        model = open_model(path)
        recogniser = vosk.KaldiRecognizer(model, TRIAL_RATE, TRIAL_GRAMMAR)
        recogniser.AcceptWaveform(bytes(TRIAL_RATE))
        recogniser.FinalResult()
    except Exception:  # Vosk raises a bare Exception.
        return Trial.DAMAGED
    return Trial.WORKS


if __name__ == "__main__":
    sys.exit(_trial(Path(sys.argv[1])))
