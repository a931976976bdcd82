"""Events in words: for print, for a braille line and for speech."""

from collections.abc import Sequence
from typing import assert_never

from reckon_voice.game.visible_board import Board, Tile
from reckon_voice.language import catalogue
from reckon_voice.language.en.vocabulary import OP_NAMES, SLOT_NAMES
from reckon_voice.language.phrases import (
    clock_face,
    compact,
    count,
    for_speech,
    item_label,
    listed,
    sentence,
    shorten,
    sum_text,
    tile_label,
    tile_list,
    tile_name,
)
from reckon_voice.language.style import Manner, Style, Words
from reckon_voice.protocol.events import (
    BoardRead,
    Dealt,
    Event,
    Notice,
    Opened,
    Peeked,
    Picked,
    Request,
    Sampled,
    Solved,
    Stepped,
    Turned,
    Undone,
)
from reckon_voice.protocol.sounds import Sound
from reckon_voice.protocol.views import Kind

_HOW_TO_START = {
    Manner.KEYS: "Press G when ready.",
    Manner.TYPING: "Enter repeats them. Type ready to start.",
    Manner.VOICE: "Say ready to start.",
    Manner.SWITCH: "Choose Ready to start.",
}
_MOST_ITEMS_LISTED = 16  # a longer menu is read with its numbers and values


def word(event: Event, style: Style) -> Words:
    match event:
        case Notice(text, short, cue, spoken):
            words = _words(text, style, short)._replace(cue=cue)
            return words if spoken else words._replace(speech="")
        case Opened():
            return _opened(event, style)
        case Dealt(board, resumed):
            return _dealt(board, resumed, style)
        case BoardRead(board):
            return _board(f"Target {board.target}.", board, style)
        case Picked(tile, op):
            text = (
                f"{tile_name(tile)} {OP_NAMES[op]}" if op else f"{tile_label(tile, style)}, picked"
            )
            return _words(text, style, tiles=[tile])._replace(cue=Sound.PICK, slot=tile.slot)
        case Stepped(entry, result):
            label = tile_label(result, style)
            # A spoken move is always read back, in case it was misheard.
            is_bare = style.terse and style.manner is not Manner.VOICE
            text = f"{label}." if is_bare else f"{label}, from {sum_text(entry)}."
            short = label if result.fleeting or shorten(text) != text else text
            if shorten(short) != short:
                short = tile_label(result, style._replace(coach=False))
            return _words(text, style, short, [result])._replace(cue=Sound.PICK, slot=result.slot)
        case Undone(tiles):
            text = f"Undone. {tile_list(tiles, style)}"
            short = text if shorten(text) == text else compact(tiles, "Undone: ")
            return _words(text, style, short, tiles)
        case Peeked(tiles, peeks_left):
            left = f"{count(peeks_left, 'peek')} left." if peeks_left else "That was the last peek."
            text = tile_list(tiles, style)
            short = text if shorten(text) == text else compact(tiles)
            return _words(f"{text} {left}", style, short, tiles)._replace(lasting=left)
        case Turned(tiles):
            return _turned(tiles, style)
        case Solved(entry, target, steps, seconds):
            text = f"Solved! {target}, from {sum_text(entry)}."
            short = f"Solved! {count(steps, 'step')}, {clock_face(seconds)}"
            return _words(text, style, short)._replace(cue=Sound.SOLVE)
        case Sampled(cue):
            return _words(catalogue.words(f"sounds.{cue.name.lower()}"), style)
        case Request():
            return Words("", "", "")
        case _:
            assert_never(event)


def _words(text: str, style: Style, short: str = "", tiles: Sequence[Tile] = ()) -> Words:
    fleeting = any(tile.fleeting for tile in tiles)
    return Words(text, shorten(short or text), for_speech(text, style), fleeting)


def _board(lead: str, board: Board, style: Style, tail: str = "") -> Words:
    tiles = tile_list(board.tiles, style)
    if style.terse and len(board.face_up_values) == len(board.tiles) == board.level.tiles:
        tiles = ", ".join(map(str, board.face_up_values)) + "."
    text = f"{lead} {tiles} {tail}".strip()
    short = compact(board.tiles, f"{board.target}: ")
    return _words(text, style, short, board.tiles)._replace(lasting=f"{lead} {tail}".strip())


def _dealt(board: Board, resumed: bool, style: Style) -> Words:
    lead = (
        f"Make {board.target}."
        if style.terse
        else (
            f"{board.level.title}. Make {board.target}, in as few as {count(board.fewest, 'step')}."
        )
    )
    if resumed:
        lead = f"Resumed, with {count(len(board.log), 'step')} made. {lead}"
    tail = ""
    if board.previewing and any(tile.fleeting for tile in board.tiles):
        tail = "Remember the tiles." + ("" if style.terse else f" {_HOW_TO_START[style.manner]}")
    return _board(lead, board, style, tail)


def _turned(tiles: Sequence[Tile], style: Style) -> Words:
    names = (
        listed([SLOT_NAMES[tile.slot] for tile in tiles])
        if len(tiles) < 4
        else f"{len(tiles)} tiles"
    )
    words = _words(f"{names}, face down.", style)
    # Speech would close the microphone, so as a rule the sound says it.
    return words._replace(
        speech=words.speech if style.speak_turns else "",
        minor=True,
        cue=Sound.TURN,
        slot=tiles[0].slot if len(tiles) == 1 else None,
    )


def _opened(event: Opened, style: Style) -> Words:
    view = event.view
    head = [sentence(view.title), *(() if event.again else view.lines)]
    labels = [item_label(item) for item in view.items]
    if view.first_number is not None:
        menu = [f"{n}. {sentence(label)}" for n, label in enumerate(labels, view.first_number)]
        short = f"{head[0]} {view.first_number} to {view.first_number + len(labels) - 1}"
    elif view.kind is Kind.PAGE:
        # Any command closes a page, so only its other actions need a mention.
        menu = [f"Also: {listed(labels[1:])}."] if labels[1:] else []
        short = f"{view.title}: {count(len(view.lines), 'line')} above"
    else:
        menu = [sentence(listed(labels, "or"))] if labels else []
        short = view.title
    if view.kind is Kind.QUESTION:
        short = f"{shorten(view.title)} {menu[0]}" if view.first_number is None else short
    printed = "\n".join(head if event.again else head + menu)

    is_short = len(labels) <= _MOST_ITEMS_LISTED
    has_cursor = not style.line_view and style.manner is not Manner.VOICE
    if view.kind is Kind.PAGE or (event.again and not has_cursor):
        said = head
    elif has_cursor and view.kind is Kind.MENU:
        said = [*head, *labels[view.focus : view.focus + 1]]
    elif style.manner is Manner.VOICE and view.kind is Kind.MENU and style.terse:
        said = head
    elif style.manner is Manner.VOICE and view.kind is Kind.MENU and is_short:
        said = [*head, f"Say {listed([catalogue.text(item.label) for item in view.items], 'or')}."]
    else:
        said = head + menu
    text = printed if style.line_view else ""  # the board view draws the screen itself
    return Words(text, shorten(short), for_speech(" ".join(said), style), minor=event.again)
