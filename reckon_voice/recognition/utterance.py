"""One stretch of speech, from its first sound to the pause that settles it."""

from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np

from reckon_voice.language.moves import Words
from reckon_voice.protocol.commands import Move
from reckon_voice.recognition.decoder import Decoder
from reckon_voice.recognition.denoise import denoise
from reckon_voice.recognition.preprocess import Frame
from reckon_voice.recognition.ranking import (
    AFTER_NOISE,
    LONG_PAUSE,
    SHORTEST_PAUSE,
    Ranking,
    Verdict,
)
from reckon_voice.recognition.samples import HOP, Samples, frames_in, power_ratio, silence

# Powers, against the utterance's loudest frame.
_QUIET = power_ratio(-27)  # breath and a room's ring lie below this
_NOISY = power_ratio(-27)  # a noise floor above this costs accuracy
_LOUD_NOISE = power_ratio(-22)  # and above this, even a confident first hearing may be wrong
_HIDING = power_ratio(-23)  # our own sound could cover a last word
_FADED = power_ratio(-35)  # talk this faint, or this long ago, hides nothing
NEARER = power_ratio(12)  # a voice this much louder is someone closer

_GHOST = power_ratio(-16)  # of the echo removed; anything fainter is what is left of it

_LEVEL = 0.7  # the peak that the decoder is given; it hears loud speech best
_MOST_GAIN = 1000.0
_CLIPPED = 1.5  # speech that swells this far past full scale is sent again, softer

_RUN_UP = frames_in(0.3)  # with less before the first word, the decoder drops it
_GAIN_AFTER = frames_in(0.3)  # speech to wait for before judging its level
_BATCH = frames_in(0.1)
_PAUSE = frames_in(SHORTEST_PAUSE)
_LAST_SOUND = frames_in(0.1)  # a soft consonant may last this long after the voice
_VOSK_ENDPOINT = frames_in(0.9)  # any sooner, and it has found a pause that we know of
_LONGEST = frames_in(9.0)  # no command takes longer
_TALK_WORDS = 3  # this many decoys, and it is no command

NOTHING = Verdict((), None, AFTER_NOISE)


