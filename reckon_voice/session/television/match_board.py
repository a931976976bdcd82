"""The two boards of a television round: one to think on, and one to show the working on."""

from collections.abc import Callable
from math import ceil

from reckon_voice.game.levels import TELEVISION
from reckon_voice.game.match import NOTHING
from reckon_voice.game.puzzle import Puzzle
from reckon_voice.game.round import Progress, Round
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Chain, Command, Declare, Do, Move
from reckon_voice.protocol.effects import PlaySound
from reckon_voice.protocol.events import Advice, Cued, Dealt, Detail, Event, Stepped, refusal
from reckon_voice.protocol.sounds import Sound
from reckon_voice.protocol.views import ClockReading, View
from reckon_voice.session.play.play_screen import PlayScreen
from reckon_voice.session.screen import Outcome, Push, Replace
from reckon_voice.session.television.contest import Contest, ContestScreen
from reckon_voice.session.television.declaring import DeclareMenu, ask_to_declare

_NO_HELP = frozenset({Action.HINT, Action.SOLUTION, Action.REVIEW, Action.SHARE})
_HURRY_SECONDS = 5
_WARNING_SECONDS = 10
# A screen reader does not say when it has finished, so it gets this long to read the deal.
_READING_SECONDS = 6
_MICROPHONE_SECONDS = 30  # the longest that the clock waits for it to start


class MatchBoard(ContestScreen, PlayScreen):
    """It gives no hints, and is saved at each step."""

    def __init__(self, contest: Contest, target: int) -> None:
        self.contest = contest
        self.turn = turn = contest.match.turns[contest.seat]
        puzzle = Puzzle(TELEVISION, contest.match.deal.tiles, target, fewest=0)
        progress = Progress(turn.moves, seconds=turn.seconds)
        super().__init__(contest.context, Round(puzzle, contest.context.clock, progress))
        self.title = contest.title()
        self._lines = (contest.score(),) if contest.match.number > 1 else ()

    def view(self) -> View:
        view = super().view()
        if self.paused:
            return view
        actions = view.actions | {Action.DECLARE, Action.CONCEDE}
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
        if self.paused and isinstance(command, Declare):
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

        return super().actions() | {Action.HINT: no_hints, Action.SOLUTION: no_hints}

    def save(self) -> bool:
        self.note_progress()
        return super().save()

    def note_progress(self) -> None:
        self.turn.moves = self.round.progress().moves

    def last_step(self) -> Event:
        made = self.round.history[-1]
        return Stepped(self.round.entry(made), self.round.tile(made.into))


class ThinkingScreen(MatchBoard):
    """Scratch paper, against the clock."""

    def __init__(self, contest: Contest) -> None:
        super().__init__(contest, contest.match.deal.target)
        self._is_resumed = bool(self.turn.moves)
        self._sounded: int | None = None  # the seconds that were left at the last tick
        self._dealt_at: float | None = None  # when the talking first ended
        self._starts_at: float | None = None

    @property
    def limit(self) -> int | None:
        return self.contest.match.clock_for(self.context.preferences.scanning)

    def buttons(self) -> list[Action]:
        return [Action.DECLARE, Action.UNDO, Action.DISTANCE, Action.LEVEL, Action.MORE]

    def announce(self, view: View, detail: Detail) -> list[Event]:
        told = super().announce(view, detail)
        if told and isinstance(told[0], Dealt) and self.contest.match.number == 1:
            # Before the deal, since the clock starts when the talking ends.
            name = "match.how-timed" if self.limit else "match.how"
            how = self.context.preferences.manner.message("match.declare-by")
            told.insert(0, Advice(message(name, seconds=self._left, how=how)))
        return told

    def risk(self, command: Command) -> Message | None:
        if isinstance(command, Declare):
            return ask_to_declare(command.value, self.round.position.values)
        return super().risk(command)

    def handle(self, command: Command) -> Outcome | None:
        if isinstance(command, Declare) and not self.paused:
            return self._declare(command.value)
        return super().handle(command)

    def actions(self) -> dict[Action, Callable[[], Outcome]]:
        actions, values = super().actions(), self.round.position.values
        actions[Action.DECLARE] = lambda: [Push(DeclareMenu(self.contest, values))]
        actions[Action.CONCEDE] = lambda: self._declare(NOTHING)
        if self.limit:
            actions[Action.TIME] = lambda: [message("match.time-left", seconds=ceil(self._left))]
        return actions

    def solved(self) -> Outcome:
        return [self.last_step(), *self._declare(self.round.puzzle.target)]

    def note_progress(self) -> None:
        super().note_progress()
        self.turn.seconds = self.round.seconds

    def _declare(self, number: int) -> Outcome:
        self.note_progress()
        return self.contest.declare(number, number in self.round.position.values)

    # The clock

    @property
    def _left(self) -> float:
        return max(0.0, (self.limit or 0) - self.round.seconds)

    def clock(self) -> ClockReading | None:
        return ClockReading(self._left, self.round.is_timing, True) if self.limit else None

    def speech_ended(self) -> None:
        preferences = self.context.preferences
        if self._dealt_at is None:
            self._dealt_at = self.round.watch.now()
        if self.context.is_microphone_starting:
            self._starts_at = self._dealt_at + _MICROPHONE_SECONDS
        elif preferences.speech == "off" and preferences.has_reader:
            # The first round's deal comes after a line of advice.
            seconds = _READING_SECONDS * (1.5 if self.contest.match.number == 1 else 1)
            self._starts_at = self._dealt_at + seconds
        else:
            super().speech_ended()

    def seconds_to_tick(self) -> float | None:
        if not self.limit or self.round.watch.frozen:
            return None
        if not self.round.is_timing:
            return self._starts_at and max(0, self._starts_at - self.round.watch.now())
        return 0 if self._sounded is None else max(0, self._left - (self._sounded - 1))

    def tick(self) -> Outcome:
        self.round.start_clock()
        before, left = self._sounded, ceil(self._left)
        self._sounded = left
        if not left:
            self.note_progress()
            menu = DeclareMenu(self.contest, self.round.position.values, is_time_up=True)
            return [Cued(None, Sound.TIME_UP), Replace(menu)]
        told: Outcome = [PlaySound(Sound.HURRY if left <= _HURRY_SECONDS else Sound.TICK)]
        if before and left <= _WARNING_SECONDS < before and not self.context.preferences.sounds:
            told.append(message("match.time-left", seconds=left))
        return told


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
        return [self.last_step(), *self.contest.advance(self.contest)]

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
