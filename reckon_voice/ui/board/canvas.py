"""A grid of styled cells that grows downwards, and remembers where each cursor stop was drawn."""

import textwrap
from typing import NamedTuple

from prompt_toolkit.utils import get_cwidth

Cell = tuple[str, str]  # style and character, as prompt_toolkit takes them


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int = 1

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height


class Canvas:
    def __init__(self, width: int) -> None:
        self.width = width
        self.rows: list[list[Cell]] = []
        self.areas: dict[int, Area] = {}  # by stop
        self.cursor = (0, 0)  # x and y

    @property
    def height(self) -> int:
        return len(self.rows)

    def grow(self, height: int) -> None:
        self.rows += [[("", " ")] * self.width for _ in range(height - self.height)]

    def put(self, x: int, y: int, text: str, style: str = "") -> None:
        self.grow(y + 1)
        row, style = self.rows[y], style and f"class:{style}"
        for char in text:
            span = 1 if char < "\u0300" else get_cwidth(char)
            if span and 0 <= x <= self.width - span:
                row[x : x + span] = [(style, char), (style, "")][:span]
            x += span

    def centre(self, y: int, text: str, style: str = "") -> None:
        self.put(max(0, (self.width - len(text)) // 2), y, text, style)

    def paragraph(self, text: str, style: str = "", indent: int = 0) -> Area:
        """Add wrapped text below everything drawn so far."""
        top, room = self.height, max(1, self.width - indent)
        for line in text.splitlines():
            for piece in textwrap.wrap(line, room, break_on_hyphens=False):
                self.put(indent, self.height, piece, style)
        return Area(0, top, self.width, self.height - top)

    def gap(self) -> None:
        self.grow(self.height + 1)

    def text(self) -> list[str]:
        return ["".join(char for _, char in row).rstrip() for row in self.rows]
