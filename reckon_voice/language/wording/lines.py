"""Events as they are written for a screen reader and a braille display.

A reader speaks all that is written, so nothing is written twice. A display shows only the end,
so what matters comes last: after the last line break, if there is one.
"""

from collections.abc import Sequence

from reckon_voice.game.visible_board import Board, Entry, Tile
from reckon_voice.language.wording.pieces import picture_of, sentence, tile_label, tile_list
from reckon_voice.language.wording.style import PROMPT_CELLS, Style
from reckon_voice.message import Message, message
from reckon_voice.protocol.events import Dealt, Opened
from reckon_voice.protocol.manner import Manner
from reckon_voice.protocol.views import Kind

_SHORT_PAGE = 2  # lines. Such a page ends with what it is for, as Share does with its code


def result_line(entry: Entry, result: Tile, style: Style) -> str:
    label = tile_label(result, style._replace(coach=False))
    with_sum = style.words("play.result-from", label=label, entry=entry)
    if result.is_open and len(with_sum) - 1 <= PROMPT_CELLS and not style.terse:
        return with_sum
    # A spoken move is always read back, in case it was misheard.
    read_back = style.words("line.from", entry=entry) if style.manner is Manner.VOICE else ""
    picture = picture_of(result, style)
    return _lines(read_back, picture and sentence(picture, style), sentence(label, style))


def tiles_line(tiles: Sequence[Tile], style: Style, with_slots: bool = False) -> str:
    """Slots go by their letters where their names would not fit a display."""
    named = style.text(tile_list(tiles, style, with_slots))
    up = [tile for tile in tiles if tile.value is not None]
    has_slots = with_slots or not any(tile.is_open for tile in up)
    if len(named) <= PROMPT_CELLS or not has_slots or any(picture_of(t, style) for t in up):
        return named
    # The full stop matters: with no mark after it, "A" is read as the article.
    lettered = tuple(message("line.lettered", value=tile.value, slot=tile.slot) for tile in up)
    down = style.text(tile_list([tile for tile in tiles if tile.value is None], style))
    if len(up) == 1:
        return _lines(down, style.text(tile_list(up, style, with_slots)))
    return _lines(down, style.words("tiles.list", tiles=lettered) if up else "")


def board_line(board: Board, style: Style, with_slots: bool) -> str:
    tiles = tiles_line(board.tiles, style, with_slots)
    return _lines(tiles, style.words("play.target", target=board.target))


def dealt_lines(event: Dealt, style: Style, advice: Message | None) -> tuple[str, str]:
    """What comes before the tiles, which may be nothing, and all the rest."""
    board, is_full = event.board, not style.terse
    lead = (
        style.words("play.resumed-with", steps=len(board.log)) if event.resumed else "",
        style.words("play.title", title=event.title) if event.title and is_full else "",
        style.words("line.fewest", steps=board.fewest) if board.fewest and is_full else "",
    )
    tiles, make = (tiles_line(board.tiles, style), style.words("line.make", target=board.target))
    return " ".join(filter(None, lead)), _lines(tiles, style.text(advice) if advice else "", make)


def opened_line(event: Opened, parts: Sequence[str], style: Style) -> str:
    """`parts` are a screen's title and then all else that is told of it."""
    view, rest = event.view, [*parts[1:]]
    title = sentence(style.text(view.title, "line"), style)
    if not rest:
        return title
    if view.kind is Kind.PAGE:
        is_long = len(rest) > _SHORT_PAGE
        return _lines(*parts, style.words("line.above", count=len(parts)) if is_long else "")
    if not style.line_view and view.kind is not Kind.QUESTION:
        return _lines(*parts)  # it ends with what the cursor is on
    if len(title.rstrip(".")) <= PROMPT_CELLS or view.takes_text:
        if view.kind is Kind.QUESTION:
            rest[-1] = style.words("line.answers", answers=rest[-1].rstrip("."))
        return _lines(*rest, title)
    if view.kind is Kind.QUESTION:
        return _lines(*parts)
    first, last = view.first_number or 0, (view.first_number or 0) + len(view.items) - 1
    if view.numbers:
        first, last = view.numbers[0], view.numbers[-1]
    is_numbered = view.numbers or (view.first_number is not None and view.items)
    return _lines(*parts, style.words("line.range", first=first, last=last) if is_numbered else "")


def _lines(*parts: str) -> str:
    return "\n".join(filter(None, map(str.strip, parts)))
