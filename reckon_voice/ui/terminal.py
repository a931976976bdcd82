"""What kind of terminal the game has, if any, and what it can print."""

import codecs
import os
import sys
import textwrap
from contextlib import suppress
from typing import TextIO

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


def wrap(text: str, width: int) -> list[str]:
    """Left to itself a terminal would split numbers, and Windows would not wrap at all."""
    return [
        row
        for line in text.splitlines()
        for row in textwrap.wrap(line, max(width, 1), break_on_hyphens=False)
    ]
