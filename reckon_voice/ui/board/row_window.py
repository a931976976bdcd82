"""A whole-screen window that lays out only the rows that have changed.

prompt_toolkit's own lays out every cell twice, which for each tick of the clock is most of what
an idle game costs.
"""

from functools import lru_cache

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.layout import UIControl, Window
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition

_char = lru_cache(maxsize=4096)(Char)


class RowWindow(Window):
    """Its control must fit what it draws to the window, since nothing scrolls."""

    def __init__(self, content: UIControl, style: str) -> None:
        super().__init__(content)
        self._style = style
        self._rows: dict[int, tuple[StyleAndTextTuples, int, dict[int, Char]]] = {}

    def write_to_screen(
        self,
        screen: Screen,
        mouse_handlers: MouseHandlers,
        write_position: WritePosition,
        parent_style: str,
        erase_bg: bool,
        z_index: int | None,
    ) -> None:
        width, height = write_position.width, write_position.height
        if width <= 0 or height <= 0:
            return
        content = self.content.create_content(width, height)
        for y in range(height):
            runs = content.get_line(y) if y < content.line_count else []
            if self._rows.get(y, ())[:2] != (runs, width):
                self._rows[y] = (runs, width, self._lay_out(runs, width))
            screen.data_buffer[y].update(self._rows[y][2])
        screen.height = height
        screen.visible_windows_to_write_positions[self] = write_position
        x, y = cursor = content.cursor_position
        screen.set_cursor_position(self, cursor._replace(x=min(x, width - 1), y=min(y, height - 1)))
        screen.show_cursor = content.show_cursor
        mouse_handlers.set_mouse_handler_for_range(0, width, 0, height, self.content.mouse_handler)

    def _lay_out(self, runs: StyleAndTextTuples, width: int) -> dict[int, Char]:
        row = dict.fromkeys(range(width), _char(" ", self._style))
        x = last = 0
        for style, text, *_ in runs:
            style = f"{self._style} {style}"
            for letter in text:
                cell = _char(letter, style)
                if not cell.width:  # an accent, which joins the letter before it
                    row[last] = _char(row[last].char + letter, row[last].style)
                elif x + cell.width <= width:
                    row[x], last = cell, x
                    for covered in range(x + 1, x + cell.width):
                        row[covered] = _char("", style)
                x += cell.width
        return row
