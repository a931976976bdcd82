"""Works out several steps at once, or a step in place of the last, before anything is changed."""

from typing import NamedTuple

from reckon_voice.game.arithmetic import Op, combine
from reckon_voice.game.position import IllegalMoveError, SlotMove
from reckon_voice.game.round import Round
from reckon_voice.game.visible_board import Tile
from reckon_voice.message import Message, message
from reckon_voice.protocol.commands import Chain, Earlier, Move, Number, Part, Slot, TileRef
from reckon_voice.session.play.picking import Picker


class _Operand(NamedTuple):
    slot: int
    value: int
    name: Tile | Message  # it never holds a value that turns, nor a result
    is_known: bool  # the player could work the value out from what was face up


def plan_chain(chain: Chain, round_: Round, picker: Picker) -> list[SlotMove]:
    """The chain's steps, or IllegalMoveError if any of them could not be made."""
    slots = iter(_slots_named(chain, picker))
    position, moves = round_.position, []
    results: dict[int, _Operand] = {}

    def operand(ref: TileRef | Earlier | None) -> _Operand:
        if isinstance(ref, Earlier):
            if ref.part not in results:
                raise IllegalMoveError(Message("refused.twice"))
            return results.pop(ref.part)
        slot = next(slots)
        value = round_.position.piece(slot).value
        return _Operand(slot, value, round_.tile(slot).lasting(), picker.could_see(slot))

    for index, part in enumerate(chain.parts):
        first, second = operand(part.first), operand(part.second)
        name = message("tiles.sum", first=first.name, op=part.op, second=second.name)
        value = _result(first, part, second, name)
        moves.append(SlotMove(first.slot, part.op, second.slot))
        made = round_.made(position, moves[-1])
        position, is_known = made.after, first.is_known and second.is_known
        results[index] = _Operand(made.into, value, message("chain.group", sum=name), is_known)
    return moves


def _slots_named(chain: Chain, picker: Picker) -> list[int]:
    """A slot for each tile named, in order. A number leaves alone a tile named in another way."""
    refs = [
        r for part in chain.parts for r in (part.first, part.second) if not isinstance(r, Earlier)
    ]
    slots: dict[int, int] = {}
    for index, ref in sorted(enumerate(refs), key=lambda each: isinstance(each[1], Number)):
        slot = picker.find(ref, taken=slots.values())
        if slot in slots.values():
            raise IllegalMoveError(Message("refused.twice"))
        slots[index] = slot
    return [slots[index] for index in range(len(refs))]


def _result(first: _Operand, part: Part, second: _Operand, name: Message) -> int:
    step = combine(first.value, part.op, second.value)
    if part.op is Op.MINUS and first.value <= second.value:
        fault = "chain.zero" if first.value == second.value else "chain.below-zero"
        raise IllegalMoveError(message(fault, sum=name))
    if step is None or (part.op is Op.DIVIDE and first.value < second.value):
        raise IllegalMoveError(message("chain.inexact", sum=name))
    # Checking a stated result against a hidden tile would be a free guess at it.
    if first.is_known and second.is_known and part.stated not in (None, step.result):
        raise IllegalMoveError(message("chain.not-the-result", sum=name))
    return step.result


def plan_correction(piece: Move, round_: Round, picker: Picker) -> SlotMove:
    """The last step with this piece in place of its like, or IllegalMoveError."""
    last = round_.history[-1]
    entry = round_.entry(last)
    # The step's own two tiles answer to their numbers only if they never turn.
    shown = {tile.slot: tile.value for tile in (entry.first, entry.second)}
    for tile in round_.tiles():
        if tile.slot != last.into and picker.could_see(tile.slot):
            shown[tile.slot] = round_.position.piece(tile.slot).value

    def find(ref: TileRef, other: int | None) -> int:
        if isinstance(ref, Slot):
            return ref.index
        found = [slot for slot in sorted(shown) if Number(shown[slot] or -1) == ref]
        if not found:
            raise IllegalMoveError(Message("refused.no-such-number"))
        return min(found, key=lambda slot: slot == other)

    first, op, second = last.move
    if piece.first and piece.op:
        first = find(piece.first, None)
    if other := piece.second or (None if piece.op else piece.first):
        second = find(other, first)
    move = SlotMove(first, piece.op or op, second)
    last.before.step(move)
    return move
