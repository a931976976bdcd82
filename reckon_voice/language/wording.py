"""Events in words: for print, for a braille line and for speech."""

from collections.abc import Sequence
from typing import assert_never

from reckon_voice.game.visible_board import Board, Entry, Tile
from reckon_voice.language.catalogue import form_of, text, words
from reckon_voice.language.phrases import (
    compact,
    face_down,
    for_speech,
    shorten,
    tile_label,
    tile_list,
)
from reckon_voice.language.screen_wording import word_opened
from reckon_voice.language.style import Style, Words
from reckon_voice.message import Message, message
from reckon_voice.protocol.events import (
    Advice,
    BoardRead,
    Cued,
    Dealt,
    Event,
    Opened,
    Peeked,
    Picked,
    Sampled,
    Solved,
    Stepped,
    Turned,
    Undone,
    Unspoken,
    is_fleeting,
)
from reckon_voice.protocol.manner import Manner
from reckon_voice.protocol.sounds import Sound

_NOTHING = Words("", "", "", minor=True)


def word(event: Event, style: Style) -> Words:
    return _word(event, style)._replace(fleeting=is_fleeting(event))


def spoken_parts(event: Event) -> Sequence[Event]:
    """A reading that a tile's turning may interrupt is said a tile at a time, so it can go on."""
    if not (isinstance(event, BoardRead) and is_fleeting(event)):
        return (event,)
    tiles = (message("tiles.one", tile=tile) for tile in event.board.tiles)
    return (message("play.target", target=event.board.target), *tiles)


def _word(event: Event, style: Style) -> Words:
    match event:
        case Message():
            return _words(event, style)
        case Cued(what, cue):
            return (_words(what, style) if what else _NOTHING)._replace(cue=cue)
        case Unspoken(what):
            return _words(what, style)._replace(speech="")
        case Advice(what):
            return _NOTHING if style.terse else _words(what, style)._replace(minor=True)
        case Opened():
            return word_opened(event, style)
        case Dealt():
            return _dealt(event, style)
        case BoardRead(board, with_slots):
            lead = message("play.target", target=board.target)
            return _board(lead, board, style, with_slots=with_slots)
        case Picked(tile, None):
            picked = message("play.picked", label=tile_label(tile, style))
            return _words(picked, style)._replace(cue=Sound.PICK, slot=tile.slot)
        case Picked(tile, op):
            picked = message("play.picked-op", tile=tile, op=op)
            return _words(picked, style)._replace(cue=Sound.PICK, slot=tile.slot)
        case Stepped(entry, result):
            return _stepped(entry, result, style)
        case Undone(tiles):
            undone = message("play.undone", tiles=tile_list(tiles, style))
            return _words(undone, style, compact(tiles, f"{words('play.undone-lead')} "))
        case Peeked(tiles, peeks_left):
            left = (
                message("play.peeks-left", count=peeks_left)
                if peeks_left
                else Message("play.last-peek")
            )
            peeked = _words(_together(tile_list(tiles, style), left), style, compact(tiles))
            return peeked._replace(lasting=text(left))
        case Turned():
            return _turned(event, style)
        case Solved(_, target, steps, seconds, fewest):
            name = "play.solved-in-fewest" if steps == fewest else "play.solved"
            solved = message(name, target=target, steps=steps, seconds=seconds, fewest=fewest)
            return _words(solved, style)._replace(cue=Sound.SOLVE)
        case Sampled(cue):
            return _words(Message(f"sounds.{cue.name.lower()}"), style)
        case _:
            assert_never(event)


def _words(what: Message, style: Style, tight: str = "") -> Words:
    """`tight` is the braille line if the text is too long for one."""
    written = text(what)
    short = form_of(what, "short") or (tight if shorten(written) != written else "") or written
    return Words(written, shorten(short), for_speech(text(what, "speech"), style))


def _together(*parts: Message | None) -> Message:
    return message("common.sentences", parts=tuple(part for part in parts if part))


def _stepped(entry: Entry, result: Tile, style: Style) -> Words:
    label = tile_label(result, style)
    # A spoken move is always read back, in case it was misheard.
    is_bare = style.terse and style.manner is not Manner.VOICE
    said = _words(
        message("play.result" if is_bare else "play.result-from", label=label, entry=entry), style
    )
    if result.fleeting or said.short != said.text:
        fits = shorten(label) == label
        said = said._replace(short=label if fits else tile_label(result, Style()))
    return said._replace(cue=Sound.PICK, slot=result.slot)


def _board(
    lead: Message,
    board: Board,
    style: Style,
    tail: Message | None = None,
    with_slots: bool = False,
) -> Words:
    tiles = tile_list(board.tiles, style, with_slots)
    if style.terse and not with_slots and len(board.face_up_values) == board.level.tiles:
        tiles = message("tiles.list", tiles=board.face_up_values)
    short = shorten(compact(board.tiles, f"{board.target}: "))
    told = _words(_together(lead, tiles, tail), style)
    return told._replace(short=short, lasting=text(_together(lead, tail)))


def _dealt(event: Dealt, style: Style) -> Words:
    board = event.board
    is_brief = style.terse or not board.fewest
    lead = _together(
        message("play.resumed-with", steps=len(board.log)) if event.resumed else None,
        message("play.title", title=event.title) if event.title and not style.terse else None,
        message(
            "play.make" if is_brief else "play.make-in", target=board.target, steps=board.fewest
        ),
    )
    tail = None
    if board.previewing and any(tile.fleeting for tile in board.tiles):
        tail = Message("play.remember") if style.terse else style.manner.message("play.remember")
    return _board(lead, board, style, tail)


def _turned(event: Turned, style: Style) -> Words:
    tiles = event.tiles
    said = _NOTHING if event.quiet else _words(face_down(tiles), style)
    # Speech would close the microphone, so as a rule the sound says it.
    return said._replace(
        speech=said.speech if style.speak_turns else "",
        minor=True,
        cue=Sound.TURN,
        slot=tiles[0].slot if len(tiles) == 1 else None,
    )
