"""Quirks of terminals and keyboards that both views have to allow for."""

import codecs
import os
import sys
import time
from contextlib import suppress
from typing import TextIO

ESCAPE_SECONDS = 0.05  # how long a lone Escape waits to see if it starts a longer key
ERASE_WITH_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"

_ASCII = str.maketrans(
    "−×÷╭╮╰╯─│┬╔╗╚╝═║╌╎░·█▌▐▀▄»«▲▼…",
    '-x/++++-|+####=#.:#.#[]",}{^v~',
)


def is_interactive() -> bool:
    return is_terminal(sys.stdin) and is_terminal(sys.stdout)


def is_terminal(stream: TextIO | None) -> bool:
    if not (stream and stream.isatty()):
        return False
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        # NUL passes `isatty` too, but has no console mode.
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True


def console_encoding() -> str | None:
    """On Windows, the code page in which the shell writes to a pipe and reads from one."""
    if sys.platform == "win32":
        import ctypes

        with suppress(LookupError):  # there is no console
            if page := ctypes.windll.kernel32.GetConsoleOutputCP():
                return codecs.lookup(f"cp{page}").name
    return None


def is_dumb() -> bool:
    return os.environ.get("TERM", "").lower() in ("dumb", "unknown")


def can_draw() -> bool:
    """Whether the terminal is fit for the board view."""
    return is_interactive() and not is_dumb()


def printable(text: str) -> str:
    """Swap signs for ASCII where the output cannot carry them. A "?" would read as face down."""
    try:
        text.encode(getattr(sys.stdout, "encoding", None) or "ascii")
    except UnicodeEncodeError:
        return text.translate(_ASCII)
    return text


def allow_for_wine() -> None:
    """Wine's console accepts the modes for escape sequences, and then prints them as text."""
    if sys.platform == "win32":
        import ctypes

        if hasattr(ctypes.windll.ntdll, "wine_get_version"):
            from prompt_toolkit.input import win32
            from prompt_toolkit.output import windows10

            windows10.is_win_vt100_enabled = win32._is_win_vt100_input_enabled = lambda: False


class KeyFilter:
    """Drops a key that bounced, and the line feed of a CRLF."""

    def __init__(self) -> None:
        self._last = ("", 0.0)

    def passes(self, key: str, bounce_seconds: float, is_typing: bool) -> bool:
        (last_key, then), now = self._last, time.monotonic()
        # Dropping a typed character would quietly turn 100 into 10.
        may_bounce = not (is_typing and len(key) == 1)
        self._last = (key, now)  # a held key goes on bouncing
        if may_bounce and key == last_key and now - then < bounce_seconds:
            return False
        return (last_key, key) != ("c-m", "c-j")
