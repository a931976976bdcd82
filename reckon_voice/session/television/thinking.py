"""The board as scratch paper, against the clock."""

from collections.abc import Callable
from math import ceil

from reckon_voice.game.match import NOTHING
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Declare
from reckon_voice.protocol.effects import PlaySound
from reckon_voice.protocol.events import Advice, Cued, Dealt, Detail, Event
from reckon_voice.protocol.sounds import Sound
from reckon_voice.protocol.views import ClockReading, View
from reckon_voice.session.screen import Outcome, Push, Replace
from reckon_voice.session.television.contest import Contest
from reckon_voice.session.television.declaring import DeclareMenu, ask_to_declare
from reckon_voice.session.television.match_board import MatchBoard

_HURRY_SECONDS = 5
_WARNING_SECONDS = 10
# A screen reader does not say when it has finished, so it gets this long to read the deal.
_READING_SECONDS = 6


class ThinkingScreen(MatchBoard):
    def __init__(self, contest: Contest) -> None:
        super().__init__(contest, contest.match.deal.target)
        self._is_resumed = bool(self.turn.moves)
        self._sounded: int | None = None  # the seconds that were left at the last tick
        self._read_by: float | None = None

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
        if preferences.speech != "off" or not preferences.has_reader:
            super().speech_ended()
        elif self._read_by is None:
            # The first round's deal comes after a line of advice.
            seconds = _READING_SECONDS * (1.5 if self.contest.match.number == 1 else 1)
            self._read_by = self.round.watch.now() + seconds

    def seconds_to_tick(self) -> float | None:
        if not self.limit or self.round.watch.frozen:
            return None
        if not self.round.is_timing:
            return self._read_by and max(0, self._read_by - self.round.watch.now())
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
