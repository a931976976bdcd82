"""Asks which of two or three readings of a command was meant, rather than guess."""

from collections import Counter
from collections.abc import Sequence

from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import EVERYWHERE, Action
from reckon_voice.protocol.commands import (
    Adjust,
    Chain,
    Choose,
    Code,
    Command,
    Correction,
    Declare,
    Do,
    Earlier,
    LookUp,
    Move,
    Number,
    Numbers,
    Part,
    Read,
    Slot,
    Text,
    TileRef,
    Unsure,
)
from reckon_voice.protocol.views import Item, Kind, View
from reckon_voice.session.menus.overlays import Dialog
from reckon_voice.session.play.play_screen import PlayScreen
from reckon_voice.session.screen import Announce, Forward, Outcome, Pop, Screen

_ORDINALS = (Message("session.first"), Message("session.second"), Message("session.third"))


class WhichQuestion(Dialog):
    def __init__(self, base: Screen, on_show: View, options: Sequence[Command]) -> None:
        play = base if isinstance(base, PlayScreen) else None
        options = [option for option in options if not isinstance(option, Unsure)]
        readings = [_reading(option, play, on_show) for option in options]
        named = list(zip(_ORDINALS, readings, strict=False))
        items = [Item(name, Choose(name.id), reading) for name, (reading, _) in named]
        items.append(Item(Message("session.neither"), Do(Action.NO)))
        actions = EVERYWHERE | {Action.NO, Action.OOPS}
        view = View(Kind.QUESTION, Message("session.which"), (), tuple(items), actions)
        super().__init__(base.context, view)

        # "Fifty" answers "15 + 3, or 50 + 3?", because only one reading has it.
        pieces = [
            (piece, command)
            for option, (_, command) in zip(options, readings, strict=True)
            for piece in {*_pieces(option), *_pieces(command)}
        ]
        uses = Counter(piece for piece, _ in pieces)
        self._answers = {piece: whole for piece, whole in pieces if uses[piece] == 1}
        self._answers |= {Choose(name.id): command for name, (_, command) in named}
        # "Two" means the second reading, unless it could mean a tile.
        on_board = play.round.board().face_up_values if play else ()
        for place, (_, whole) in enumerate(readings, 1):
            if place not in on_board:
                self._answers.setdefault(Move(Number(place)), whole)

    def handle(self, command: Command) -> Outcome | None:
        if command == Do(Action.YES):
            return [Announce()]
        if meant := self._answers.get(command):
            return [Pop(quiet=True), Forward(meant)]
        return super().handle(command)


def _reading(command: Command, play: PlayScreen | None, view: View) -> tuple[Message, Command]:
    """A message for a command, and the command tied to slots in case its tiles turn meanwhile."""
    parts = _parts(command, view)
    if play and isinstance(command, Move) and play.picker.fits(command):
        command = play.picker.in_slots(command)
        first, second = (
            play.round.tile(tile.index).lasting() if isinstance(tile, Slot) else None
            for tile in (command.first, command.second)
        )
        parts = (first, command.op, second)
    return message("common.sentences", parts=tuple(p for p in parts if p is not None)), command


def _parts(command: Command | Part, view: View) -> Sequence[object]:
    match command:
        case Move(first, op, second) | Part(first, op, second):
            return _name(first), op, _name(second)
        case Correction(piece):
            return Action.NO.label, *_parts(piece, view)
        case Chain(steps):
            return [part for step in steps for part in _parts(step, view)]
        case Do(action):
            return [action.label]
        case Declare(value):
            return Action.DECLARE.label, value
        case Read(slot):
            return [_name(Slot(slot))]
        case Numbers(values):
            return values
        case LookUp(digits):
            return [digits]
        case Adjust(setting, value):
            return Message(f"settings.label-{setting}"), value
        case Text(text) | Code(text):
            return [text]
    items = (item for layer in view.stack() for item in (*layer.items, *layer.named))
    return [item.label for item in items if item.command == command][:1]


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
