"""The outline of a sound's spectrum, moment by moment. It has no pitch, and is no recording."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from reckon_voice.protocol.takes import FRAME_SIZE
from reckon_voice.recognition.signal.samples import RATE, Powers, Samples, power_ratio

STEP = 256  # samples between frames; stored takes depend on this and on the bands

_WINDOW = np.hamming(400)
_TRANSFORM = 512
_BANDS = 28
_HERTZ = (80, 7000)

# Powers, against the loudest frame.
_FLOOR = power_ratio(-42)  # what lies under it differs from take to take
_FAINT = power_ratio(-30)  # no part of the word
_LOUD = power_ratio(-10)  # part of the word, however steady it is

_ABOVE_NOISE = 4
_QUIETEST_SHARE = 0.15  # of the frames, taken to hold noise alone
_CLICK = 2  # frames; a sound no longer than this is no word
_MARGIN = 2  # frames kept on each side, for soft consonants
_WEIGHTS = np.sqrt([0.1, *range(1, FRAME_SIZE)])  # the first is loudness, which says little


def _triangles() -> Powers:
    """Filters evenly spaced in mels."""
    lowest, highest = np.log1p(np.array(_HERTZ) / 700)
    edges = 700 * np.expm1(np.linspace(lowest, highest, _BANDS + 2))
    hertz = np.fft.rfftfreq(_TRANSFORM, 1 / RATE)
    return np.array([np.interp(hertz, edges[at : at + 3], (0, 1, 0)) for at in range(_BANDS)]).T


_FILTERS = _triangles()
_COSINES = np.cos(np.outer(np.arange(_BANDS) + 0.5, np.arange(FRAME_SIZE)) * np.pi / _BANDS)
_COSINES /= np.linalg.norm(_COSINES, axis=0)


class Spectra:
    """The power in each band of each frame, where the loudest frame's mean is 1."""

    def __init__(self, bands: Powers, noise: Powers) -> None:
        peak = max(bands.mean(axis=1).max(), np.finfo(float).tiny)
        self.bands, self.noise = bands / peak, noise / peak
        powers = np.pad(self.bands.mean(axis=1), _CLICK)
        lasting = np.median(sliding_window_view(powers, 2 * _CLICK + 1), axis=1)
        self.sounding = lasting > np.clip(_ABOVE_NOISE * self.noise.mean(), _FAINT, _LOUD)

    @classmethod
    def of(cls, samples: Samples) -> "Spectra":
        padded = np.pad(samples.astype(float), (0, max(len(_WINDOW) - len(samples), 0)))
        frames = sliding_window_view(padded, len(_WINDOW))[::STEP]
        frames = frames - frames.mean(axis=1, keepdims=True)
        bands = np.abs(np.fft.rfft(frames * _WINDOW, _TRANSFORM)) ** 2 @ _FILTERS
        powers = bands.mean(axis=1)
        return cls(bands, bands[powers <= np.quantile(powers, _QUIETEST_SHARE)].mean(axis=0))

    @classmethod
    def of_take(cls, cepstra: Powers) -> "Spectra":
        bands = np.exp(cepstra @ _COSINES.T)
        return cls(bands, bands[bands.mean(axis=1).argmin()])

    def part(self, start: int, end: int) -> "Spectra":
        return Spectra(self.bands[start:end], self.noise)

    def word(self) -> "Spectra | None":
        """From the first sound to the last, or None if there is none."""
        at = np.flatnonzero(self.sounding)
        return self.part(max(at[0] - _MARGIN, 0), at[-1] + 1 + _MARGIN) if len(at) else None

    def cepstra(self) -> Powers:
        cepstra: Powers = np.log(self.bands + _FLOOR) @ _COSINES
        return cepstra


def with_noise(cepstra: Powers, noise: Powers) -> Powers:
    """A take as it would sound with this noise behind it."""
    noisy: Powers = np.log(np.exp(cepstra @ _COSINES.T) + noise) @ _COSINES
    return noisy


def comparable(cepstra: Powers) -> Powers:
    """Frames with their rates of change, weighted so that plain distance tells words apart."""
    weighted = cepstra * _WEIGHTS
    padded = np.pad(weighted, ((2, 2), (0, 0)), mode="edge")
    change = (padded[3:-1] - padded[1:-3] + 2 * (padded[4:] - padded[:-4])) / 5
    return np.hstack([weighted, change])
