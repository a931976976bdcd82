"""Lays out a puzzle: the target, the tiles, the operators and the actions."""

from collections.abc import Sequence
from math import ceil
from string import ascii_uppercase

from prompt_toolkit.utils import get_cwidth

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.visible_board import SLOTS, Board, Tile
from reckon_voice.language.wording.pieces import picture_of
from reckon_voice.ui.board.drawing import borders
from reckon_voice.ui.board.drawing.canvas import Area, Canvas
from reckon_voice.ui.board.drawing.large_text import enlarge, width_of
from reckon_voice.ui.board.drawing.sizes import Sizes, face_width
from reckon_voice.ui.board.scene import Scene, Slide
from reckon_voice.ui.board.stops import Group, in_group

GAPS = 3  # places where spare rows go
_SIDE_MARGIN = 3


def board_rows(scene: Scene, sizes: Sizes, columns: int) -> int:
    """The height of the board with no gaps."""
    buttons = len(_button_rows(scene, columns, sizes)) * (3 if sizes.has_boxed_buttons else 1)
    return sizes.target_rows + sizes.slot_rows + (sizes.signs + 2 if sizes.signs else 1) + buttons


def draw_board(scene: Scene, board: Board, sizes: Sizes, columns: int, spare: int) -> Canvas:
    canvas = Canvas(columns)
    above, below_target, above_buttons = ((spare + n) // GAPS for n in (2, 0, 1))
    if sizes.target:
        canvas.gap(above)
        _target(canvas, scene, board, sizes)
    canvas.gap(below_target)
    _tiles(canvas, scene, board, sizes)
    _operators(canvas, scene, board.level.variant.operators, sizes)
    canvas.gap(above_buttons)
    for row in _button_rows(scene, columns, sizes):
        _row_of_buttons(canvas, scene, row, sizes.has_boxed_buttons)
    return canvas


def clock_text(scene: Scene) -> str:
    """A clock that limits the player is shown even under reduced motion."""
    if scene.clock is None or not (scene.display.motion or scene.counts_down):
        return ""
    seconds = ceil(scene.clock) if scene.counts_down else scene.clock
    return scene.language.value_text(seconds, "clock")


def _target(canvas: Canvas, scene: Scene, board: Board, sizes: Sizes) -> None:
    """The target, with the clock or the fewest steps to its left and the steps to its right."""
    band = Area(0, canvas.height, canvas.width, sizes.target)
    canvas.gap(sizes.target_rows)
    number = canvas.centre(enlarge(str(board.target), band.width, band.height), "target", band)
    side = number.x - _SIDE_MARGIN
    left = band._replace(width=side)
    clock = enlarge(clock_text(scene), side, min(8, sizes.target - 1)) if scene.counts_down else ()
    fewest = scene.language.words("drawing.fewest", count=board.fewest) if board.fewest else ""
    if len(clock) > 1:
        canvas.centre(clock, "", left)
    elif fewest and len(fewest) <= side:
        canvas.put(side - len(fewest), band.y + (band.height - 1) // 2, fewest, "quiet")
    log = (scene.language.value_text(entry, "log") for entry in board.log)
    steps = [f"{n}. {line}" for n, line in enumerate(log, 1)][-band.height :]
    x = number.x + number.width + _SIDE_MARGIN
    if all(len(step) <= canvas.width - x for step in steps):
        for y, step in enumerate(steps, band.y + max(0, (band.height - SLOTS + 1) // 2)):
            canvas.put(x, y, step)


def _operators(canvas: Canvas, scene: Scene, operators: Sequence[Op], sizes: Sizes) -> None:
    focus, top = scene.focus, canvas.height
    sign = {op: scene.language.value_text(op, "sign") for op in operators}
    width = width_of("+", sizes.signs) + (8 if sizes.signs > 3 else 6) if sizes.signs else 5
    pitch = width + 1 + sizes.signs // 3
    left = max(0, (canvas.width - pitch * len(operators) + pitch - width) // 2)
    stops = in_group(focus.stops, Group.OPERATOR)
    if not sizes.signs or pitch * len(operators) > canvas.width:
        held = scene.view.hand.op
        signs = [f"({sign[op]})" if op is held else f" {sign[op]} " for op in operators]
        for row in _flow(list(zip(stops, signs, strict=False)), canvas.width, 3):
            _row_of_buttons(canvas, scene, row)
        return
    for place, (stop, op) in enumerate(zip(stops, operators, strict=False)):
        area = canvas.areas[stop] = Area(left + place * pitch, top, width, sizes.signs + 2)
        is_picked, is_focused = op is scene.view.hand.op, bool(borders.focus_marks(focus, stop))
        border = borders.PICKED if is_picked else borders.PLAIN
        if is_focused:
            border = borders.FOCUSED._replace(style="picked") if is_picked else borders.FOCUSED
        borders.draw_border(canvas, area, border)
        canvas.centre(enlarge(sign[op], width, sizes.signs), "", area)
        if is_picked:
            canvas.centre([borders.PICKED.tag], "picked", area._replace(height=1))
        if is_focused:
            borders.draw_name(canvas, area.x + 1, area.bottom, sign[op], focus, stop)


def _button_rows(scene: Scene, columns: int, sizes: Sizes) -> list[list[tuple[int, str]]]:
    labels = [(i, s.label) for i, s in in_group(scene.focus.stops, Group.ITEM).items()]
    return _flow(labels, columns, 7 if sizes.has_boxed_buttons else 3)


def _flow(
    labels: Sequence[tuple[int, str]], columns: int, extra: int
) -> list[list[tuple[int, str]]]:
    """Buttons in as many rows as they need, when each takes so many extra columns."""
    rows: list[list[tuple[int, str]]] = []
    for button in labels:
        if rows and sum(get_cwidth(text) + extra for _, text in [*rows[-1], button]) <= columns + 1:
            rows[-1].append(button)
        else:
            rows.append([button])
    return rows


def _row_of_buttons(
    canvas: Canvas, scene: Scene, row: Sequence[tuple[int, str]], boxed: bool = False
) -> None:
    focus, y, edges = scene.focus, canvas.height, 6 if boxed else 2
    x = max(0, (canvas.width + 1 - sum(get_cwidth(label) + edges + 1 for _, label in row)) // 2)
    for stop, label in row:
        area = canvas.areas[stop] = Area(x, y, get_cwidth(label) + edges, 3 if boxed else 1)
        is_focused = bool(borders.focus_marks(focus, stop))
        if boxed:
            borders.draw_border(canvas, area, borders.FOCUSED if is_focused else borders.PLAIN)
            borders.draw_name(canvas, x + 3, y + 1, label, focus, stop)
        elif is_focused:
            borders.draw_bar(canvas, x, y, label, focus, stop)
        else:
            canvas.put(x, y, f"[{' ' * (area.width - 2)}]", "edge")
            canvas.put(x + 1, y, label)
        x += area.width + 1


def _tiles(canvas: Canvas, scene: Scene, board: Board, sizes: Sizes) -> None:
    """Add the slots below what is drawn."""
    areas = _slot_areas(canvas, board, sizes)
    canvas.gap(sizes.slot_rows)
    stops = {s.place: i for i, s in in_group(scene.focus.stops, Group.TILE).items()}
    for slot, (tile, area) in enumerate(zip(board.slots, areas, strict=False)):
        letter = ascii_uppercase[slot]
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


def _slot_areas(canvas: Canvas, board: Board, sizes: Sizes) -> list[Area]:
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
        working = scene.language.value_text(tile.working, "sum")
        forms = (working, working.replace(" ", ""))
        return next((form for form in forms if len(form) <= width), "")
    picture = picture_of(tile, scene.display.style)
    return picture if len(picture) <= width else picture[: width - 1] + "…"
