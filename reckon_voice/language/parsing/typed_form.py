"""Writes a command as it would be typed in English. Scripts read this, so it never varies."""

from reckon_voice.language.parsing.tokens import SLOT_LETTERS
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import (
    Adjust,
    Chain,
    Command,
    Correction,
    Declare,
    Do,
    Earlier,
    Move,
    Number,
    Read,
    Slot,
    TileRef,
)


def typed_form(command: Command) -> str | None:
    """None for a command that has no one form, such as a menu's item or a question."""
    match command:
        case Do(action):
            return (Action.UNDO if action is Action.OOPS else action).word
        case Move(first, op, second):
            parts = (first and _tile(first), op and op.value, second and _tile(second))
            return " ".join(part for part in parts if part)
        case Chain():
            return _expression(command)
        case Correction(piece):
            return f"{Action.NO.word}, {typed_form(piece)}"
        case Read(slot):
            return f"read {SLOT_LETTERS[slot]}"
        case Declare(value):
            return f"{Action.DECLARE.word} {value}"
        case Adjust(setting, value):
            return f"set {setting} to {value}"
    return None


def _expression(chain: Chain) -> str:
    written: list[str] = []
    used = set()

    def operand(ref: TileRef | Earlier | None) -> str:
        if not isinstance(ref, Earlier):
            return _tile(ref)
        used.add(ref.part)
        return f"({written[ref.part]})"

    for part in chain.parts:
        written.append(f"{operand(part.first)} {part.op.value} {operand(part.second)}")
    return ", ".join(each for index, each in enumerate(written) if index not in used)


def _tile(tile: TileRef | None) -> str:
    match tile:
        case Slot(index):
            return SLOT_LETTERS[index]
        case Number(value):
            return str(value)
    return "that"
