"""Puts a frame together at any size: a heading, a body, the reply next to it, and a footer."""

import re

from reckon_voice.game.visible_board import Board
from reckon_voice.ui.board.drawing.board_layout import GAPS, board_rows, clock_text, draw_board
from reckon_voice.ui.board.drawing.canvas import Canvas
from reckon_voice.ui.board.drawing.large_text import wrap_large
from reckon_voice.ui.board.drawing.menu_layout import WELCOME_SCREENS, draw_menu
from reckon_voice.ui.board.drawing.scrolling import scrolled
from reckon_voice.ui.board.drawing.sizes import HEADLINE_ROWS, Sizes, sizes_for
from reckon_voice.ui.board.scene import Scene
from reckon_voice.ui.terminal import wrap

_ROWS_FOR_TIPS = 16
_ROWS_FOR_RULE = 30
_LEAST_BODY_ROWS = 5  # a row of large tiles, and a sign that there is more
_WIDEST_REPLY = 100
_TIP_SEPARATOR = " · "


def draw(scene: Scene, columns: int, rows: int) -> Canvas:
    columns, rows = max(columns, 1), max(rows, 1)
    board = scene.view.board
    head, foot = _heading(scene, columns, rows), _footer(scene, columns, rows)
    reply = _reply(scene, columns)
    room = max(0, rows - head.height - foot.height)
    # Rows are kept for the reply, so that the body stays still as replies come and go.
    usual = 3 if rows >= _ROWS_FOR_TIPS else 2 - foot.height
    wanted = max(reply.height, usual)
    least = _LEAST_BODY_ROWS
    if board:
        sizes, spare = _choose_sizes(scene, board, columns, room, wanted)
        wanted += sizes.headline_rows
        body = draw_board(scene, board, sizes, columns, min(spare, GAPS * (1 + sizes.digits // 5)))
        reply = _reply(scene, columns, sizes.headline)
        if any(tile.fleeting for tile in board.tiles):
            # Tiles about to turn come before the reply: there is no time to scroll to them.
            least = sizes.target_rows + sizes.slot_rows + 1
    else:
        body = draw_menu(scene, columns, room - wanted)

    if body.height + wanted <= room:
        spare = room - body.height - wanted
        top, gap = max(0, spare - 1) // 2, min(spare, 1)
        reply_rows = room - top - body.height - gap
    else:
        top = gap = 0
        reply_rows = min(reply.height, max(room - least, min(room - 1, 1), 0))
        body = scrolled(scene.language, body, scene.focus.at, room - reply_rows)

    frame = Canvas(columns)
    frame.paste(head, 0, 0)
    frame.paste(body, 0, head.height + top)
    frame.paste(_page(scene, reply, reply_rows), 0, frame.height + gap)
    frame.paste(foot, 0, rows - foot.height)
    x, y = (foot.cursor[0], rows - 1) if scene.focus.typing else frame.cursor
    frame.cursor = (min(x, columns - 1), max(0, min(y, rows - 1)))
    return frame


def _choose_sizes(
    scene: Scene, board: Board, columns: int, room: int, reply_rows: int
) -> tuple[Sizes, int]:
    """The best sizes that fit, with the rows to spare. If none do, the board will scroll."""
    choices = list(sizes_for(board, columns, scene.display.large_digits))
    large = [sizes for sizes in choices if sizes.digits > 1]
    if scene.display.large_digits and large and room > _LEAST_BODY_ROWS:
        choices = large

    def spare(sizes: Sizes) -> int:
        return room - reply_rows - sizes.headline_rows - board_rows(scene, sizes, columns)

    # Large operators are not worth a crowded board.
    fitting = (sizes for sizes in choices if spare(sizes) >= (sizes.signs > 1))
    sizes = next(fitting, None) or max(choices, key=spare)
    return sizes, max(0, spare(sizes) - 1)


def _heading(scene: Scene, columns: int, rows: int) -> Canvas:
    canvas, view, words = Canvas(columns), scene.view, scene.language.words
    if rows <= 2:
        return canvas
    left = scene.language.text(view.title)
    facts = [words("drawing.game")] * (view.id not in WELCOME_SCREENS)
    clock = clock_text(scene)
    if board := view.board:
        facts = [words("drawing.peeks", count=board.peeks_left)] if board.level.peeks else []
        if clock and board.previewing:
            clock = words("drawing.preview")
        elif clock and scene.counts_down:
            clock = words("drawing.time_left", clock=clock)
        facts += filter(None, [clock])
    elif clock and scene.counts_down:  # it runs on behind a menu
        facts = [words("drawing.time_left", clock=clock)]
    right = "  ".join(facts)
    if board:
        target = words("drawing.target", target=board.target)
        left = f"{target}  {left}" if len(target + left + right) + 3 <= columns else target
    for y, line in enumerate(wrap(left, columns)):
        canvas.put(0, y, line, "strong")
    if len(left) + len(right) < columns:
        canvas.put(columns - len(right), 0, right, "" if board else "quiet")
    if rows >= (_ROWS_FOR_RULE if board else _ROWS_FOR_TIPS):
        canvas.put(0, canvas.height, "─" * columns, "edge")
    del canvas.rows[max(1, rows // 3) :]
    return canvas


def _reply(scene: Scene, columns: int, headline_lines: int = 0) -> Canvas:
    """The reply in plain text. In a large window its opening is drawn large above that."""
    canvas, plain = Canvas(columns), Canvas(min(columns, _WIDEST_REPLY))
    if headline_lines and scene.message:
        latest, style = scene.message[-1]
        for line in _headline(latest, columns, headline_lines):
            canvas.centre(line, style)
        canvas.gap(bool(canvas.height))
    for note in scene.view.lines if scene.view.board else ():
        plain.paragraph(scene.language.text(note), "strong")
    for message, style in scene.message:
        plain.paragraph(message, style)
    canvas.append(plain)
    return canvas


def _headline(reply: str, columns: int, most: int) -> list[tuple[str, ...]]:
    """The whole reply in large letters, or as many of its sentences as fit in so many lines."""
    sentences, whole = re.split(r"(?<=[.!?])\s+", reply), []
    for count in range(1, len(sentences) + 1):
        lines = wrap_large(" ".join(sentences[:count]), columns - 2, HEADLINE_ROWS)
        if not 0 < len(lines) <= most:
            break
        whole = lines
    return whole


def _footer(scene: Scene, columns: int, rows: int) -> Canvas:
    canvas, focus = Canvas(columns), scene.focus
    if focus.typing:
        prompt = scene.language.words("drawing.prompt")
        left, right = focus.typing.window(prompt, max(1, columns - 1))
        canvas.put(0, 0, left + right, "strong")
        canvas.cursor = (len(left), 0)
    elif scene.status and rows >= _LEAST_BODY_ROWS:
        canvas.put(0, 0, scene.status)
    elif rows >= _ROWS_FOR_TIPS:
        tips = focus.tips.split(_TIP_SEPARATOR)
        while len(_TIP_SEPARATOR.join(tips)) > columns:
            tips.pop()
        canvas.centre([_TIP_SEPARATOR.join(tips)], "quiet")
    return canvas


def _page(scene: Scene, reply: Canvas, room: int) -> Canvas:
    """A reply too long for its room is shown a page at a time."""
    shown = Canvas(reply.width)
    if reply.height <= room or not room:
        shown.rows = reply.rows[:room]
        return shown
    length = max(1, room - 1)
    top = scene.focus.page % -(-reply.height // length) * length
    shown.rows = [list(row) for row in reply.rows[top : top + length]]
    if room > 1:
        shown.put(0, length, scene.language.words("drawing.more_reply"), "strong")
    else:
        shown.put(reply.width - 1, 0, "…", "strong")
    return shown
