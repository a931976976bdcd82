"""Pieces of sound, and a cache of them."""

from collections import OrderedDict
from dataclasses import dataclass

from reckon_voice.audio.options import Samples

CACHE_BYTES = 5_000_000  # about a minute of speech
ONSET = 0.01  # a clip starts at its first sample this loud
TAIL = 0.002  # and ends at its last this loud, since words fade more slowly than they start
LEAD_IN_SECONDS = 0.001


@dataclass(frozen=True, eq=False)
class Clip:
    samples: Samples
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    def trimmed(self) -> "Clip":
        """Without the silence that speech engines put before and after."""
        level = abs(self.samples)
        (loud,), (faint,) = (level > ONSET).nonzero(), (level > TAIL).nonzero()
        if not len(loud):
            return Clip(self.samples[:0].copy(), self.rate)
        start = max(0, loud[0] - round(LEAD_IN_SECONDS * self.rate))
        return Clip(self.samples[start : faint[-1] + 1].copy(), self.rate)

    def at(self, rate: int) -> Samples:
        """The samples at another rate."""
        if rate == self.rate or not len(self.samples):
            return self.samples
        import numpy as np

        # Whole tenths of a second keep the transform quick, and pad the clip with silence.
        tenths = int(self.seconds * 10) + 1
        before, after = tenths * self.rate // 10, tenths * rate // 10
        wave = np.fft.irfft(np.fft.rfft(self.samples, before), after) * (after / before)
        return wave[: round(self.seconds * rate)].astype(np.float32)


class ClipCache:
    """The most recently used clips, by their text."""

    def __init__(self, limit: int = CACHE_BYTES) -> None:
        self._clips: OrderedDict[str, Clip] = OrderedDict()
        self._limit = limit
        self.size = 0

    def get(self, text: str) -> Clip | None:
        if text in self._clips:
            self._clips.move_to_end(text)
        return self._clips.get(text)

    def put(self, text: str, clip: Clip) -> None:
        """The newest clip is kept whatever its size, since it is about to be played."""
        if replaced := self._clips.pop(text, None):
            self.size -= replaced.samples.nbytes
        self._clips[text] = clip
        self.size += clip.samples.nbytes
        while self.size > self._limit and len(self._clips) > 1:
            self.size -= self._clips.popitem(last=False)[1].samples.nbytes
