"""Asks the system whether a screen reader is running."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

_TIMEOUT_SECONDS = 1
_SPI_GETSCREENREADER = 0x46
_SYNCHRONIZE = 0x100000
_CONSOLE_READERS = {"espeakup", "speechd-up", "fenrir"}
_ASK_ACCESSIBILITY = (
    *("dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus"),
    *("org.freedesktop.DBus.Properties.Get", "string:org.a11y.Status", "string:IsEnabled"),
)


def is_reader_running() -> bool:
    if sys.platform == "win32":
        import ctypes

        # NVDA, JAWS and ZoomText set the system's flag. Narrator holds a mutex instead.
        flag, kernel = ctypes.c_int(), ctypes.windll.kernel32
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
        if narrator := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            kernel.CloseHandle(narrator)
        return bool(flag.value or narrator)
    if sys.platform == "darwin":
        return bool(_output("pgrep", "-x", "VoiceOver"))
    if os.environ.get("TERM") == "linux":
        return not _CONSOLE_READERS.isdisjoint(_process_names())
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return False
    # The desktop's own flag is not set by an Orca started by hand. This one is, but also by
    # other aids, so both signs are needed: the process alone might be on another desktop.
    return "orca" in _process_names() and "true" in _output(*_ASK_ACCESSIBILITY)


def _process_names() -> Iterator[str]:
    for path in Path("/proc").glob("[0-9]*/comm"):
        with suppress(OSError):  # it has just ended
            yield path.read_text(encoding="utf-8", errors="replace").strip()


def _output(*command: str) -> str:
    nowhere = subprocess.DEVNULL
    with suppress(OSError, subprocess.SubprocessError):
        return subprocess.check_output(
            command, stdin=nowhere, stderr=nowhere, encoding="utf-8", timeout=_TIMEOUT_SECONDS
        )
    return ""
