"""Runs on Windows: starts a command in a new console, and serves its screen and keyboard.

Usage: console_host.py COMMAND... Each JSON line in is keys to press, and is answered with the
screen and the exit status. As from Explorer, the command has the console to itself: this
program joins it only for the moment of each request. It needs the standard library alone.
"""

import ctypes
import json
import subprocess
import sys
from contextlib import contextmanager
from ctypes import byref, wintypes

KEY_CODES = {"\r": 0x0D, "\t": 0x09, "\x1b": 0x1B, "←": 0x25, "↑": 0x26, "→": 0x27, "↓": 0x28}
READ_AND_WRITE, SHARED, EXISTING = 0xC0000000, 3, 3


class KeyEvent(ctypes.Structure):
    _fields_ = (
        ("kind", wintypes.WORD),
        ("is_down", wintypes.BOOL),
        ("repeats", wintypes.WORD),
        ("key_code", wintypes.WORD),
        ("scan_code", wintypes.WORD),
        ("character", wintypes.WCHAR),
        ("modifiers", wintypes.DWORD),
    )


class ScreenInfo(ctypes.Structure):
    _fields_ = tuple(
        (name, wintypes.SHORT)
        for name in ("width", "height", "x", "y", "style", "left", "top", "right", "bottom", "_", "__")
    )


@contextmanager
def device(name):
    kernel.CreateFileW.restype = wintypes.HANDLE
    handle = wintypes.HANDLE(kernel.CreateFileW(name, READ_AND_WRITE, SHARED, 0, EXISTING, 0, 0))
    yield handle
    kernel.CloseHandle(handle)


def press(keys):
    events = [
        KeyEvent(1, is_down, 1, KEY_CODES.get(key, 0), 0, "\0" if key in "←↑→↓" else key, 0)
        for key in keys
        for is_down in (True, False)
    ]
    with device("CONIN$") as keyboard:
        array = (KeyEvent * len(events))(*events)
        kernel.WriteConsoleInputW(keyboard, array, len(events), byref(wintypes.DWORD()))


def look():
    with device("CONOUT$") as screen:
        info = ScreenInfo()
        kernel.GetConsoleScreenBufferInfo(screen, byref(info))
        size = info.width * (info.bottom + 1)
        cells = ctypes.create_unicode_buffer(size + 1)
        kernel.ReadConsoleOutputCharacterW(screen, cells, size, 0, byref(wintypes.DWORD()))
    rows = [cells[start : start + info.width] for start in range(0, size, info.width or 1)]
    return {"rows": rows, "x": info.x, "y": info.y}


def serve(command):
    kernel.FreeConsole()
    game = subprocess.Popen(command, creationflags=subprocess.CREATE_NO_WINDOW)
    try:
        for line in sys.stdin:
            answer = {"status": game.poll()}
            if answer["status"] is None and kernel.AttachConsole(game.pid):
                press(json.loads(line))
                answer |= look()
                kernel.FreeConsole()
            print(json.dumps(answer), flush=True)
    finally:
        game.kill()


if __name__ == "__main__":
    kernel = ctypes.windll.kernel32
    serve(sys.argv[1:])
