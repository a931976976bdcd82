"""pyte's terminal with scrollback, at a fraction of the cost of its `HistoryScreen`."""

from collections import deque
from functools import cache
from types import SimpleNamespace

import pyte
from pyte.modes import IRM
from wcwidth import wcwidth


class ScrollbackScreen(pyte.Screen):
    def __init__(self, columns, rows, history):
        self.history = SimpleNamespace(top=deque(maxlen=history))
        super().__init__(columns, rows)

    def reset(self):
        super().reset()
        self.history.top.clear()

    def erase_in_display(self, how=0, *args, **options):
        super().erase_in_display(how, *args, **options)
        if how == 3:
            self.history.top.clear()

    def index(self):
        top, bottom = self.margins or (0, self.lines - 1)
        if self.cursor.y == bottom:
            self.history.top.append(self.buffer[top])
        super().index()

    def draw(self, data):
        """A run of narrow characters that fits its row goes in at once."""
        cursor, end = self.cursor, self.cursor.x + len(data)
        if end > self.columns or IRM in self.mode or not all(map(_is_narrow, set(data))):
            super().draw(data)
            return
        data = data.translate(self.g1_charset if self.charset else self.g0_charset)
        cells = {char: _cell(cursor.attrs, char) for char in set(data)}
        self.buffer[cursor.y].update(enumerate(map(cells.get, data), cursor.x))
        cursor.x = end


@cache
def _is_narrow(char):
    return wcwidth(char) == 1


@cache
def _cell(style, char):
    return style._replace(data=char)
