"""Samples in, commands out. There are no devices or threads here: call it from one thread."""

from collections import deque
from typing import Any, NamedTuple

from ..protocol.commands import Command
from ..protocol.views import Kind, View
from . import grammar
from .attention import WAKE_WORD, Attention
from .decoder import Decoders
from .ear import Ear, Frame
from .judge import Judge
from .samples import Samples, frames_in
from .utterance import Utterance

__all__ = ["WAKE_WORD", "Attention", "Began", "Heard", "Listener"]

_LEAD_IN = frames_in(0.45)  # kept from before the onset, for soft first sounds
_ONSET = 4  # voiced frames in a row; a click is shorter
_PLAIN_ATTENTION = Attention()


class Began(NamedTuple):
    """Someone started to speak, and will be judged by the view in force now."""

    at: float = 0.0  # seconds of audio fed


class Heard(NamedTuple):
    """Exactly one follows each Began."""

    text: str  # empty for noise and for the game's own sound
    command: Command | None  # None: ignored
    at: float


class Listener:
    def __init__(self, model: Any) -> None:
        self._decoders = Decoders(model)
        self._ear = Ear()
        self._view = View(Kind.PAGE, "")
        self._attention = _PLAIN_ATTENTION
        self._lead_in: deque[Frame] = deque(maxlen=_LEAD_IN)
        self._voiced_run = 0
        self._utterance: Utterance | None = None
        self._seconds = 0.0

    def expect(self, view: View, attention: Attention = _PLAIN_ATTENTION) -> None:
        """Set what the next utterance may say. One that has begun keeps its own view."""
        self._view, self._attention = view, attention

    def overhear(self, block: Samples, rate: int) -> None:
        """Take every block sent to the speakers, silence too, so as to know its echo."""
        self._ear.overhear(block, rate)

    def feed(self, block: Samples, rate: int) -> list[Began | Heard]:
        """Take a mono block from the microphone."""
        self._seconds += len(block) / rate
        events = [self._step(frame) for frame in self._ear.frames(block, rate)]
        return [event for event in events if event is not None]

    def _step(self, frame: Frame) -> Began | Heard | None:
        if self._utterance is None:
            return self._await_onset(frame)
        verdict = self._utterance.add(frame)
        if verdict is None:
            return None
        self.last = self._utterance
        self._utterance = None
        return Heard(" ".join(verdict.words), verdict.command, self._seconds)

    def _await_onset(self, frame: Frame) -> Began | None:
        self._lead_in.append(frame)
        self._voiced_run = self._voiced_run + 1 if frame.voice else 0
        if self._voiced_run < _ONSET:
            return None
        decoder = self._decoders.get(grammar.phrases(self._view, self._attention))
        self._utterance = Utterance(Judge(self._view, self._attention), decoder, self._lead_in)
        self._lead_in.clear()
        self._voiced_run = 0
        return Began(self._seconds)
