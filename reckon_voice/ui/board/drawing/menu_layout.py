"""Lays out every screen but the board: a banner, any working or table, its lines and its items."""

from collections.abc import Iterator
from itertools import product

from prompt_toolkit.utils import get_cwidth

from reckon_voice.protocol.views import Kind
from reckon_voice.ui.board.drawing import borders
from reckon_voice.ui.board.drawing.canvas import Area, Canvas
from reckon_voice.ui.board.drawing.large_text import enlarge, width_of, wrap_large
from reckon_voice.ui.board.drawing.table import draw_chart, draw_table
from reckon_voice.ui.board.scene import Scene
from reckon_voice.ui.board.stops import Group, in_group
from reckon_voice.ui.terminal import wrap

WELCOME_SCREENS = ("start", "first-run")  # screens that bear the game's name
_COLUMNS_FOR_LARGE = 120
_LEAST_GAP_TO_HEADING = 3  # any nearer, and the heading serves as the title
_WIDEST_TEXT = 76
_LEAST_BAR = 24
_LEAST_COLUMN = 26  # beside the working
_LARGE = 3
_CHART_ROWS = range(3, 21)


def draw_menu(scene: Scene, columns: int, rows: int) -> Canvas:
    """The largest form that fits, or else the plainest."""
    for canvas in _forms(scene, columns, rows):
        if canvas.height <= rows:
            break
    return canvas


def _forms(scene: Scene, columns: int, rows: int) -> Iterator[Canvas]:
    view = scene.view
    wants_large = scene.display.large_digits or columns >= _COLUMNS_FOR_LARGE
    large_items = (True, False) if wants_large else (False,)
    working_sizes = (5, 3, 1) if view.working else (1,)
    for working, large in product(working_sizes, large_items):
        content = _content(scene, columns, rows, working, large)
        if content is None:
            continue
        banner = _banner(scene, columns, rows - content.height - 1)
        if banner.height or view.id != "start":
            banner.paste(content, 0, banner.height)
            yield banner
    yield _content(scene, columns, 0, 1, large=False) or Canvas(columns)


