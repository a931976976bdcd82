"""A television round's board, and showing the working on it."""

from collections.abc import Callable

from reckon_voice.game.levels import TELEVISION
from reckon_voice.game.match import NOTHING
from reckon_voice.game.puzzle import Puzzle
from reckon_voice.game.round import Progress, Round
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Chain, Command, Declare, DeclareWorking, Do, Move
from reckon_voice.protocol.events import CardsRead, Event, Stepped, refusal
from reckon_voice.protocol.views import ClockReading, View
from reckon_voice.session.play.play_screen import PlayScreen
from reckon_voice.session.screen import Outcome
from reckon_voice.session.television.contest import Contest, ContestScreen

_NO_HELP = frozenset({Action.HINT, Action.PLAN, Action.SOLUTION, Action.REVIEW, Action.SHARE})
_OWN_ACTIONS = frozenset({Action.DECLARE, Action.CONCEDE, Action.CARDS})


def round_of(contest: Contest, target: int) -> Round:
    """The present player's own board. No other turn is read in making it."""
    turn = contest.match.turns[contest.seat]
    puzzle = Puzzle(TELEVISION, contest.match.deal.tiles, target, fewest=0)
    return Round(puzzle, contest.context.clock, Progress(turn.moves, seconds=turn.seconds))


def last_step(round_: Round) -> Event:
    made = round_.history[-1]
    return Stepped(round_.entry(made), round_.tile(made.into))


class MatchBoard(ContestScreen, PlayScreen):
    """It gives no hints, and is saved at each step."""

    def __init__(self, contest: Contest, target: int) -> None:
        self.contest = contest
        self.turn = contest.match.turns[contest.seat]
        super().__init__(contest.context, round_of(contest, target))
        self.title = contest.title()
        self._lines = (contest.score(),) if contest.match.number > 1 else ()

    def view(self) -> View:
        view = super().view()
        if self.paused:
            return view
        actions = view.actions | _OWN_ACTIONS
        return view._replace(lines=self._lines, actions=actions, idle=view.idle | _NO_HELP)

    def risk(self, command: Command) -> Message | None:
        if command == Do(Action.CONCEDE):
            return Message("match.ask-concede")
        if isinstance(command, Do) and command.action in {*_NO_HELP, Action.NEXT, Action.LEVEL}:
            return None
        return super().risk(command)

    def handle(self, command: Command) -> Outcome | None:
        if command == Do(Action.NEXT):
            return self.contest.ask_to_skip()
        is_own = isinstance(command, Declare | DeclareWorking) or command in [
            *map(Do, _OWN_ACTIONS)
        ]
        if self.paused and is_own:
            return [refusal("play.resume-first")]
        before = self.turn.moves
        outcome = super().handle(command)
        self.note_progress()
        if self.turn.moves != before:
            self.contest.save()
        return outcome

    def actions(self) -> dict[Action, Callable[[], Outcome]]:
        def no_hints() -> Outcome:
            return [refusal("match.no-hints")]

        puzzle = self.round.puzzle
        return super().actions() | {
            Action.HINT: no_hints,
            Action.PLAN: no_hints,
            Action.SOLUTION: no_hints,
            Action.CARDS: lambda: [CardsRead(puzzle.tiles, puzzle.target)],
        }

    def save(self) -> bool:
        self.note_progress()
        return super().save()

    def note_progress(self) -> None:
        self.turn.moves = self.round.progress().moves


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
        command = command.working if isinstance(command, DeclareWorking) else command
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
        return [last_step(self.round), *self.contest.advance(self.contest)]

    def _concede(self) -> Outcome:
        self.turn.made = False
        return [Message("match.conceded"), *self.contest.advance(self.contest)]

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
