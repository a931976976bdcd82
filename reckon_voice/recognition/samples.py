"""The recogniser's own audio format, and a streaming converter to it."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]
Powers = NDArray[np.float64]

RATE = 16_000
HOP = 256  # samples in a frame
FRAME_SECONDS = HOP / RATE
# Applied before and after a transform of two frames, it adds back up to one.
WINDOW = np.sin(np.pi * (np.arange(2 * HOP) + 0.5) / (2 * HOP))

_ZERO_CROSSINGS = 16  # on each side of the low-pass filter's centre
_PASSBAND = 0.96  # of the lower Nyquist frequency
_KAISER_BETA = 7.0


def frames_in(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


def power_ratio(decibels: float) -> float:
    return float(10 ** (decibels / 10))


def silence(count: int) -> Samples:
    return np.zeros(count, np.float32)


def transform_size(samples: Samples | Powers) -> int:
    """The next power of two above their length."""
    return 1 << len(samples).bit_length()


class Resampler:
    """Converts blocks of any size and rate to RATE, with no seam between them."""

    def __init__(self) -> None:
        self._held = silence(0)  # input that later outputs still need
        self._position = 0
        self._tune(RATE)

    def convert(self, block: Samples, rate: int) -> Samples:
        # One NaN from a faulty driver would otherwise stay in every filter for good.
        block = np.nan_to_num(block, posinf=0, neginf=0).clip(-1, 1).astype(np.float32)
        if rate != self._rate:
            self._tune(rate)
        if rate == RATE:
            return block
        held = np.concatenate([self._held, block])
        taps = self._filters.shape[1]
        # Positions count in 1/RATE of an input sample, so they stay exact for ever.
        positions = np.arange(self._position, (len(held) - taps + 1) * RATE, rate)
        starts, fractions = np.divmod(positions, RATE)
        used, self._position = divmod(self._position + len(positions) * rate, RATE)
        self._held = held[used:]
        if not len(positions):
            return silence(0)
        windows = np.lib.stride_tricks.sliding_window_view(held, taps)[starts]
        converted: Samples = np.einsum("ij,ij->i", windows, self._filters[fractions // self._grain])
        return converted

    def _tune(self, rate: int) -> None:
        """Make one windowed-sinc filter for each place an output can fall between inputs."""
        cutoff = _PASSBAND * min(1, RATE / rate)
        reach = int(_ZERO_CROSSINGS / cutoff)
        self._grain = int(np.gcd(rate, RATE))
        offsets = np.arange(1 - reach, reach + 1) - np.arange(0, RATE, self._grain)[:, None] / RATE
        taper = np.i0(_KAISER_BETA * np.sqrt(1 - (offsets / reach) ** 2))
        filters = np.sinc(cutoff * offsets) * taper
        self._filters = (filters / filters.sum(axis=1, keepdims=True)).astype(np.float32)
        self._rate = rate
        self._held = silence(reach - 1)
        self._position = 0
