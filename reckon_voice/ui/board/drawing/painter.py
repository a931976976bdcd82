"""Turns a canvas into prompt_toolkit's rows and colours, allowing for how fonts draw blocks."""

from functools import cache
from itertools import groupby
from typing import NamedTuple

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.styles import Style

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


class Palette(NamedTuple):
    """No state is shown by colour alone, and the light and dark themes keep 7:1 contrast."""

    edge: str
    picked: str
    faint: str  # borders of what cannot be used
    paper: str = "default"
    ink: str = "default"
    target: str = "default"
    quiet: str = "default"  # text of lesser weight
    warning: str = "default"


# Each colour is in the 256-colour palette, so terminals show it exactly.
PALETTES = {
    # The background is unknown, so all text keeps the terminal's own ink. Only borders have
    # colour, in mid tones that reach 3:1 on white, black and both Solarized backgrounds.
    "terminal": Palette(edge="#0087af", picked="#af5f00", faint="#767676"),
    "light": Palette(
        edge="#0000af",
        picked="#870000",
        faint="#4e4e4e",
        paper="#ffffff",
        ink="#000000",
        target="#0000af",
        quiet="#4e4e4e",
        warning="#870000",
    ),
    "dark": Palette(
        edge="#5fd7ff",
        picked="#ffd700",
        faint="#a8a8a8",
        paper="#000000",
        ink="#ffffff",
        target="#ffd700",
        quiet="#a8a8a8",
        warning="#ffafaf",
    ),
}


@cache
def theme_style(name: str) -> Style:
    palette = PALETTES[name]
    return Style.from_dict(
        {
            "paper": f"bg:{palette.paper} {palette.ink}",
            "strong": "bold",
            "edge": palette.edge,
            "picked": palette.picked,
            "faint": palette.faint,
            "quiet": palette.quiet,
            "target": palette.target,
            "refusal": f"bold {palette.warning}",
            # Never bold: reversed and bold, xterm can draw white on white.
            "focus": "reverse",
        }
    )
