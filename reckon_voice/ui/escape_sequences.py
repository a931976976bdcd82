"""Makes prompt_toolkit take a key's escape sequence whole, or drop it whole.

Left alone, it hands over one that it does not know as Escape and so many characters, each of which
is a shortcut here. Its parser has no hook for this, which is one reason that its version is pinned.
"""

import re
from functools import cache
from typing import Any

from prompt_toolkit.input import vt100_parser
from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.keys import Keys

# In application mode the keypad sends Escape, O and a letter.
_KEYPAD = dict(zip("pqrstuvwxyjkmonX", "0123456789*+-/.=", strict=True))
_UNFINISHED = re.compile(r"\x1b(\[\[?[0-?]*[ -/]*|O[\d;]*|[\]P][^\x07\x1b]*\x1b?)")
# How tmux, kitty and xterm report a key with Shift, Alt or Control held.
_MODIFIED = re.compile(r"\x1b\[(?:(\d{1,3})(?:;\d+)?u|27;\d+;(\d{1,3})~)")
_PLAIN = {13: Keys.ControlM, 9: Keys.ControlI, 27: Keys.Escape, 127: Keys.ControlH, 32: " "}


@cache
def read_sequences_whole() -> None:
    parser: Any = vt100_parser
    known, known_starts = parser.Vt100Parser._get_match, parser._IS_PREFIX_OF_LONGER_MATCH_CACHE

    class Starts:
        def __getitem__(self, text: str) -> bool:
            return bool(_UNFINISHED.fullmatch(text) or known_starts[text])

    def match(self: object, text: str) -> object:
        found = known(self, text)
        if isinstance(found, tuple):  # Alt and a key, which it gives as Escape and that key
            return found[-1]
        if found or len(text) < 2 or text[0] != "\x1b" or text[1] < " ":
            return found
        if modified := _MODIFIED.fullmatch(text):
            return _PLAIN.get(int(modified[1] or modified[2]), Keys.Ignore)
        return Keys.Ignore

    sequences: dict[str, Any] = ANSI_SEQUENCES
    sequences.update({f"\x1bO{letter}": key for letter, key in _KEYPAD.items()})
    sequences["\x1bOM"] = Keys.ControlM
    parser.Vt100Parser._get_match = match
    parser._IS_PREFIX_OF_LONGER_MATCH_CACHE = Starts()
