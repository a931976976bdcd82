"""Draws a table, and a chart of times with its scale."""

from collections.abc import Sequence
from math import ceil

from prompt_toolkit.utils import get_cwidth

from reckon_voice.language import Language
from reckon_voice.protocol.views import Kind
from reckon_voice.ui.board.drawing import borders
from reckon_voice.ui.board.drawing.canvas import Area, Canvas
from reckon_voice.ui.board.drawing.large_text import enlarge, width_of
from reckon_voice.ui.board.scene import Scene
from reckon_voice.ui.board.stops import Group, in_group

_ROUND_SECONDS = (2, 10, 20, 30, 60)  # the top of the scale is a multiple of one, and halves well


def draw_table(canvas: Canvas, scene: Scene, large: bool) -> int:
    """Add the view's table if it fits across, and return how many of the lines it stands for.

    On a page, the first lines say the table's rows in words, so the cursor moves down the rows.
    """
    view, focus = scene.view, scene.focus
    if not view.table:
        return 0
    heading, *rows = ([scene.language.text(cell) for cell in row] for row in view.table)
    for size in (3, 1) if large else (1,):
        widths = [
            max(get_cwidth(name), *(width_of(cell, size) for cell in cells), 0)
            for name, *cells in zip(heading, *rows, strict=True)
        ]
        spacing = min(3 * size, (canvas.width - 4 - sum(widths)) // max(1, len(widths) - 1))
        if spacing >= size:
            break
    else:
        return 0
    table = Canvas(sum(widths) + spacing * (len(widths) - 1) + 4)
    _cells(table, 0, [(name,) for name in heading], widths, spacing, "strong")
    table.put(1, 1, "─" * (table.width - 2), "edge")
    are_stops = view.kind is Kind.PAGE and len(view.lines) >= len(rows)
    stops = list(in_group(focus.stops, Group.LINE)) if are_stops else []
    for place, row in enumerate(rows):
        y, style = table.height + (size > 1 and place == 0), ""
        stop = stops[place] if stops else -1
        if stop >= 0:
            table.areas[stop] = Area(0, y, table.width, size)
        if borders.focus_marks(focus, stop) and size > 1:
            box = Area(0, y - 1, table.width, size + 2)
            borders.draw_border(table, box, borders.FOCUSED_ROW)
            borders.draw_name(table, 1, box.bottom, row[0], focus, stop)
        elif borders.focus_marks(focus, stop):
            borders.draw_bar(table, 0, y, " " * (table.width - 2), focus, stop)
            style = "focus"
        _cells(table, y, [enlarge(cell, table.width, size) for cell in row], widths, spacing, style)
        table.grow(y + size + (size > 1))
    canvas.append(table)
    return len(rows) * are_stops


def _cells(
    table: Canvas,
    y: int,
    cells: Sequence[Sequence[str]],
    widths: Sequence[int],
    spacing: int,
    style: str,
) -> None:
    """The first column is names, to the left, and the rest are figures, to the right."""
    x = 2
    for column, (lines, width) in enumerate(zip(cells, widths, strict=True)):
        used = get_cwidth(lines[0])
        table.centre(lines, style, Area(x + (width - used) * bool(column), y, used, len(lines)))
        x += width + spacing


def draw_chart(language: Language, canvas: Canvas, seconds: Sequence[float], rows: int) -> None:
    """Add bars that rise from zero, oldest first, in exactly so many rows with the caption."""
    # An even height puts the scale's half-way mark on the edge of a row.
    top, height = canvas.height, (rows - 1) // 2 * 2
    canvas.grow(top + rows)
    if not seconds:
        return
    step = max((s for s in _ROUND_SECONDS if s <= max(seconds) / 2), default=_ROUND_SECONDS[0])
    highest = max(1, ceil(max(seconds) / step)) * step
    margin = len(language.value_text(highest, "clock")) + 2
    seconds = seconds[-max(1, canvas.width - margin) :]
    pitch = max(1, min((canvas.width - margin) // len(seconds), 2 + height // 3))
    left = max(0, (canvas.width - margin - pitch * len(seconds)) // 2)
    marks = {0: highest} | ({height // 2: highest / 2} if height > 2 else {})
    for row in range(height):
        scale = f"{language.value_text(marks[row], 'clock')} ┬" if row in marks else "│"
        canvas.put(left + margin - len(scale), top + row, scale, "quiet")
        for place, value in enumerate(seconds):
            halves = max(1, round(value / highest * height * 2)) - 2 * (height - 1 - row)
            bar = " ▄█"[max(0, min(2, halves))] * max(1, pitch - 1)
            canvas.put(left + margin + place * pitch, top + row, bar, "edge")
    caption = language.words("drawing.chart", count=len(seconds))
    canvas.put(left + margin - 3, top + height, f"0 ╰ {caption}", "quiet")
    canvas.keep_whole(top, rows)
