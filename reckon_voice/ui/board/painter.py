"""Turns a canvas into prompt_toolkit's rows, allowing for the way that fonts draw blocks."""

from itertools import groupby

from prompt_toolkit.formatted_text import StyleAndTextTuples

from reckon_voice.ui.board.canvas import BLANK, Canvas, Cell
from reckon_voice.ui.terminal import printable

# Two styles that look alike. Only cells that differ are written, so a swap has a row written anew.
_BLANKS = (BLANK, ("class:wiped", " "))


class Painter:
    def __init__(self) -> None:
        self._inked: set[tuple[int, int]] = set()  # row and column, in the last frame
        self._swapped: set[int] = set()  # rows that have the second kind of blank

    def rows(self, canvas: Canvas) -> list[StyleAndTextTuples]:
        # In xterm a character spills into the cells around it. Once it has gone, that fringe
        # would stay as a faint outline of a number that is now face down.
        inked = {
            (y, x)
            for y, cells in enumerate(canvas.rows)
            for x, (_, char) in enumerate(cells)
            if char not in " █"
        }
        self._swapped ^= {y + near for y, _ in self._inked - inked for near in (-1, 0, 1)}
        self._inked = inked
        return [_runs(cells, _BLANKS[y in self._swapped]) for y, cells in enumerate(canvas.rows)]


def _runs(cells: list[Cell], blank: Cell) -> StyleAndTextTuples:
    runs = groupby((_as_shown(cell, blank) for cell in cells), key=lambda cell: cell[0])
    return [(style, printable("".join(char for _, char in run))) for style, run in runs]


def _as_shown(cell: Cell, blank: Cell) -> Cell:
    style, char = cell
    if char == "█":
        # A font's full block leaves stripes between rows, and a reversed space does not.
        return (f"{style} reverse", " ")
    return blank if char == " " and style != "class:focus" else cell
