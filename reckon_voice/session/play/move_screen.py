"""The moves that a player can make on a board: picks, steps, chains, and taking them back."""

from abc import abstractmethod

from reckon_voice.game.position import IllegalMoveError, SlotMove
from reckon_voice.game.round import Round
from reckon_voice.message import Message, message
from reckon_voice.protocol.commands import Chain, Move
from reckon_voice.protocol.events import Advice, Event, Picked, Stepped, Undone
from reckon_voice.session.context import Context
from reckon_voice.session.play.picking import Picker, plan_chain, plan_correction
from reckon_voice.session.screen import Announce, Outcome, Screen


class MoveScreen(Screen):
    def __init__(self, context: Context, round_: Round) -> None:
        super().__init__(context)
        self.round = round_
        self.picker = Picker(round_)

    @abstractmethod
    def solved(self) -> Outcome: ...

    def acted(self) -> None:
        """The player has made a move. A question is none, and turns nothing."""
        if self.context.preferences.time_factor is None:
            self.round.turn(self.round.exposures.all())
        self.round.start_clock()

    def step(self, move: SlotMove) -> Outcome:
        result = self.round.play(move)
        self.picker.put_down()
        if self.round.solved:
            return self.solved()
        return [Stepped(self.round.entry(self.round.history[-1]), result)]

    def _move(self, move: Move) -> Outcome:
        if move.op:
            self.round.check_operator(move.op)
        step = self.picker.add(move)
        self.acted()
        self.round.end_preview()
        if step is None:
            assert self.picker.slot is not None
            return [Picked(self.round.tile(self.picker.slot), self.picker.op)]
        # Checking a stated result against a hidden tile would be a free guess at it.
        is_open = self.picker.could_see(step.first) and self.picker.could_see(step.second)
        if is_open and move.stated not in (None, self.round.position.step(step).result):
            raise IllegalMoveError(Message("refused.not-the-result"))
        return self.step(step)

    def _chain(self, chain: Chain) -> Outcome:
        round_ = self.round
        *earlier, last = plan_chain(chain, round_, self.picker)
        self.acted()
        start, showing = len(round_.history), round_.exposures.all()
        for move in earlier:
            round_.play(move)
            if round_.solved:
                return self.solved()
        # Only the last result is ever shown, so an undo must not find the others face up.
        round_.turn([each for each in round_.exposures.all() if each not in showing])
        outcome = self.step(last)
        self.picker.chained |= {m.after.piece(m.into).id for m in round_.history[start + 1 :]}
        if round_.puzzle.level.variant.is_open and not round_.solved:
            outcome.append(Advice(message("chain.earlier", steps=tuple(round_.steps[start:-1]))))
        return outcome

    def _correct(self, piece: Move) -> Outcome:
        picker = self.picker
        if picker.slot is not None and piece.op is None:
            return self._move(Move(piece.first, picker.op))
        is_whole = piece.first and piece.second
        if picker.slot is not None or not self.round.history or (is_whole and picker.fits(piece)):
            return self._move(piece)
        move = plan_correction(piece, self.round, picker)
        self._undo()
        outcome = self.step(move)
        return outcome if self.round.solved else [*outcome, Advice(Message("chain.instead"))]

    def _oops(self) -> Outcome:
        """Put down the pick, or else take back all that the last line made."""
        if self.picker.slot is not None:
            return self._put_down()
        round_, before = self.round, {tile.id for tile in self.round.tiles()}
        while round_.history and round_.tile(round_.history[-1].into).id in self.picker.chained:
            round_.undo()
        is_one_step = before == {tile.id for tile in round_.tiles()}
        undone = self._undo()
        restored = tuple(tile for tile in round_.tiles() if tile.id not in before)
        return undone if is_one_step else [Undone(restored)]

    def _undo(self) -> Outcome:
        tiles = self.round.undo()
        self.acted()
        self.picker.put_down()
        return [Undone(tiles)]

    def _redo(self) -> Outcome:
        move = self.round.move_to_redo()
        self.acted()
        return self.step(move)

    def _restart(self) -> Outcome:
        self.round.restart()
        self.acted()
        self.picker.put_down()
        return [Message("play.restarted"), Announce()]

    def _put_down(self) -> Outcome:
        if self.picker.slot is None:
            return [Message("play.nothing-picked")]
        self.picker.put_down()
        return [Message("play.put-down")]

    def _think(self) -> Outcome:
        context = self.context
        is_new = not context.has_thought or context.is_thinking  # asking twice shows a doubt
        context.is_thinking = context.has_thought = True
        return [Message("play.thinking-until" if is_new else "play.thinking")]

    def _ready(self) -> Outcome:
        if self.context.is_thinking:
            self.context.is_thinking = False
            return [Message("play.thought")]
        was_previewing, was_up = self.round.previewing, self.round.fleeting_ids()
        self.acted()
        self.round.end_preview()
        if was_previewing:
            return [message("play.go", target=self.round.puzzle.target)]
        # If it turned a tile, that is the answer.
        return [] if self.round.fleeting_ids() != was_up else [Message("play.already-running")]

    def _still_picked(self) -> list[Event]:
        slot, op = self.picker.slot, self.picker.op
        if slot is None:
            return []
        name = "play.still-picked-op" if op else "play.still-picked"
        return [Advice(message(name, tile=self.round.tile(slot).lasting(), op=op))]
