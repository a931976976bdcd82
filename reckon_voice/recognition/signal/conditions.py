"""What an utterance's sound says of the room and the microphone."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from reckon_voice.recognition.signal.samples import (
    FRAME_SECONDS,
    HOP,
    Samples,
    frames_in,
    power_ratio,
    transform_size,
)

# Powers, against the utterance's loudest frame.
_NOISY = power_ratio(-22)  # with a noise floor above this, whole words may be lost
_SOUNDING = power_ratio(-15)
_DEEPEST = power_ratio(-40)

_NO_TREBLE = power_ratio(-35)
_BANDS = (8, 20, 32, 52, 80, 112)  # bins, from 250 to 3,500 Hz
_FALL_FRAMES = frames_in(0.1)
_CLEAN_FALL = 15  # decibels; close to the mouth, some sound always dies away faster than this


class Conditions(NamedTuple):
    in_noise: bool
    is_reverberant: bool  # the room smears each word into the next
    by_telephone: bool  # it has no sound above 4 kHz
    seconds: float  # of the louder sounds, which are mostly vowels

    @property
    def are_hard(self) -> bool:
        return self.in_noise or self.is_reverberant


def conditions_of(samples: Samples) -> Conditions:
    powers = samples.reshape(-1, HOP).var(axis=1)
    return Conditions(
        in_noise=bool(np.quantile(powers, 0.2) > _NOISY * powers.max()),
        is_reverberant=_steepest_fall(samples) < _CLEAN_FALL,
        by_telephone=_is_telephone_band(samples),
        seconds=float(np.sum(powers > _SOUNDING * powers.max())) * FRAME_SECONDS,
    )


def _steepest_fall(samples: Samples) -> float:
    padded = np.pad(samples, ((_FALL_FRAMES + 2) * HOP, 0))
    frames = sliding_window_view(padded, 2 * HOP)[::HOP] * np.hanning(2 * HOP)
    bands = np.add.reduceat(np.abs(np.fft.rfft(frames)) ** 2, _BANDS, axis=1)[:, :-1]
    levels = 10 * np.log10(bands + _DEEPEST * bands.max(axis=0) + 1e-12).mean(axis=1)
    return float((levels[:-_FALL_FRAMES] - levels[_FALL_FRAMES:]).max())


def _is_telephone_band(samples: Samples) -> bool:
    powers = np.abs(np.fft.rfft(samples * np.hanning(len(samples)), transform_size(samples))) ** 2
    eighths = [part.sum() for part in np.array_split(powers, 8)]  # of 1 kHz each
    return bool(eighths[5] + eighths[6] < _NO_TREBLE * (eighths[2] + eighths[3]))
