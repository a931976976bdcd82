"""Draws the slots and their tiles."""

from reckon_voice.game.visible_board import Board, Tile
from reckon_voice.language.en.vocabulary import SLOT_LETTERS
from reckon_voice.language.phrases import picture_of, step_text
from reckon_voice.ui.board.drawing import frames
from reckon_voice.ui.board.drawing.canvas import Area, Canvas
from reckon_voice.ui.board.drawing.large_text import enlarge, width_of
from reckon_voice.ui.board.drawing.plans import Plan
from reckon_voice.ui.board.scene import Scene, Slide
from reckon_voice.ui.board.stops import Group


def draw_tiles(canvas: Canvas, scene: Scene, board: Board, plan: Plan) -> None:
    """Add the slots below what is drawn."""
    areas = _lay_out(canvas, board, plan)
    stops = {s.place: i for i, s in enumerate(scene.focus.stops) if s.group is Group.TILE}
    for slot, (tile, area) in enumerate(zip(board.slots, areas, strict=False)):
        letter = SLOT_LETTERS[slot].upper()
        # In the corner, the cursor beside the letter cannot be taken for part of a large digit.
        x = area.x + (1 if plan.digits > 1 else (area.width - 1) // 2)
        if tile is None:
            frames.draw_border(canvas, area, frames.EMPTY, plan.open_top)
            canvas.put(x, area.bottom, letter, "quiet")
        else:
            canvas.areas[stops[slot]] = area
            _tile(canvas, area, scene, tile, stops[slot], plan)
            frames.draw_name(canvas, x, area.bottom, letter, scene.focus, stops[slot])
    if scene.slide:
        _slide(canvas, areas, scene.slide, plan)


def _lay_out(canvas: Canvas, board: Board, plan: Plan) -> list[Area]:
    longest = max((len(str(value)) for value in board.face_up_values), default=0)
    needed = max(width_of("888", plan.digits), longest) + 2
    pitch = min(canvas.width // plan.across, max(needed + 2 + plan.digits, 11))
    spacing = 2 if pitch - needed > 4 else 1 if pitch - needed > 2 else 0
    left, top = max(0, (canvas.width - pitch * plan.across + spacing) // 2), canvas.height
    places = (divmod(slot, plan.across) for slot in range(plan.slots))
    return [
        Area(left + column * pitch, top + row * plan.tile_rows, pitch - spacing, plan.tile_rows)
        for row, column in places
    ]


def _tile(canvas: Canvas, area: Area, scene: Scene, tile: Tile, stop: int, plan: Plan) -> None:
    hand = scene.view.hand
    is_unavailable = tile.slot in hand.unavailable
    state = frames.UNAVAILABLE if is_unavailable else frames.PLAIN
    state = frames.PICKED if tile.slot == hand.slot else state
    inside = _inside(area, plan)
    face = enlarge("?" if tile.value is None else str(tile.value), inside.width, inside.height)
    border = state
    if frames.marks_of(scene.focus, stop):
        border = frames.FOCUSED_ROW if plan.open_top else frames.FOCUSED
        if len(face) > 1 and len(face[0]) + 2 > inside.width:
            border = border._replace(middle=frames.NARROW_SIDES)
        border = border._replace(style="picked") if state is frames.PICKED else border
    frames.draw_border(canvas, area, border, plan.open_top)
    if tile.value is None:
        canvas.centre(["░" * inside.width] * inside.height, "faint", inside)
        face = tuple(f" {line} " for line in face) if len(face) > 1 else face
    style = "quiet" if is_unavailable else "strong" if len(face) == 1 else ""
    canvas.centre(face, style, inside)

    tag_row = area.bottom if plan.open_top else area.y
    if state.tag:
        tag = state.tag[: max(1, area.width - 4)]
        row = Area(area.x, tag_row, area.width)
        canvas.centre([tag], "picked" if state is frames.PICKED else "quiet", row)
    caption = _caption(tile, scene, area.width)
    if caption and plan.has_caption_row:
        canvas.centre([caption], "", Area(area.x, area.bottom + 1, area.width))
    elif caption and not (plan.open_top or state.tag):
        canvas.centre([caption], "", area._replace(height=1))


def _slide(canvas: Canvas, areas: list[Area], slide: Slide, plan: Plan) -> None:
    start, end = areas[slide.start], areas[slide.end]
    x, y = (round(a + (b - a) * slide.progress) for a, b in ((start.x, end.x), (start.y, end.y)))
    area = start._replace(x=x, y=y)
    frames.draw_border(canvas, area, frames.PLAIN._replace(style="picked"), plan.open_top)
    inside = _inside(area, plan)
    canvas.centre(enlarge(str(slide.value), inside.width, inside.height), "", inside)


def _inside(area: Area, plan: Plan) -> Area:
    return Area(area.x + 1, area.bottom - plan.digits, area.width - 2, plan.digits)


def _caption(tile: Tile, scene: Scene, width: int) -> str:
    """A working is left out if it does not fit, since a number cut short is another number."""
    if tile.working:
        working = step_text(tile.working, with_result=False)
        return next(
            (form for form in (working, working.replace(" ", "")) if len(form) <= width), ""
        )
    picture = picture_of(tile, scene.display.style)
    return picture if len(picture) <= width else picture[: width - 1] + "…"
