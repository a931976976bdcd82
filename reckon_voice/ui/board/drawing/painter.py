"""Turns a canvas into prompt_toolkit's rows, allowing for the way that fonts draw blocks."""

from itertools import groupby

from prompt_toolkit.formatted_text import StyleAndTextTuples

from reckon_voice.ui.board.drawing.canvas import BLANK, Canvas, Cell
from reckon_voice.ui.terminal import printable

# Two styles that look alike. Only cells that differ are written, so a swap has a row written anew.
_BLANKS = (BLANK, ("class:wiped", " "))


class Painter:
    def __init__(self) -> None:
        self._cells: dict[int, list[Cell]] = {}  # each row of the last frame
        self._runs: dict[int, StyleAndTextTuples] = {}
        self._swapped: set[int] = set()  # rows that have the second kind of blank

    def rows(self, canvas: Canvas) -> list[StyleAndTextTuples]:
        before, now = self._cells, dict(enumerate(canvas.rows))
        changed = {y for y in now if now[y] != before.get(y)}
        # In xterm a character spills into the cells around it. Once it has gone, that fringe
        # would stay as a faint outline of a number that is now face down.
        emptied = {y for y in changed if _inked(before.get(y, [])) - _inked(now[y])}
        wiped = {y + near for y in emptied for near in (-1, 0, 1)} & now.keys()
        self._cells, self._swapped = now, self._swapped ^ wiped
        for y in changed | wiped:
            self._runs[y] = _runs(now[y], _BLANKS[y in self._swapped])
        return [self._runs[y] for y in now]


def _inked(cells: list[Cell]) -> set[int]:
    return {x for x, (_, char) in enumerate(cells) if char not in " █"}


def _runs(cells: list[Cell], blank: Cell) -> StyleAndTextTuples:
    runs = groupby((_as_shown(cell, blank) for cell in cells), key=lambda cell: cell[0])
    return [(style, printable("".join(char for _, char in run))) for style, run in runs]


def _as_shown(cell: Cell, blank: Cell) -> Cell:
    style, char = cell
    if char == "█":
        # A font's full block leaves stripes between rows, and a reversed space does not.
        return (f"{style} reverse", " ")
    return blank if char == " " and style != "class:focus" else cell
