"""Asks which reading of a command was meant, rather than guess."""

from collections import Counter
from collections.abc import Sequence

from reckon_voice.game.position import IllegalMoveError
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import (
    Chain,
    Command,
    Correction,
    Declare,
    Do,
    Earlier,
    LookUp,
    Move,
    Number,
    Numbers,
    Read,
    Slot,
    TileRef,
    Unsure,
)
from reckon_voice.protocol.views import View
from reckon_voice.session.context import Context
from reckon_voice.session.menus.overlays import Which
from reckon_voice.session.play.play_screen import PlayScreen
from reckon_voice.session.screen import Screen


def which_was_meant(context: Context, options: Sequence[Command], base: Screen) -> Which:
    play = base if isinstance(base, PlayScreen) else None
    options = [option for option in options if not isinstance(option, Unsure)]
    view = base.view()
    readings = [_reading(option, play, view) for option in options]
    # "Fifty" answers "15 + 3, or 50 + 3?", because only one reading has it.
    pieces = [
        (piece, command)
        for option, (_, command) in zip(options, readings, strict=True)
        for piece in {*_pieces(option), *_pieces(command)}
    ]
    uses = Counter(piece for piece, _ in pieces)
    answers = {piece: whole for piece, whole in pieces if uses[piece] == 1}
    # "Two" means the second reading, unless it could mean a tile.
    on_board = play.round.board().face_up_values if play else ()
    for place, (_, whole) in enumerate(readings, 1):
        if place not in on_board:
            answers.setdefault(Move(Number(place)), whole)
    return Which(context, readings, answers)


def _reading(command: Command, play: PlayScreen | None, view: View) -> tuple[Message, Command]:
    """A message for a command, and the command tied to slots in case its tiles turn meanwhile."""
    parts: Sequence[object]
    match command:
        case Move() if play:
            try:
                tied = play.picker.in_slots(command)
            except IllegalMoveError:
                return _reading(command, None, view)
            first, second = (
                play.round.tile(tile.index).lasting() if isinstance(tile, Slot) else None
                for tile in (tied.first, tied.second)
            )
            parts, command = (first, tied.op, second), tied
        case Move(first_tile, op, second_tile):
            parts = (_name(first_tile), op, _name(second_tile))
        case Correction(piece):
            parts = (Action.NO.label, _name(piece.first), piece.op, _name(piece.second))
        case Chain(links):
            parts = [each for x in links for each in (_name(x.first), x.op, _name(x.second))]
        case Do(action):
            parts = (action.label,)
        case Declare(value):
            parts = (Action.DECLARE.label, value)
        case Read(slot):
            parts = (_name(Slot(slot)),)
        case Numbers(values):
            parts = values
        case LookUp(digits):
            parts = (digits,)
        case _:
            parts = [item.label for item in (*view.items, *view.named) if item.command == command]
    return message("common.sentences", parts=tuple(p for p in parts if p is not None)), command


def _name(tile: TileRef | Earlier | None) -> Message | int | None:
    match tile:
        case Number(value):
            return value
        case Slot(index):
            return message("tiles.named-slot", slot=index)
        case Earlier() | None:
            return None
    return Message("tiles.that")


def _pieces(command: Command) -> list[Command]:
    if not isinstance(command, Move):
        return []
    tiles: list[Command] = [Move(tile) for tile in (command.first, command.second) if tile]
    return [*tiles, Move(op=command.op)] if command.op else tiles
