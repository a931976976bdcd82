"""One stretch of speech, from its first sound to the pause that settles it."""

from collections.abc import Iterable

import numpy as np

from .decoder import Decoder, pool
from .denoise import denoise
from .ear import Frame
from .judge import LONGEST_PAUSE, SHORTEST_PAUSE, Judge, Verdict
from .samples import HOP, Samples, frames_in

_QUIET = 10 ** (-27 / 10)  # of the loudest frame; breath and a room's ring lie below this
_LEVEL = 0.7  # the peak that the decoder is given; it hears loud speech best
_MOST_GAIN = 1000.0
_CLIPPED = 2.0  # a peak this far over full scale calls for a second hearing
_GAIN_AFTER = frames_in(0.3)  # speech to wait for before judging its level
_BATCH = frames_in(0.1)
_LONGEST = frames_in(9.0)  # no command takes longer
_NOISY = 10 ** (-27 / 10)  # the quietest frames' share of the loudest one's power
_TALK_WORDS = 3  # this many decoys, and it is no command


class Utterance:
    def __init__(self, judge: Judge, decoder: Decoder, lead_in: Iterable[Frame]) -> None:
        self.judge = judge
        self.decoder = decoder
        self._frames = list(lead_in)
        self._began = len(self._frames)
        self.peak = max(frame.voice for frame in self._frames)
        self._quiet = 0  # frames since the last voiced one
        self._sent = 0  # frames that the decoder has taken
        self._gain = 1.0
        self._verdict: Verdict | None = None  # on the words before the present pause
        self._is_talk = False

    def add(self, frame: Frame) -> Verdict | None:
        """The verdict, once this frame settles it."""
        self.peak = max(self.peak, frame.voice)
        voiced = frame.voice > _QUIET * self.peak
        self._quiet = 0 if voiced else self._quiet + 1
        if not self._is_talk:
            self._frames.append(frame)
            if voiced:
                self._verdict = None
            if self._verdict is None and self._decode():
                return self._verdict
        if self._verdict and self._quiet >= frames_in(self._verdict.pause):
            return self._verdict
        return None

    def _decode(self) -> bool:
        """Keep the decoder up with the speech. True if it hears an end that we cannot."""
        if self._quiet >= frames_in(SHORTEST_PAUSE):
            self._send()
            self._conclude()
        elif len(self._frames) - max(self._sent, self._began + _GAIN_AFTER) >= _BATCH:
            if self._send():
                self._conclude()
                return self._verdict is not None and self._verdict.pause <= LONGEST_PAUSE
            words = self.decoder.so_far()
            if len(self._frames) > _LONGEST or self._sounds_like_talk(words):
                self.decoder.finish()
                self._is_talk = True
                self._verdict = Verdict(words, None, LONGEST_PAUSE)
        return False

    def _send(self) -> bool:
        samples = np.concatenate([frame.samples for frame in self._frames[self._sent :]])
        if not self._sent:
            self._gain = _gain_for(samples)
        self._sent = len(self._frames)
        return self.decoder.take(samples * self._gain)

    def _conclude(self) -> None:
        """Vosk gives its last word only by ending, so more speech means starting over."""
        guesses = self.decoder.finish()
        self._sent = 0
        self._is_talk = self._sounds_like_talk(guesses[0].words)
        samples = np.concatenate([frame.samples for frame in self._frames])
        spoilt = _is_noisy(samples) or self._gain * np.abs(samples).max() > _CLIPPED
        if not self._is_talk and self.judge.is_in_doubt(guesses, spoilt):
            samples = denoise(samples)
            guesses = pool(guesses, self.decoder.study(samples * _gain_for(samples)))
        self._verdict = self.judge.verdict(guesses)

    def _sounds_like_talk(self, words: Iterable[str]) -> bool:
        return sum(word not in self.decoder.words for word in words) >= _TALK_WORDS


def _gain_for(samples: Samples) -> float:
    return _LEVEL / max(float(np.abs(samples).max()), _LEVEL / _MOST_GAIN)


def _is_noisy(samples: Samples) -> bool:
    powers = samples.reshape(-1, HOP).var(axis=1)
    return bool(np.quantile(powers, 0.2) > _NOISY * powers.max())
