"""Lays a screen out at any size: a heading, a body that scrolls to the cursor, and the reply."""

from collections.abc import Sequence

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.visible_board import Board
from reckon_voice.language import catalogue
from reckon_voice.language.en.vocabulary import OP_SIGNS
from reckon_voice.language.phrases import clock_face, item_label, log_line
from reckon_voice.protocol.views import Kind
from reckon_voice.ui.board.big_digits import SHORT, enlarge
from reckon_voice.ui.board.canvas import Area, Canvas
from reckon_voice.ui.board.scene import Scene
from reckon_voice.ui.board.stops import Group
from reckon_voice.ui.board.tiles import draw_slide, draw_tiles

_WIDEST = 80
_ROOMY_ROWS = 20
_LEAST_BODY_ROWS = 4
_BARS = "▁▂▃▄▅▆▇█"


def draw(scene: Scene, columns: int, rows: int) -> Canvas:
    columns, rows = max(columns, 1), max(rows, 1)
    width = min(columns, _WIDEST)
    head, body, message, foot = (Canvas(width) for _ in range(4))
    is_roomy = rows >= _ROOMY_ROWS
    if rows > 2:
        _heading(head, scene, is_roomy and not (scene.display.large_digits and scene.view.board))
    if scene.view.board:
        _board(body, scene, scene.view.board, rows)
    else:
        _menu(body, scene, is_roomy)
    for text, style in scene.message:
        message.paragraph(text, style)
    _foot(foot, scene, rows)

    room = max(0, rows - head.height - foot.height)
    message_rows = min(message.height, max(room - _LEAST_BODY_ROWS, room // 3))
    if (board := scene.view.board) and any(tile.fleeting for tile in board.tiles):
        # Tiles about to turn come before the reply: there is no time to scroll to them.
        tile_rows = max(body.areas[i].y + body.areas[i].height for i in range(len(board.tiles)))
        message_rows = min(message_rows, max(room - tile_rows, min(room, 1)))
    body_rows = room - message_rows
    area = body.areas[scene.focus.at]
    top = max(0, min(area.y, area.y + area.height - body_rows, body.height - body_rows))
    body.grow(top + body_rows)

    frame = Canvas(columns)
    frame.grow(rows)
    left = (columns - width) // 2
    shown = head.rows + body.rows[top : top + body_rows]
    shown += _message_rows(message, message_rows, scene.focus.page) + foot.rows
    for row, cells in zip(frame.rows, shown, strict=False):
        row[left : left + width] = cells
    for stop, (x, y, across, down) in body.areas.items():
        first, last = max(y, top), min(y + down, top + body_rows)
        frame.areas[stop] = Area(x + left, first - top + head.height, across, last - first)
    x, y = body.cursor[0], min(body.cursor[1] - top, body_rows - 1) + head.height
    if scene.focus.typing:
        x, y = foot.cursor[0], rows - 1
    frame.cursor = (min(x + left, columns - 1), max(0, min(y, rows - 1)))
    return frame


def _heading(canvas: Canvas, scene: Scene, is_roomy: bool) -> None:
    view, board = scene.view, scene.view.board
    right = "Reckon Voice" if is_roomy else ""
    if board:
        facts = [f"Peeks {board.peeks_left}"] if board.level.peeks else []
        if scene.clock is not None and scene.display.motion:
            facts.append("Preview" if board.previewing else clock_face(scene.clock))
        right = "  ".join(facts)
    left = view.title
    if board and not is_roomy:
        left = f"Target {board.target}  {view.title}"
        left = left if len(left) + len(right) < canvas.width else f"Target {board.target}"
    canvas.put(0, 0, left, "strong")
    if len(left) + len(right) < canvas.width:
        canvas.put(canvas.width - len(right), 0, right)
    if is_roomy:
        canvas.put(0, 1, "─" * canvas.width, "edge")


def _board(canvas: Canvas, scene: Scene, board: Board, rows: int) -> None:
    display, stop = scene.display, scene.focus.stops[scene.focus.at]
    is_roomy = rows >= _ROOMY_ROWS and not display.large_digits
    if is_roomy:
        canvas.centre(0, f"Target {board.target}", "strong")
        canvas.centre(1, f"fewest steps: {board.fewest}")
    elif rows >= _ROOMY_ROWS:
        for y, line in enumerate(enlarge(str(board.target), canvas.width, SHORT)):
            canvas.centre(y, line, "strong")

    focus = stop.place if stop.group is Group.TILE else None
    areas = draw_tiles(canvas, board, scene.view.hand, focus, display, rows)
    for index, each in enumerate(scene.focus.stops):
        if each.group is Group.TILE:
            area = canvas.areas[index] = areas[each.place]
            if index == scene.focus.at:
                canvas.cursor = (area.x + (area.width - 1) // 2, area.y + area.height // 2)
    if scene.slide:
        draw_slide(canvas, areas, scene.slide)

    signs = [f"({OP_SIGNS[op]})" if op is scene.view.hand.op else f" {OP_SIGNS[op]} " for op in Op]
    _buttons(canvas, scene, Group.OPERATOR, signs)
    if is_roomy:
        canvas.gap()
    _buttons(canvas, scene, Group.ITEM, [catalogue.text(item.label) for item in scene.view.items])
    if is_roomy:
        canvas.gap()
    steps = [f"{number}. {log_line(entry)}" for number, entry in enumerate(board.log, 1)]
    # A small window has room for the latest step only. The Log action gives them all.
    for line in steps if is_roomy else steps[-1:]:
        canvas.paragraph(line, indent=min(areas[0].x, 4))


def _buttons(canvas: Canvas, scene: Scene, group: Group, labels: Sequence[str]) -> None:
    """A centred row of buttons, carried on to further rows if need be."""
    indexes = [index for index, stop in enumerate(scene.focus.stops) if stop.group is group]
    rows: list[list[tuple[int, str]]] = [[]]
    for index, label in zip(indexes, labels, strict=True):
        if rows[-1] and sum(len(text) + 3 for _, text in rows[-1]) + len(label) + 2 > canvas.width:
            rows.append([])
        rows[-1].append((index, label))
    for row in rows:
        y, x = canvas.height, max(0, (canvas.width + 1 - sum(len(t) + 3 for _, t in row)) // 2)
        for index, label in row:
            if index == scene.focus.at:
                canvas.put(x, y, f">{label}<", "focus")
                canvas.cursor = (x + (2 if group is Group.OPERATOR else 1), y)
            else:
                canvas.put(x, y, f"[{' ' * len(label)}]", "edge")
                canvas.put(x + 1, y, label, "picked" if label.startswith("(") else "")
            canvas.areas[index] = Area(x, y, len(label) + 2)
            x += len(label) + 3


def _menu(canvas: Canvas, scene: Scene, is_roomy: bool) -> None:
    view = scene.view
    if view.kind is not Kind.PAGE:
        for line in view.lines:
            canvas.paragraph(line)
    for index, stop in enumerate(scene.focus.stops):
        text = stop.label
        if stop.group is Group.ITEM:
            if stop.place == 0 and is_roomy and canvas.height:
                canvas.gap()
            number = "" if view.first_number is None else f"{view.first_number + stop.place:2}  "
            text = number + item_label(view.items[stop.place])
        is_focused = index == scene.focus.at
        area = canvas.areas[index] = canvas.paragraph(text, "focus" if is_focused else "", indent=2)
        if is_focused:
            canvas.put(0, area.y, ">", "strong")
            canvas.cursor = (2, area.y)
        if stop.group is Group.LINE and (times := dict(view.charts).get(stop.place)):
            canvas.put(2, canvas.height, f"{_chart(times)} recent times", "edge")


def _chart(values: Sequence[float]) -> str:
    highest = max(values) or 1
    return "".join(_BARS[round(value / highest * (len(_BARS) - 1))] for value in values)


def _foot(canvas: Canvas, scene: Scene, rows: int) -> None:
    if scene.focus.typing:
        left, right = scene.focus.typing.window("Type: ", max(1, canvas.width - 1))
        canvas.put(0, 0, left + right, "strong")
        canvas.cursor = (len(left), 0)
    elif scene.status and rows > _LEAST_BODY_ROWS:
        canvas.put(0, 0, scene.status)
    elif (
        rows >= _ROOMY_ROWS
        and canvas.width >= len(scene.focus.tips)
        and not scene.display.large_digits
    ):
        canvas.centre(0, scene.focus.tips, "grey")


def _message_rows(message: Canvas, room: int, scroll: int) -> list[list[tuple[str, str]]]:
    """A reply too long for its room is shown a page at a time."""
    if message.height <= room or room < 2:
        return message.rows[:room]
    page = room - 1
    top = scroll % -(-message.height // page) * page
    more = Canvas(message.width)
    more.put(0, 0, "… Page Down shows more", "strong")
    message.grow(top + page)
    return message.rows[top : top + page] + more.rows
