"""Draws the six slots. Every state has its own characters as well as its own colour."""

from reckon_voice.game.visible_board import SLOTS, Board, Tile
from reckon_voice.language.en.vocabulary import SLOT_LETTERS
from reckon_voice.language.phrases import picture_of, step_text
from reckon_voice.protocol.views import Hand
from reckon_voice.ui.board.big_digits import SHORT, TALL, enlarge
from reckon_voice.ui.board.canvas import Area, Canvas
from reckon_voice.ui.board.scene import Slide
from reckon_voice.ui.frontend import Display

# Four corners, then the flat and the upright edge.
_PLAIN, _FOCUSED, _PICKED = "╭╮╰╯─│", "┏┓┗┛━┃", "╔╗╚╝═║"
_UNAVAILABLE, _EMPTY = "╭╮╰╯╌╎", "····  "
_NARROWEST, _WIDEST, _WIDEST_LARGE = 6, 12, 26
_ROWS_FOR_TALL_DIGITS = 24


def draw_tiles(
    canvas: Canvas, board: Board, hand: Hand, focus: int | None, display: Display, rows: int
) -> list[Area]:
    """Add the slots below what is drawn, and return where each one is."""
    captions = [_caption(tile, display) for tile in board.slots]
    has_captions = not board.level.peeks or display.style.coach
    areas = _lay_out(canvas, board, display.large_digits, rows, has_captions)
    for slot, (tile, area) in enumerate(zip(board.slots, areas, strict=True)):
        if tile is None:
            _box(canvas, area, _EMPTY, "grey")
        else:
            _tile(canvas, area, tile, hand, slot == focus, display.large_digits)
        letter = SLOT_LETTERS[slot].upper()
        name = f">{letter}<" if slot == focus else letter
        bottom = area.y + area.height - 1
        canvas.put(area.x + (area.width - len(name)) // 2, bottom, name, "strong")
        if caption := _fit(captions[slot], area.width):
            row = area.y if display.large_digits else bottom + 1
            canvas.put(area.x + (area.width - len(caption)) // 2, row, caption)
    canvas.grow(areas[-1].y + areas[-1].height + (has_captions and not display.large_digits))
    return areas


def draw_slide(canvas: Canvas, areas: list[Area], slide: Slide) -> None:
    start, end = areas[slide.start], areas[slide.end]
    x, y = (round(a + (b - a) * slide.progress) for a, b in ((start.x, end.x), (start.y, end.y)))
    area = start._replace(x=x, y=y)
    _box(canvas, area, _PLAIN, "picked")
    _face(canvas, area, [str(slide.value)], "picked")


def _lay_out(canvas: Canvas, board: Board, large: bool, rows: int, captions: bool) -> list[Area]:
    if large:
        across = max(1, min(3, canvas.width // 13))
        width = min(_WIDEST_LARGE, canvas.width // across)
        height = 2 + (TALL if rows >= _ROWS_FOR_TALL_DIGITS and width >= 24 else SHORT)
    else:
        across = next((n for n in (6, 3, 2) if n * _NARROWEST <= canvas.width), 1)
        width = min(_WIDEST, canvas.width // across)
        height = 5 if rows >= 22 and across == SLOTS else 3
    # A face-down tile needs no more room than any other, so its width tells nothing.
    needs = [len(str(tile.value or "")) + 2 if tile else 3 for tile in board.slots]
    areas = []
    for first in range(0, SLOTS, across):
        row_needs = [max(need, 3) for need in needs[first : first + across]]
        share = width
        while share > 3 and sum(max(need, share) for need in row_needs) > canvas.width:
            share -= 1
        widths = [max(need, share) for need in row_needs]
        x = max(0, (canvas.width - sum(widths)) // 2)
        y = canvas.height + first // across * (height + (captions and not large))
        for need, room in zip(row_needs, widths, strict=True):
            spacing = 1 if room > max(need, _NARROWEST + 1) and not (large and room < 14) else 0
            areas.append(Area(x, y, room - spacing, height))
            x += room
    return areas


def _tile(canvas: Canvas, area: Area, tile: Tile, hand: Hand, focused: bool, large: bool) -> None:
    if tile.slot == hand.slot:
        edges, edge_style, style = _PICKED, "picked", "picked"
    elif tile.slot in hand.unavailable:
        edges, edge_style, style = _UNAVAILABLE, "grey", "grey"
    else:
        edges, edge_style, style = _FOCUSED if focused else _PLAIN, "edge", "strong"
    _box(canvas, area, edges, edge_style)
    if tile.slot in hand.unavailable:
        canvas.put(area.x + 1, area.y, "x", "grey")
    text = "?" if tile.value is None else str(tile.value)
    lines = enlarge(text, area.width - 2, area.height - 2) if large else [text]
    # Large digits are made of blocks, which reverse video would make hard to read.
    style = "focus" if focused and not large else style
    _face(canvas, area, lines, style, "░" if tile.value is None and not large else " ")


def _box(canvas: Canvas, area: Area, edges: str, style: str) -> None:
    top_left, top_right, bottom_left, bottom_right, flat, upright = list(edges)
    inner = area.width - 2
    canvas.put(area.x, area.y, top_left + flat * inner + top_right, style)
    for y in range(area.y + 1, area.y + area.height - 1):
        canvas.put(area.x, y, upright + " " * inner + upright, style)
    canvas.put(area.x, area.y + area.height - 1, bottom_left + flat * inner + bottom_right, style)


def _face(canvas: Canvas, area: Area, lines: list[str], style: str, fill: str = " ") -> None:
    inner, height = area.width - 2, area.height - 2
    top = (height - len(lines)) // 2
    for row in range(height):
        text = lines[row - top] if 0 <= row - top < len(lines) else ""
        padded = (fill * ((inner - len(text)) // 2) + text).ljust(inner, fill)
        canvas.put(area.x + 1, area.y + 1 + row, padded, style)


def _caption(tile: Tile | None, display: Display) -> str:
    if tile and tile.working:
        return step_text(tile.working, with_result=False)
    return picture_of(tile, display.style) if tile else ""


def _fit(caption: str, width: int) -> str:
    if len(caption) > width and caption[:1].isdigit():
        caption = caption.replace(" ", "")
    return caption if len(caption) <= width else caption[: width - 1] + "…"
