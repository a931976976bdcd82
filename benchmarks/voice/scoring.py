"""Plays cases to a recogniser, as `hear` does, and counts what came of them."""

import time
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from benchmarks.voice.cases import Case
from reckon_voice.language.en.numbers import spoken_forms
from reckon_voice.language.parser import typed_form
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Do, Move, Unsure
from reckon_voice.recognition.grammar import TWINS
from reckon_voice.recognition.recogniser import Heard
from reckon_voice.recognition.recording import face_up_view, hear
from reckon_voice.recognition.samples import RATE

BLOCK = RATE // 50
SOUNDING = 0.03  # of the peak; the last such sample ends the last word
DRASTIC = (Do(Action.UNDO), Do(Action.OOPS), Do(Action.PEEK), Do(Action.QUIT))


class Outcome(NamedTuple):
    case: Case
    command: Command | None
    wait: float  # seconds from the last word to the decision, computing included

    @property
    def typed(self) -> str | None:
        return typed_form(self.command) if self.command else None

    @property
    def asked(self) -> bool:
        """On a board with a pair such as 15 and 50, it asked which and offered the right one."""
        names = {spoken_forms(tile)[0] for tile in self.case.tiles}
        paired = any(TWINS.get(word) in names for word in names & {*self.case.said.split()})
        options = self.command.options if isinstance(self.command, Unsure) else ()
        return paired and self.case.wanted in map(typed_form, options)

    @property
    def right(self) -> bool:
        return self.typed == self.case.wanted or self.asked

    @property
    def wrong(self) -> bool:
        return self.typed not in (None, self.case.wanted)

    @property
    def drastic(self) -> bool:
        is_step = isinstance(self.command, Move) and self.command.second is not None
        return is_step or self.command in DRASTIC

    @property
    def bent(self) -> bool:
        """It named only tiles that are on the board."""
        numbers = [int(word) for word in (self.typed or "").split() if word.isdigit()]
        return bool(numbers) and all(number in self.case.tiles for number in numbers)


class Timed:
    """Keeps the clock of live play, where a block waits until the one before it is done."""

    def __init__(self, recogniser):
        self._recogniser = recogniser
        self.expect = recogniser.expect
        self._arrived = self._done = self.decided = 0.0

    def feed(self, block, rate):
        start = time.process_time()
        events = self._recogniser.feed(block, rate)
        self._arrived += len(block) / rate
        self._done = max(self._done, self._arrived) + time.process_time() - start
        if any(isinstance(event, Heard) and event.command for event in events):
            self.decided = self._done
        return events


def play(new_recogniser: Callable, cases: Iterable[Case]) -> list[Outcome]:
    return [_play(new_recogniser(), case) for case in sorted(cases, key=lambda case: case.tiles)]


def _play(recogniser, case: Case) -> Outcome:
    timed, samples = Timed(recogniser), case.samples
    blocks = (samples[at : at + BLOCK] for at in range(0, len(samples), BLOCK))
    heard = hear(timed, blocks, RATE, face_up_view(case.tiles))
    ended = np.flatnonzero(np.abs(samples) >= SOUNDING * np.abs(samples).max())[-1] / RATE
    return Outcome(case, heard.command, timed.decided - ended if heard.command else np.nan)
