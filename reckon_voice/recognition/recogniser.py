"""Samples in, commands out. There are no devices or threads here: call it from one thread."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from reckon_voice.protocol.commands import Command
from reckon_voice.protocol.views import Kind, View
from reckon_voice.recognition import grammar
from reckon_voice.recognition.decoder import Decoders
from reckon_voice.recognition.listen_mode import WAKE_WORD, ListenMode
from reckon_voice.recognition.preprocess import Frame, Preprocessor
from reckon_voice.recognition.ranking import Ranking, TaughtVoice, Verdict
from reckon_voice.recognition.samples import FRAME_SECONDS, Samples, frames_in, power_ratio
from reckon_voice.recognition.utterance import NEARER, NOTHING, Utterance

__all__ = ["WAKE_WORD", "Began", "Heard", "ListenMode", "Recogniser"]

_LEAD_IN = frames_in(0.45)  # kept from before the onset, for soft first sounds
_ONSET = 4  # voiced frames in a row; a click is shorter
_LINGERING = frames_in(0.35)  # the game's last word may still be reaching the microphone
_RISE = frames_in(0.2)  # from a word's first sound to its loudest
_MURMUR_FADE = power_ratio(-2 * FRAME_SECONDS)
_PLAIN_MODE = ListenMode()


class Began(NamedTuple):
    """Someone started to speak, and will be judged by the view in force now."""

    at: float = 0.0  # seconds of audio fed


class Heard(NamedTuple):
    """Exactly one follows each Began."""

    text: str  # empty for noise and for the game's own sound
    command: Command | None  # None: ignored
    at: float
    samples: Samples | None = None  # only while the mode is `recording`


class Recogniser:
    def __init__(self, model: Any, decoders: Decoders | None = None) -> None:
        """Recognisers that run one after another start sooner if they share `decoders`."""
        self._decoders = decoders or Decoders(model)
        self.taught: TaughtVoice | None = None
        self._preprocessor = Preprocessor()
        self._view = View(Kind.PAGE, "")
        self._mode = _PLAIN_MODE
        self._lead_in: deque[Frame] = deque(maxlen=_LEAD_IN)
        self._voiced_run = 0
        self._utterance: Utterance | None = None
        self._murmur = 0.0  # the fading peak power of talk that was not for us
        self._murmur_is_ours = False
        self._since_speaking = _LINGERING  # frames
        self._seconds = 0.0

    def expect(self, view: View, mode: ListenMode = _PLAIN_MODE) -> None:
        """Set what the next utterance may say. One that has begun keeps its own view."""
        self._view, self._mode = view, mode

    def overhear(self, block: Samples, rate: int) -> None:
        """Take every block sent to the speakers, silence too, so as to know its echo."""
        self._preprocessor.overhear(block, rate)

    def feed(self, block: Samples, rate: int) -> list[Began | Heard]:
        """Take a mono block from the microphone."""
        self._seconds += len(block) / rate
        return [
            event for frame in self._preprocessor.frames(block, rate) for event in self._step(frame)
        ]

    def _step(self, frame: Frame) -> Iterator[Began | Heard]:
        self._since_speaking = 0 if self._mode.talking_over else self._since_speaking + 1
        self._lead_in.append(frame)
        self._voiced_run = self._voiced_run + 1 if frame.voice else 0
        self._murmur *= _MURMUR_FADE
        if self._utterance is None:
            if self._voiced_run >= _ONSET:
                yield self._begin(self._lead_in)
            return
        if self._utterance.is_idle and len(self._lead_in) > _RISE:
            self._murmur = max(self._murmur, *[f.voice for f in self._lead_in][:-_RISE])
            self._murmur_is_ours = self._utterance.ranking.mode.talking_over
            if frame.voice > NEARER * self._murmur > 0:
                rise = list(self._lead_in)[-_RISE:]
                yield self._end(self._utterance, self._utterance.abandon())
                yield self._begin(rise)
                return
        if verdict := self._utterance.add(frame):
            yield self._end(self._utterance, verdict)

    def _begin(self, lead_in: Iterable[Frame]) -> Began:
        if self._murmur_is_ours and not self._mode.talking_over:
            self._murmur = 0.0  # it was the game's echo, which has ended
        decoder = self._decoders.get(grammar.phrases(self._view, self._mode))
        ranking = Ranking(self._view, self._mode)
        self._utterance = Utterance(ranking, decoder, lead_in, self._murmur)
        return Began(self._seconds)

    def _end(self, utterance: Utterance, verdict: Verdict) -> Heard:
        self._utterance = None
        self._lead_in.clear()
        self._voiced_run = 0
        mode = utterance.ranking.mode
        samples = utterance.samples() if mode.recording and not mode.talking_over else None
        matters = verdict.command or samples is not None
        is_echo = matters and self._preprocessor.own_voice.made(utterance.samples())
        if is_echo or self._is_our_last_word(utterance):
            verdict, samples = NOTHING, None
        return Heard(utterance.text(verdict), verdict.command, self._seconds, samples)

    def _is_our_last_word(self, utterance: Utterance) -> bool:
        """Whether it ended as the game's voice died away. A player's "stop" may do that."""
        ended = self._since_speaking - utterance.quiet
        could_act = utterance.ranking.mode.only is None
        return could_act and ended < _LINGERING and not self._mode.speaking
