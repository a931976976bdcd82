"""Scratch paper, against the clock."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from reckon_voice.game.match import NOTHING
from reckon_voice.game.position import IllegalMoveError
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Chain, Command, Declare, DeclareWorking, Move
from reckon_voice.protocol.effects import PlaySound
from reckon_voice.protocol.events import Advice, Cued, Dealt, Detail, Event, refusal
from reckon_voice.protocol.sounds import Sound
from reckon_voice.protocol.views import ClockReading, View
from reckon_voice.session.menus.overlays import StandingQuestion
from reckon_voice.session.screen import Forward, Outcome, Replace, Screen
from reckon_voice.session.television.contest import Contest
from reckon_voice.session.television.contestants import clocks_line
from reckon_voice.session.television.declaring import (
    DeclareMenu,
    ask_to_declare,
    declare_result,
    worked_out,
)
from reckon_voice.session.television.match_board import MatchBoard, last_step

_HURRY_SECONDS = 5
_WARNING_SECONDS = 10
# A screen reader does not say when it has finished, so it gets this long to read the deal.
_READING_SECONDS = 6
_MICROPHONE_SECONDS = 30  # the longest that the clock waits for it to start
_UTTERANCE_SECONDS = 12  # the longest that the bell waits, so as not to drown the player's words
_LISTENING_SECONDS = 0.1


class ThinkingScreen(MatchBoard):
    """Once the clock has started, only a pause stops it, and a pause takes the cards away."""

    def __init__(self, contest: Contest) -> None:
        super().__init__(contest, contest.match.deal.target)
        self._is_resumed = self.turn.clock is not None or bool(self.turn.moves or self.turn.seconds)
        self.limit = contest.clock()
        self._sounded: int | None = None  # the seconds that were left at the last tick
        self._dealt_at: float | None = None  # when the talking first ended
        self._starts_at: float | None = None
        # After a launch the deal gets its time again. Leaving and coming back earns none.
        if self._is_resumed and self.context.is_under_way:
            self.round.start_clock()

    def guard(self) -> Callable[[], bool] | None:
        return None if self.paused else self.contest.guard()

    def stops_clock(self, over: Sequence[Screen], is_resting: bool) -> bool:
        return self.paused if self.limit else super().stops_clock(over, is_resting)

    def buttons(self) -> list[Action]:
        own = [Action.DECLARE, Action.UNDO, Action.CARDS, Action.DISTANCE]
        return [*own, Action.LEVEL, Action.MORE]

    def announce(self, view: View, detail: Detail) -> list[Event]:
        """What is added goes before the deal, since the clock starts when the talking ends."""
        told, match = super().announce(view, detail), self.contest.match
        if not (told and isinstance(told[0], Dealt)):
            return told
        if self._is_resumed and self.limit:
            return [message("match.clock-runs", seconds=ceil(self._left)), *told]
        if match.number > 1:
            return told
        how = self.context.preferences.manner.message("match.declare-by")
        if clocks := clocks_line(self.context, match):
            return [clocks, Advice(how), *told]
        name = "match.how-timed" if self.limit else "match.how"
        return [Advice(message(name, seconds=self._left, how=how)), *told]

    def risk(self, command: Command) -> Message | None:
        if isinstance(command, Declare):
            round_ = self.round
            return ask_to_declare(command.value, round_.puzzle.target, round_.position.values)
        return super().risk(command)

    def before(self, command: Command) -> Outcome | None:
        self.round.start_clock()
        return super().before(command)

    def handle(self, command: Command) -> Outcome | None:
        if self.paused:
            return super().handle(command)
        match command:
            case Declare(number):
                return self.contest.declare_or_ask(number, partial(self._declare, number))
            case DeclareWorking(working):
                try:
                    return declare_result(self.contest, worked_out(self.round, working))
                except IllegalMoveError as error:
                    return [refusal(error.message)]
            case Chain() | Move() if self._is_late(command):
                return [*self._ring(), Forward(command)]
        return super().handle(command)

    def actions(self) -> dict[Action, Callable[[], Outcome]]:
        actions = super().actions()
        actions[Action.DECLARE] = lambda: self._open(DeclareMenu(self.contest, board=self))
        actions[Action.CONCEDE] = lambda: self._declare(NOTHING)
        if self.limit:
            actions[Action.TIME] = lambda: [message("match.time-left", seconds=ceil(self._left))]
        return actions

    def solved(self) -> Outcome:
        return [last_step(self.round), *self._declare(self.round.puzzle.target)]

    def note_progress(self) -> None:
        if self.turn.declared is None:  # or a working may have taken the scratch steps' place
            super().note_progress()
        self.turn.seconds = self.round.seconds

    def _declare(self, number: int) -> Outcome:
        self.note_progress()
        return self.contest.declare(number, number in self.round.position.values)

    def _open(self, menu: DeclareMenu) -> Outcome:
        if isinstance(question := self.unanswered, StandingQuestion):
            self.unanswered = None
            question.stand_on(menu)
        return [Replace(menu)]

    # The clock

    @property
    def _left(self) -> float:
        return max(0.0, (self.limit or 0) - self.round.seconds)

    def _is_late(self, command: Move | Chain) -> bool:
        """A whole step whose utterance the bell has been waiting for."""
        is_whole = isinstance(command, Chain) or command.second is not None
        return is_whole and bool(self.limit) and not (self._left or self.context.is_thinking)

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
        overtime = self.round.seconds - self.limit
        if self.context.is_player_speaking and 0 <= overtime < _UTTERANCE_SECONDS:
            return _LISTENING_SECONDS
        return 0 if self._sounded is None else max(0, self._left - (self._sounded - 1))

    def tick(self) -> Outcome:
        self.round.start_clock()
        before, left = self._sounded, ceil(self._left)
        self._sounded = left
        if not left:
            return self._ring()
        self.save()  # so that a crash gives no time back
        told: Outcome = [PlaySound(Sound.HURRY if left <= _HURRY_SECONDS else Sound.TICK)]
        if before and left <= _WARNING_SECONDS < before and not self.context.preferences.sounds:
            told.append(message("match.time-left", seconds=left))
        return told

    def _ring(self) -> Outcome:
        return [Cued(None, Sound.TIME_UP), *self._open(DeclareMenu(self.contest, is_time_up=True))]
