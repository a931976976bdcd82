"""Samples in, commands out. There are no devices or threads here: call it from one thread."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from reckon_voice.protocol.commands import Command
from reckon_voice.protocol.views import Kind, View
from reckon_voice.recognition.decoding.decoder import Decoders
from reckon_voice.recognition.decoding.ranking import Ranking
from reckon_voice.recognition.decoding.spoken_parser import SpokenParser
from reckon_voice.recognition.decoding.verdict import NOTHING, Verdict
from reckon_voice.recognition.follow_up import FollowUp
from reckon_voice.recognition.listen_mode import ListenMode
from reckon_voice.recognition.prompts import Cause, MicrophoneFault, Prompt
from reckon_voice.recognition.signal.dereverberation import Dereverberator
from reckon_voice.recognition.signal.microphone_check import MicrophoneCheck
from reckon_voice.recognition.signal.preprocess import SURELY_A_VOICE, Frame, Preprocessor
from reckon_voice.recognition.signal.samples import Samples, frames_in, power_ratio
from reckon_voice.recognition.taught.taught_voice import TaughtVoice
from reckon_voice.recognition.utterance import NEARER, QUIET, Utterance

_LEAD_IN = frames_in(0.45)  # kept from before the onset, for soft first sounds
_ONSET = 4  # voiced frames in a row; a click is shorter
_LINGERING = frames_in(0.35)  # the game's last word may still be reaching the microphone
_RISE = frames_in(0.2)  # from a word's first sound to its loudest
# Each second.
_BABBLE_FADE = power_ratio(-2)
_RING_FADE = power_ratio(-20)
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
    prompt: Prompt | None = None  # with no command: it was probably meant for the game
    cause: Cause | None = None  # with a prompt
    pause: float = 0.0  # seconds of quiet that were waited for


class Recogniser:
    def __init__(self, decoders: Decoders) -> None:
        """Recognisers that run one after another start sooner if they share `decoders`."""
        self._decoders = decoders
        self.taught: TaughtVoice | None = None
        self._preprocessor = Preprocessor()
        self._check = MicrophoneCheck()
        self._fault: MicrophoneFault | None = None  # waiting for the player to finish
        self._follow_up = FollowUp()
        self._dereverberator = Dereverberator()
        self._view = View(Kind.PAGE, "")
        self._mode = _PLAIN_MODE
        self._lead_in: deque[Frame] = deque(maxlen=2 * _LEAD_IN)
        self._voiced_run = 0
        self._utterance: Utterance | None = None
        self._babble = 0.0  # the fading peak power of talk that was not for us
        self._loudest = 0.0  # the same for this utterance, but for its latest sound
        self._ring = 0.0  # and for what the room still holds of the last one
        self._since_speaking = _LINGERING  # frames
        self._seconds = 0.0

    def expect(self, view: View, mode: ListenMode = _PLAIN_MODE) -> None:
        """Set what the next utterance may say. One that has begun keeps its own view."""
        self._view, self._mode = view, mode

    def overhear(self, block: Samples, rate: int) -> None:
        """Take every block sent to the speakers, silence too, so as to know its echo."""
        self._preprocessor.overhear(block, rate)

    def feed(
        self, block: Samples, rate: int, lag: float = 0
    ) -> list[Began | Heard | MicrophoneFault]:
        """Take a mono block that came from the microphone `lag` seconds ago."""
        self._seconds += len(block) / rate
        fade = _BABBLE_FADE ** (len(block) / rate)
        self._babble, self._loudest = fade * self._babble, fade * self._loudest
        self._ring *= _RING_FADE ** (len(block) / rate)
        frames = self._preprocessor.frames(block, rate)
        events: list[Began | Heard | MicrophoneFault] = [
            event for frame in frames for event in self._step(frame, lag)
        ]
        self._fault = self._check.take(block, rate, self._mode.talking_over) or self._fault
        if self._fault and not self._utterance:
            events.append(self._fault)
            self._fault = None
        return events

    def restart(self) -> None:
        """The microphone has been opened again, and may be another one."""
        self._check, self._fault = MicrophoneCheck(), None
        self._follow_up.expect_player()

    def _step(self, frame: Frame, lag: float) -> Iterator[Began | Heard]:
        is_unknown_echo = self._mode.talking_over and self._mode.through_reader
        self._since_speaking = 0 if is_unknown_echo else self._since_speaking + 1
        self._lead_in.append(frame)
        self._voiced_run = self._voiced_run + 1 if frame.voice > self._ring else 0
        if self._utterance is None:
            if self._voiced_run >= _ONSET and self._stands_out(frame):
                yield self._begin(list(self._lead_in)[_ONSET - self._voiced_run - _LEAD_IN :])
            return
        if len(self._lead_in) > _RISE:
            self._loudest = max(self._loudest, self._lead_in[-_RISE - 1].voice)
        if self._utterance.is_idle and len(self._lead_in) > _RISE:
            # Against its last word alone, the word after a soft "plus" would seem a nearer voice.
            if not self._utterance.ranking.mode.talking_over:  # that may be our own
                self._babble = max(self._babble, self._loudest)
            if frame.voice > NEARER * max(self._babble, self._loudest) > 0:
                rise = list(self._lead_in)[-_RISE:]
                yield self._end(self._utterance, self._utterance.abandon())
                yield self._begin(rise)
                return
        if verdict := self._utterance.add(frame, lag):
            yield self._end(self._utterance, verdict)
        elif self._is_echo_so_far(self._utterance):
            yield self._end(self._utterance, NOTHING)

    def _is_echo_so_far(self, utterance: Utterance) -> bool:
        """If it waited out its pause, the player's answer would be joined to it."""
        may_be = utterance.has_just_paused and utterance.ranking.mode.talking_over
        return may_be and self._preprocessor.own_voice.made(utterance.samples())

    def _stands_out(self, frame: Frame) -> bool:
        """A scrap of echo begins nothing. The ring after a reply is the hardest to subtract."""
        return frame.voice > frame.echo * (SURELY_A_VOICE if self._mode.speaking else 1)

    def _begin(self, lead_in: Iterable[Frame]) -> Began:
        mode = self._follow_up.mode_for(self._mode, self._seconds)
        parser = SpokenParser(self._decoders.language, self._view, mode)
        ranking = Ranking(parser, self._decoders.ranks)
        self._utterance = Utterance(
            ranking, self._decoders, self._dereverberator, self.taught, lead_in, self._babble
        )
        return Began(self._seconds)

    def _end(self, utterance: Utterance, verdict: Verdict) -> Heard:
        self._utterance = None
        self._lead_in.clear()
        self._voiced_run, self._loudest = 0, 0.0
        self._ring = QUIET * utterance.peak
        mode = utterance.ranking.mode
        samples = utterance.samples() if mode.recording and not mode.talking_over else None
        matters = verdict.words or verdict.prompt or samples is not None
        is_echo = matters and self._preprocessor.own_voice.made(utterance.samples())
        if verdict.command or is_echo or utterance.may_be_ours:
            self._babble = min(self._babble, utterance.babble)  # this was no talk after all
        if is_echo or self._is_our_last_word(utterance):
            verdict, samples = NOTHING, None
        verdict = self._follow_up.settle(verdict, utterance.ranking.parser, self._seconds)
        text, cause = utterance.text(verdict), verdict.prompt and utterance.cause()
        command, prompt = verdict.command, verdict.prompt
        return Heard(text, command, self._seconds, samples, prompt, cause, verdict.pause)

    def _is_our_last_word(self, utterance: Utterance) -> bool:
        """Whether it ended as a screen reader's voice died away. A player's "stop" may do that."""
        ended = self._since_speaking - utterance.quiet
        could_act = utterance.ranking.mode.only is None
        return could_act and ended < _LINGERING and not self._mode.speaking
