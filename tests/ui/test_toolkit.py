"""The board's quick window shows what prompt_toolkit's own would."""

import pytest
from prompt_toolkit.layout import FormattedTextControl, Window
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Screen, WritePosition

from reckon_voice.ui.toolkit.overrides import RowWindow


def cells(window, width):
    screen = Screen()
    window.write_to_screen(screen, MouseHandlers(), WritePosition(0, 0, width, 3), "", False, None)
    rows = [[screen.data_buffer[y][x] for x in range(width)] for y in range(3)]
    return [[(cell.char, cell.char and "bold" in cell.style) for cell in row] for row in rows]


@pytest.mark.parametrize("name", ["Zoë", "Zoe\u0308", "花子", "far too long to fit here"])
def test_it_matches_as_rows_and_width_change(name):
    quick = RowWindow(FormattedTextControl(), "class:paper")
    for text, width in ((name, 12), ("?", 12), (name, 20), (name, 12)):
        shown = [("", "Hi "), ("bold", text), ("", ".\nsame")]
        quick.content = FormattedTextControl(shown)
        assert cells(quick, width) == cells(Window(FormattedTextControl(shown)), width)
