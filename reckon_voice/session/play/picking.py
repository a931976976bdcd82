"""Builds a step out of the tiles and operators that the player names."""

from collections.abc import Container

from reckon_voice.game.arithmetic import Op, combine
from reckon_voice.game.position import IllegalMoveError, SlotMove
from reckon_voice.game.round import Round
from reckon_voice.message import Message, message
from reckon_voice.protocol.commands import Move, Number, Slot, TileRef, join
from reckon_voice.protocol.views import Hand


class Picker:
    def __init__(self, round_: Round) -> None:
        self._round = round_
        self.slot: int | None = None
        self.op: Op | None = None
        # Tiles that were face up when the command began still answer to their number.
        self.sight: frozenset[int] = frozenset()
        # The ids of results whose step came in one line with the step before it.
        self.chained: set[int] = set()

    def put_down(self) -> None:
        self.slot = self.op = None

    def hand(self) -> Hand:
        if self.slot is None or self.op is None:
            return Hand(self.slot)
        held = self._round.tile(self.slot).value
        unavailable = frozenset(
            tile.slot
            for tile in self._round.tiles()
            if held and tile.value and tile.slot != self.slot
            if combine(held, self.op, tile.value) is None
        )
        return Hand(self.slot, self.op, unavailable)

    def in_slots(self, move: Move) -> Move:
        """The same move with every tile named by its slot, or IllegalMoveError."""
        if move.op is None and move.first:
            finishing = self.slot if self.op else None
            return Move(Slot(self.find(move.first, taken=[finishing])))
        # In "5 + a", the 5 means another one than alpha's.
        named = [move.second.index] if isinstance(move.second, Slot) else []
        first = self.find(move.first, taken=named)
        second = move.second and Slot(self.find(move.second, taken=[first]))
        return Move(Slot(first), move.op, second, move.stated)

    def add(self, move: Move) -> SlotMove | None:
        """Take up the move's pieces, and return the step if they complete one."""
        held = None if self.slot is None else Move(Slot(self.slot), self.op)
        match join(held, self.in_slots(move)):
            case Move(Slot(first), op, second_tile):
                self.slot, self.op = first, op
                if op and isinstance(second_tile, Slot):
                    return SlotMove(first, op, second_tile.index)
        return None

    def fits(self, move: Move) -> bool:
        """Whether the tiles that it names are there."""
        try:
            self.in_slots(move)
        except IllegalMoveError:
            return False
        return True

    def could_see(self, slot: int) -> bool:
        tile = self._round.tile(slot)
        return tile.value is not None or tile.id in self.sight

    def find(self, ref: TileRef | None, taken: Container[int | None] = ()) -> int:
        """A tile's slot, avoiding those taken if it can. None is the tile to go on from."""
        slots = self._round.position.slots
        match ref:
            case None if self.slot is not None:
                return self.slot
            case Slot(index) if slots[index]:
                return index
            case Slot(index):
                raise IllegalMoveError(message("refused.slot-empty", slot=index))
            case Number(value):
                found = [
                    slot
                    for slot, piece in enumerate(slots)
                    if piece and piece.value == value and self.could_see(slot)
                ]
                if not found:
                    # The same words for a right guess at a hidden value as for a wrong one.
                    raise IllegalMoveError(Message("refused.no-such-number"))
                return min(found, key=lambda slot: slot in taken)
        return self._last_result()

    def _last_result(self) -> int:
        if not self._round.history:
            raise IllegalMoveError(Message("refused.no-result"))
        return self._round.history[-1].into
