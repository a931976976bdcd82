"""The recogniser's own audio format, and a streaming converter to it."""

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]
Powers = NDArray[np.float64]

RATE = 16_000
HOP = 256  # samples in a frame
FRAME_SECONDS = HOP / RATE
# Applied before and after a transform of two frames, it adds back up to one.
WINDOW = np.sin(np.pi * (np.arange(2 * HOP) + 0.5) / (2 * HOP))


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
        self._rate = RATE
        self._stream: soxr.ResampleStream | None = None

    def convert(self, block: Samples, rate: int) -> Samples:
        # One NaN from a faulty driver would otherwise stay in every filter for good.
        if not np.abs(block).max(initial=0) <= 1:
            block = np.nan_to_num(block, posinf=0, neginf=0).clip(-1, 1)
        block = np.ascontiguousarray(block, np.float32)
        if rate != self._rate:
            # A sharper filter holds sound back for 40 ms, and an echo could then beat its cause.
            quality = "LQ" if rate > RATE else "HQ"
            self._rate = rate
            self._stream = (
                None if rate == RATE else soxr.ResampleStream(rate, RATE, 1, quality=quality)
            )
        return self._stream.resample_chunk(block) if self._stream else block