def _banner(scene: Scene, columns: int, room: int) -> Canvas:
    """The title stands just above the rest, so that a magnifier takes in both."""
    view, language = scene.view, scene.language
    canvas, title = Canvas(columns), language.text(view.title)
    name = language.words("drawing.game") if view.id in WELCOME_SCREENS else ""
    name = language.words("drawing.solved") if view.id == "result" else name
    if name and len(lines := enlarge(name, columns - 2, min(room, 8))) > 1:
        canvas.centre(lines, "target")
        if view.id in WELCOME_SCREENS and room > len(lines) + 1:
            canvas.gap(len(lines) == 5)
            is_start = view.id == "start"
            canvas.paragraph(language.words("drawing.motto") if is_start else title, "strong")
    elif not name and view.kind is not Kind.PAGE:
        size = 5 if columns >= _COLUMNS_FOR_LARGE and room >= 5 else _LARGE
        rows = wrap_large(title, columns - 2, size)
        if 0 < len(rows) <= min(2, (room + 1) // (size + 1)):
            for row in rows:
                canvas.gap(bool(canvas.height) and size == 5)
                canvas.centre(row, "target")
        elif room >= _LEAST_GAP_TO_HEADING:
            canvas.paragraph(title, "strong")
    canvas.gap(bool(canvas.height))
    return canvas


def _content(scene: Scene, columns: int, rows: int, size: int, large: bool) -> Canvas | None:
    """The working is beside the rest if there is room, and otherwise above it."""
    steps = [scene.language.value_text(step) for step in scene.view.working]
    if not steps:
        return _text_and_items(scene, columns, rows, large)
    widest = max(width_of(step, size) for step in steps)
    title = scene.language.text(scene.view.working_title or "")
    widest = max(widest, min(get_cwidth(title), columns))
    working = Canvas(widest + 2 * (size > 1))
    if title:
        working.paragraph(title)
    for step in steps:
        working.gap(size > _LARGE and working.height > 0)
        lines = enlarge(step, working.width, size)
        place = Area(widest - len(lines[0]), working.height, len(lines[0]), len(lines))
        working.centre(lines, "strong" if size == 1 else "", place)
    left = columns - working.width
    is_beside = left >= _LEAST_COLUMN and size > 1
    if size > 1 and not is_beside:
        return None
    if left < 0:
        return _text_and_items(scene, columns, rows, large)
    width = min(left - 1, _WIDEST_TEXT if large else 44) if is_beside else columns
    if (rest := _text_and_items(scene, width, rows, large)) is None:
        return None
    canvas = Canvas(columns)
    if is_beside:
        x, tallest = (left - width + 1) // 2, max(working.height, rest.height)
        canvas.paste(working, x, (tallest - working.height) // 2)
        canvas.paste(rest, x + working.width, (tallest - rest.height) // 2)
    else:
        canvas.paste(working, left // 2, 0)
        canvas.paste(rest, 0, working.height + (rows > working.height + rest.height))
    return canvas


def _text_and_items(scene: Scene, columns: int, rows: int, large: bool) -> Canvas | None:
    view, canvas = scene.view, Canvas(columns)
    items = _large_items(scene, columns) if large else _items(scene, columns)
    if items is None:
        return None
    in_table = draw_table(canvas, scene, large)
    lines = _lines(scene, columns, in_table)
    canvas.gap(bool(canvas.height and lines.height and rows))
    canvas.append(lines)
    stop = scene.focus.stops[scene.focus.at]
    charts = dict(view.charts)
    values = charts.get(stop.place) if stop.group is Group.LINE else None
    chart_rows = min(rows - canvas.height - items.height - 2, _CHART_ROWS[-1] if large else 12)
    if charts and (in_table or values):
        # The room is kept when a row has no chart, so that nothing jumps as the cursor moves.
        canvas.gap(chart_rows in _CHART_ROWS)
        draw_chart(scene.language, canvas, values or (), max(chart_rows, _CHART_ROWS[0]))
    canvas.gap(bool(canvas.height) and rows > canvas.height + items.height)
    canvas.append(items)
    return canvas


def _lines(scene: Scene, columns: int, in_table: int) -> Canvas:
    """A page's lines are stops. Those that a table stands for are written only under focus."""
    focus, lines = scene.focus, [scene.language.text(line) for line in scene.view.lines]
    if scene.view.kind is not Kind.PAGE:
        canvas = Canvas(min(columns, _WIDEST_TEXT))
        for line in lines:
            canvas.paragraph(line)
        return canvas
    canvas = Canvas(min(columns, _WIDEST_TEXT + 4, max(map(get_cwidth, lines), default=0) + 4))
    stop = focus.stops[focus.at]
    if in_table:
        if stop.group is Group.LINE and stop.place < in_table:
            canvas.paragraph(stop.label)
        canvas.grow(max(len(wrap(line, canvas.width)) for line in lines[:in_table]))
    for index, stop in in_group(focus.stops, Group.LINE).items():
        if stop.place >= in_table:
            _row(canvas, scene, index, stop.label)
    return canvas


def _numbered(scene: Scene) -> list[tuple[int, str]]:
    first, count = scene.view.first_number, len(scene.view.items)
    digits = len(str((first or 0) + count - 1))
    return [
        (index, stop.label)
        if first is None or stop.place >= count
        else (index, f"{first + stop.place:{digits}}  {stop.label}")
        for index, stop in in_group(scene.focus.stops, Group.ITEM).items()
    ]


def _items(scene: Scene, columns: int) -> Canvas:
    items = _numbered(scene)
    widest = max((get_cwidth(label) for _, label in items), default=0)
    canvas = Canvas(min(columns, max(_LEAST_BAR, min(widest, _WIDEST_TEXT) + 4)))
    for stop, label in items:
        _row(canvas, scene, stop, label)
    return canvas


def _row(canvas: Canvas, scene: Scene, stop: int, label: str) -> None:
    top, room = canvas.height, max(1, canvas.width - 4)
    lines = wrap(label, room) or [""]
    for y, line in reversed(list(enumerate(lines, top))):  # so the cursor ends on the first
        if borders.focus_marks(scene.focus, stop):
            padded = f" {line}{' ' * (room - get_cwidth(line))} "
            borders.draw_bar(canvas, 0, y, padded, scene.focus, stop)
        else:
            canvas.put(2, y, line)
    canvas.areas[stop] = Area(0, top, canvas.width, len(lines))


def _large_items(scene: Scene, columns: int) -> Canvas | None:
    """Items in large letters, or None if one cannot be. Neighbours share a row for a border."""
    items = _numbered(scene)
    faces = [enlarge(label, columns - 6, _LARGE) for _, label in items]
    if not faces or any(len(face) == 1 for face in faces):
        return None
    canvas = Canvas(max(len(face[0]) for face in faces) + 6)
    for place, ((stop, label), face) in enumerate(zip(items, faces, strict=True)):
        box = Area(0, place * (_LARGE + 1), canvas.width, _LARGE + 2)
        canvas.grow(box.bottom + 1)
        canvas.areas[stop] = box._replace(y=box.y + 1, height=_LARGE + 1)
        if borders.focus_marks(scene.focus, stop):
            borders.draw_border(canvas, box, borders.FOCUSED_ROW)
            borders.draw_name(canvas, 1, box.bottom, label.strip(), scene.focus, stop)
        canvas.centre(face, "", Area(3, box.y + 1, len(face[0]), _LARGE))
    return canvas
