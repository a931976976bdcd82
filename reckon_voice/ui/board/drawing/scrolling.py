"""Shows part of a canvas that is too tall, with no large digit sliced and a sign of the rest."""

from reckon_voice.language import Language
from reckon_voice.ui.board.drawing.canvas import BLANK, Area, Canvas

_LEAST_ROWS_FOR_SIGNS = 3


def scrolled(language: Language, body: Canvas, stop: int, rows: int) -> Canvas:
    """Exactly so many rows of the body, with this stop among them."""
    focused = body.areas.get(stop, Area(0, 0, 0))
    start, end = _whole(body, focused.y, focused.bottom + 1)
    if end - start > rows:
        # Large text is chosen only where it fits, so all that is cut here is a border.
        end = max(body.cursor[1] + 1, min(end, focused.y + rows))
        return _part(body, max(end - rows, 0), end, rows, (0, 0))
    # A sign goes in a blank corner if there is one, and otherwise has a row to itself.
    for signs in ((0, 0), (0, 1), (1, 0), (1, 1)):
        room = rows - sum(signs)
        if room < end - start:
            continue
        top = next(y for y in range(start + 1) if y not in body.joined and end - y <= room)
        bottom = max(y for y in range(end, top + room + 1) if y not in body.joined)
        part = _part(body, top, bottom, rows, signs)
        above = not _is_blank(body, 0, top)
        below = not _is_blank(body, bottom, body.height)
        if rows < _LEAST_ROWS_FOR_SIGNS or (
            (not above or _sign(part, 0, language.words("drawing.more_above")))
            and (not below or _sign(part, rows - 1, language.words("drawing.more_below")))
        ):
            return part
    part = _part(body, start, end, rows, (0, 0))
    for y, sign, is_hidden in ((0, "▲", start > 0), (rows - 1, "▼", end < body.height)):
        if is_hidden:
            part.put(body.width - 1, y, sign, "strong")
    return part


def _whole(body: Canvas, start: int, end: int) -> tuple[int, int]:
    while start in body.joined:
        start -= 1
    while end in body.joined:
        end += 1
    return start, end


def _part(body: Canvas, top: int, bottom: int, rows: int, signs: tuple[int, int]) -> Canvas:
    part, shift = Canvas(body.width), signs[0] - top
    part.grow(signs[0])
    part.rows += [list(row) for row in body.rows[top:bottom]]
    part.grow(rows)
    for stop, area in body.areas.items():
        first, last = max(area.y, top), min(area.bottom + 1, bottom)
        if first < last:
            part.areas[stop] = area._replace(y=first + shift, height=last - first)
    part.cursor, part.has_focus = (body.cursor[0], body.cursor[1] + shift), bool(part.areas)
    return part


def _is_blank(body: Canvas, top: int, bottom: int) -> bool:
    return all(cell == BLANK for row in body.rows[top:bottom] for cell in row)


def _sign(canvas: Canvas, y: int, sign: str) -> bool:
    """Write the sign at the end of a row, and say whether there was room."""
    x = max(0, canvas.width - len(sign))
    if any(cell != BLANK for cell in canvas.rows[y][max(0, x - 1) :]):
        return False
    canvas.put(x, y, sign, "strong")
    return True
