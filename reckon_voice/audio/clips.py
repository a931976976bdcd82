"""Pieces of sound."""

from dataclasses import dataclass

from reckon_voice.audio.options import Samples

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
        try:
            import soxr
        except ImportError:  # it has no build for ARM64 or 32-bit Windows
            import numpy as np

            places = np.arange(0, len(self.samples), self.rate / rate)
            straight = np.interp(places, range(len(self.samples)), self.samples)
            return np.asarray(straight, np.float32)
        resampled: Samples = soxr.resample(self.samples, self.rate, rate)
        return resampled
