"""Plays cases to a recogniser, as `hear` does, and says what came of each. There is one attempt."""

import multiprocessing
import time
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from benchmarks.voice.cases import Case
from reckon_voice.language.parsing.typed_form import typed_form
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Chain, Command, Correction, Do, Move, Numbers, Unsure
from reckon_voice.recognition.from_file import face_up_view, hear, utterances
from reckon_voice.recognition.prompts import Prompt
from reckon_voice.recognition.recogniser import Heard
from reckon_voice.recognition.signal.samples import RATE

BLOCK = RATE // 50
SOUNDING = 0.03  # of the peak; the last such sample ends the last word
_WORK = []
RESULTS = ("right", "asked", "missed", "wrong")


class Outcome(NamedTuple):
    case: Case
    command: Command | None
    prompt: Prompt | None = None
    wait: float = np.nan  # seconds from the last word to the decision, computing included

    @property
    def typed(self) -> str | None:
        if isinstance(self.command, Numbers):
            return "".join(map(str, self.command.values))
        return self.command and (typed_form(self.command) or repr(self.command))

    @property
    def result(self) -> str:
        """A wrong action is any other command, even one that the game would refuse."""
        if isinstance(self.command, Unsure) or self.prompt not in (None, Prompt.MISSED):
            return "asked"
        if self.command is None:
            return "missed"
        return "right" if self.typed == self.case.wanted else "wrong"


def is_step_or_undo(command: Command | None) -> bool:
    if isinstance(command, Move):
        return command.second is not None
    return isinstance(command, Chain | Correction) or command in (Do(Action.UNDO), Do(Action.OOPS))


def view_of(case: Case):
    if case.tiles:
        return face_up_view(case.tiles)
    return face_up_view(())._replace(board=None, numbers=range(1, 1_000_000))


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


def play(new_recogniser: Callable, case: Case) -> Outcome:
    timed, level = Timed(new_recogniser()), np.abs(case.samples)
    heard = hear(timed, _blocks(case), RATE, view_of(case))
    ended = np.flatnonzero(level >= SOUNDING * level.max()).max() / RATE
    wait = timed.decided - ended if heard.command else np.nan
    return Outcome(case, heard.command, heard.prompt, wait)


def overhear(new_recogniser: Callable, case: Case) -> list[Heard]:
    """Everything that comes of a recording, and not only its first command."""
    recogniser = new_recogniser()
    recogniser.expect(view_of(case))
    return list(utterances(recogniser, _blocks(case), RATE))


def on_every_core(work: Callable, items: list) -> list:
    """A model cannot be sent to another process, so the work reaches each one by a fork."""
    _WORK[:] = [work]
    with multiprocessing.get_context("fork").Pool() as pool:
        return pool.map(_do, items, chunksize=20)


def _do(item):
    return _WORK[0](item)


def _blocks(case: Case):
    return (case.samples[at : at + BLOCK] for at in range(0, len(case.samples), BLOCK))
