"""Draws the slots and their tiles."""

from reckon_voice.game.visible_board import Board, Tile
from reckon_voice.language.en.vocabulary import SLOT_LETTERS
from reckon_voice.language.phrases import picture_of, step_text
from reckon_voice.ui.board.drawing import borders
from reckon_voice.ui.board.drawing.canvas import Area, Canvas
from reckon_voice.ui.board.drawing.large_text import enlarge
from reckon_voice.ui.board.drawing.sizes import Sizes, face_width
from reckon_voice.ui.board.scene import Scene, Slide
from reckon_voice.ui.board.stops import Group, in_group


def draw_tiles(canvas: Canvas, scene: Scene, board: Board, sizes: Sizes) -> None:
    """Add the slots below what is drawn."""
    areas = _lay_out(canvas, board, sizes)
    stops = {s.place: i for i, s in in_group(scene.focus.stops, Group.TILE).items()}
    for slot, (tile, area) in enumerate(zip(board.slots, areas, strict=False)):
        letter = SLOT_LETTERS[slot].upper()
        # In the corner, the cursor beside the letter cannot be taken for part of a large digit.
        x = area.x + (1 if sizes.digits > 1 else (area.width - 1) // 2)
        if tile is None:
            borders.draw_border(canvas, area, borders.EMPTY, sizes.open_top)
            canvas.put(x, area.bottom, letter, "quiet")
        else:
            canvas.areas[stops[slot]] = area
            _tile(canvas, area, scene, tile, stops[slot], sizes)
            borders.draw_name(canvas, x, area.bottom, letter, scene.focus, stops[slot])
    if scene.slide:
        _slide(canvas, areas, scene.slide, sizes)


def _lay_out(canvas: Canvas, board: Board, sizes: Sizes) -> list[Area]:
    needed = face_width(board, sizes) + 2
    pitch = min(canvas.width // sizes.across, max(needed + 2 + sizes.digits, 11))
    spacing = 2 if pitch - needed > 4 else 1 if pitch - needed > 2 else 0
    left, top = max(0, (canvas.width - pitch * sizes.across + spacing) // 2), canvas.height
    places = (divmod(slot, sizes.across) for slot in range(sizes.slots))
    return [
        Area(left + column * pitch, top + row * sizes.tile_rows, pitch - spacing, sizes.tile_rows)
        for row, column in places
    ]


def _tile(canvas: Canvas, area: Area, scene: Scene, tile: Tile, stop: int, sizes: Sizes) -> None:
    hand = scene.view.hand
    is_unavailable = tile.slot in hand.unavailable
    state = borders.UNAVAILABLE if is_unavailable else borders.PLAIN
    state = borders.PICKED if tile.slot == hand.slot else state
    inside = _inside(area, sizes)
    face = enlarge("?" if tile.value is None else str(tile.value), inside.width, inside.height)
    border = state
    if borders.focus_marks(scene.focus, stop):
        border = borders.FOCUSED_ROW if sizes.open_top else borders.FOCUSED
        if len(face) > 1 and len(face[0]) + 2 > inside.width:
            border = border._replace(middle=borders.NARROW_SIDES)
        border = border._replace(style="picked") if state is borders.PICKED else border
    borders.draw_border(canvas, area, border, sizes.open_top)
    if tile.value is None:
        canvas.centre(["░" * inside.width] * inside.height, "faint", inside)
        face = tuple(f" {line} " for line in face) if len(face) > 1 else face
    style = "quiet" if is_unavailable else "strong" if len(face) == 1 else ""
    canvas.centre(face, style, inside)

    tag_row = area.bottom if sizes.open_top else area.y
    if state.tag:
        tag = state.tag[: max(1, area.width - 4)]
        row = Area(area.x, tag_row, area.width)
        canvas.centre([tag], "picked" if state is borders.PICKED else "quiet", row)
    caption = _caption(tile, scene, area.width)
    if caption and sizes.has_caption_row:
        canvas.centre([caption], "", Area(area.x, area.bottom + 1, area.width))
    elif caption and not (sizes.open_top or state.tag):
        canvas.centre([caption], "", area._replace(height=1))


def _slide(canvas: Canvas, areas: list[Area], slide: Slide, sizes: Sizes) -> None:
    start, end = areas[slide.start], areas[slide.end]
    x, y = (round(a + (b - a) * slide.progress) for a, b in ((start.x, end.x), (start.y, end.y)))
    area = start._replace(x=x, y=y)
    borders.draw_border(canvas, area, borders.PLAIN._replace(style="picked"), sizes.open_top)
    inside = _inside(area, sizes)
    canvas.centre(enlarge(str(slide.value), inside.width, inside.height), "", inside)


def _inside(area: Area, sizes: Sizes) -> Area:
    return Area(area.x + 1, area.bottom - sizes.digits, area.width - 2, sizes.digits)


def _caption(tile: Tile, scene: Scene, width: int) -> str:
    """A working is left out if it does not fit, since a number cut short is another number."""
    if tile.working:
        working = step_text(tile.working, with_result=False)
        forms = (working, working.replace(" ", ""))
        return next((form for form in forms if len(form) <= width), "")
    picture = picture_of(tile, scene.display.style)
    return picture if len(picture) <= width else picture[: width - 1] + "…"
