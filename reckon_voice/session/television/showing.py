"""The board on which a declared number is made."""

from collections.abc import Callable

from reckon_voice.game.match import NOTHING
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Chain, Command, Declare, Do, Move
from reckon_voice.protocol.events import refusal
from reckon_voice.protocol.views import ClockReading, View
from reckon_voice.session.screen import Outcome
from reckon_voice.session.television.contest import Contest
from reckon_voice.session.television.match_board import MatchBoard


class ShowingScreen(MatchBoard):
    """The declared number is the board's target."""

    def __init__(self, contest: Contest) -> None:
        super().__init__(contest, contest.match.turns[contest.seat].declared or NOTHING)
        self._scratch = self.turn.moves
        name = "match.show-named" if contest.is_shared else "match.show"
        self.title = message(name, name=contest.name(contest.seat))

    def buttons(self) -> list[Action]:
        return [Action.UNDO, Action.RESTART, Action.CONCEDE, Action.LEVEL, Action.MORE]

    def view(self) -> View:
        view = super().view()
        return view._replace(idle=view.idle | {Action.DECLARE, Action.TIME})

    def clock(self) -> ClockReading | None:
        return None

    def handle(self, command: Command) -> Outcome | None:
        if isinstance(command, Declare) or command == Do(Action.DECLARE):
            return [refusal("match.declared-already", number=self.round.puzzle.target)]
        before = self.turn.moves
        # Once the working is under way, one mistaken step must not wipe it.
        may_start_afresh = isinstance(command, Chain) or (
            isinstance(command, Move) and command.second and before == self._scratch
        )
        outcome = super().handle(command)
        if may_start_afresh and before and self.turn.moves == before and not self.paused:
            return self._from_the_deal(command) or outcome
        return outcome

    def actions(self) -> dict[Action, Callable[[], Outcome]]:
        return super().actions() | {
            Action.CONCEDE: self._concede,
            Action.TIME: lambda: [Message("match.untimed")],
        }

    def solved(self) -> Outcome:
        self.turn.made = True
        return [self.last_step(), *self.contest.go_on(self.contest)]

    def _concede(self) -> Outcome:
        self.turn.made = False
        return [Message("match.conceded"), *self.contest.go_on(self.contest)]

    def _from_the_deal(self, command: Command) -> Outcome | None:
        """A working may go on from the scratch steps, or ignore them and use the dealt cards."""
        self.turn.moves = ()
        fresh = ShowingScreen(self.contest)
        outcome = fresh.handle(command)
        if not fresh.round.history:
            self.note_progress()
            return None
        self.round, self.picker = fresh.round, fresh.picker
        return outcome if fresh.round.solved else [Message("play.restarted"), *(outcome or ())]