class Utterance:
    def __init__(
        self, ranking: Ranking, decoder: Decoder, lead_in: Iterable[Frame], murmur: float
    ) -> None:
        """`murmur` is the peak power of any talk that is going on behind it."""
        self.ranking = ranking
        self._decoder = decoder
        self._murmur = murmur
        self._frames = list(lead_in)
        self._missing = max(_RUN_UP - len(self._frames), 0) * HOP  # samples of run-up
        self._began = len(self._frames)  # or began again, after a pause
        self._peak = max(frame.voice for frame in self._frames)
        self.quiet = 0  # frames since the last voiced one
        self._sent = 0  # frames that the decoder has taken
        self._gain = 1.0
        self._words: Words = ()  # so far
        self._verdict: Verdict | None = None  # on the words before the present pause
        self._is_talk = False  # so no more of it is kept or decoded

    @property
    def is_idle(self) -> bool:
        """Whether it shows no sign of being a command, and so may give way to a nearer voice."""
        if self._verdict:
            return self._verdict.command is None and self._verdict.pause <= LONG_PAUSE
        return self.ranking.mode.talking_over or self._decoys() > 0

    def add(self, frame: Frame) -> Verdict | None:
        """The verdict, once this frame settles it."""
        if frame.echo_moved:  # until it was found again, it passed for a voice
            self._verdict, self._is_talk = self.abandon(), True
        self._peak = max(self._peak, frame.voice)
        voiced = frame.voice > max(_QUIET * self._peak, self._background())
        self.quiet = 0 if voiced else self.quiet + 1
        if not self._is_talk:
            self._frames.append(frame)
            if voiced and self._verdict:
                self._verdict, self._began = None, len(self._frames)
            if self._verdict is None:
                self._keep_up()
        if self._verdict and self.quiet >= frames_in(self._verdict.pause):
            return self._checked(self._verdict)
        return None

    def abandon(self) -> Verdict:
        if self._sent:
            self._decoder.finish()
            self._sent = 0
        return NOTHING

    def text(self, verdict: Verdict) -> str:
        """Words to show. Decoys say little of what was really said, so they become dots."""
        if verdict.command is None and self.ranking.mode.talking_over:
            return ""
        words = [word if word in self._decoder.words else "..." for word in verdict.words]
        repeats = zip(words, ["", *words], strict=False)
        return " ".join(word for word, before in repeats if not word == before == "...")

    def samples(self) -> Samples:
        samples = np.concatenate([frame.samples for frame in self._frames])
        if self._background() and self.quiet > _LAST_SOUND:
            samples[(_LAST_SOUND - self.quiet) * HOP :] = 0  # other people's words
        return samples

    def _background(self) -> float:
        return self._murmur if self._peak > NEARER * self._murmur else 0.0

    def _keep_up(self) -> None:
        """Decode the speech as it comes, so that little is left to do when it ends."""
        if self.quiet >= _PAUSE:
            self._send()
            self._conclude()
        elif len(self._frames) - max(self._sent, self._began + _GAIN_AFTER) >= _BATCH:
            if self._send() and len(self._frames) - self._began > _VOSK_ENDPOINT:
                # The words have ended, though some noise has not.
                self._conclude()
                self.quiet = frames_in(LONG_PAUSE)
                return
            self._words = self._decoder.so_far()
            if len(self._frames) > _LONGEST or self._decoys() >= _TALK_WORDS:
                self._conclude()
                self._verdict, self._is_talk = Verdict(self._words, None, LONG_PAUSE), True

    def _send(self) -> bool:
        samples = self.samples()
        if self._gain * np.abs(samples).max() > _CLIPPED:
            self.abandon()
        if not self._sent:
            self._gain = _gain_for(samples)
            self._decoder.take(silence(self._missing))
        fresh, self._sent = samples[self._sent * HOP :], len(self._frames)
        return self._decoder.take(fresh * self._gain)

    def _conclude(self) -> None:
        """Vosk gives its last word only by ending, so more speech means starting over."""
        guesses = self._decoder.finish()
        self._sent, self._words = 0, guesses[0].words
        self._is_talk = self._decoys() >= _TALK_WORDS or len(self._frames) > _LONGEST
        if self._is_talk:
            self._verdict = Verdict(self._words, None, LONG_PAUSE)
            return
        samples = self.samples()
        hearings, floor = [guesses], _noise_floor(samples)
        in_noise = floor > _LOUD_NOISE
        is_risky = in_noise and self.ranking.mode.only is None and bool(self._words)
        if is_risky or self.ranking.is_in_doubt(guesses, floor > _NOISY):
            hearings.append(self._decoder.study(self._presented(denoise(samples))))
        lead = partial(self._decoder.lead, self._presented(samples))
        self._verdict = self.ranking.verdict(hearings, lead, in_noise)

    def _presented(self, samples: Samples) -> Samples:
        return np.pad(samples * _gain_for(samples), (self._missing, 0))

    def _decoys(self) -> int:
        return sum(word not in self._decoder.words for word in self._words)

    def _checked(self, verdict: Verdict) -> Verdict:
        """Act on nothing that another sound may have made, or cut short."""
        if _is_ghost(self._frames):
            return NOTHING
        hidden = np.mean([frame.hidden for frame in self._frames[-self.quiet :]])
        if hidden > _HIDING * self._peak and self.ranking.mode.only is None:
            return verdict._replace(command=None)
        is_in_talk = self._background() > _FADED * self._peak
        if is_in_talk and isinstance(verdict.command, Move) and not verdict.command.first:
            return verdict._replace(command=None)  # its start may be lost in the talk
        return verdict


def _gain_for(samples: Samples) -> float:
    return _LEVEL / max(float(np.abs(samples).max()), _LEVEL / _MOST_GAIN)


def _noise_floor(samples: Samples) -> float:
    """The power of the quiet frames, against the loudest."""
    powers = samples.reshape(-1, HOP).var(axis=1)
    return float(np.quantile(powers, 0.2) / (powers.max() + 1e-20))


def _is_ghost(frames: Sequence[Frame]) -> bool:
    return max(frame.voice for frame in frames) < _GHOST * max(frame.echo for frame in frames)
