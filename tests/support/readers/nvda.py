"""A model of how NVDA reads a terminal. It is not NVDA, which does not run here.

When the window has been still for 30 ms, NVDA compares its text with the last look and speaks
only the insertions. It takes a lone one of under three characters for typing, and drops it.
"""

import re

from fast_diff_match_patch import diff

from tests.support.readers.desktop import FILLER
from tests.support.terminal import ENTER, RIGHT, Terminal

_STILL_SECONDS = 0.03
_QUIET_LOOKS = 6
_KEYS = {"Right": RIGHT, "Return": ENTER}


def insertions(old, new):
    added = [text for sign, text in diff(old, new, counts_only=False) if sign == "+"]
    lines = [line.strip() for text in added for line in text.splitlines() if line.strip()]
    return [] if len(lines) == 1 and len(lines[0]) < 3 else lines


class Nvda(Terminal):
    """Starts the game in a full window."""

    def __init__(self, home, *args, **options):
        self._said = []
        super().__init__(home, *args, **options)
        self._stream.feed(FILLER.replace("\n", "\r\n").encode())
        self._look = self.text

    def read(self, seconds=_STILL_SECONDS):
        is_alive = super().read(seconds)
        look = self.text
        self._said += insertions(self._look, look)
        self._look = look
        return is_alive

    def type(self, line, until=">"):
        """Enter a line at a typist's pace, and return what is said to it."""
        for key in line:
            self._echo(key)
        return self.press("\r", until)

    def press(self, keys, until=r"\w"):
        self.send(_KEYS.get(keys, keys))
        return self.listen(until)

    def listen(self, until=">"):
        """All that has been said since the last call, once it matches and there is no more."""
        self.until(lambda: re.search(until, " ".join(self._said)), repr(until))
        while True:
            before = len(self.raw)
            for _ in range(_QUIET_LOOKS):
                self.read()
            if len(self.raw) == before:
                break
        said, self._said = " ".join(self._said), []
        return said

    def _echo(self, key):
        before = len(self.raw)
        self.send(key)
        self.until(lambda: len(self.raw) > before, f"the echo of {key}")
