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
_SOFT = power_ratio(-15)  # most words rise above this, and a breath does not
_LOUD = power_ratio(-10)  # part of the word, however steady it is

_ABOVE_NOISE = 10
_QUIETEST_SHARE = 0.15  # of the frames, taken to hold noise alone
_CLICK = 2  # frames; a sound no longer than this is no word
_SHORTEST_WORD = 4  # frames
_MARGIN = 2  # frames kept on each side, for soft consonants
_DIP = power_ratio(6)  # two words may meet where the power falls and rises by this much

_MOMENTS = 24  # in an outline
_HEED = ((-35, -10), (0.03, 1))  # a frame's share of an outline, by its decibels
_OWN_COLOUR = 0.5  # the share of a sound's mean spectrum that is put down to the microphone
_USUAL_CONTRAST = 15
_EVENING = 0.75  # how far sounds are brought to one contrast, or dull ones would all seem alike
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
# Each moment's slope, over two moments on either side.
_CHANGE = sum(
    0.4 * by * np.eye(_MOMENTS)[(np.arange(_MOMENTS) + by).clip(0, _MOMENTS - 1)]
    for by in range(-2, 3)
)


class Spectra:
    """The power in each band of each frame, where the loudest frame's mean is 1."""

    def __init__(self, bands: Powers, noise: Powers) -> None:
        peak = max(bands.mean(axis=1).max(), np.finfo(float).tiny)
        self.bands, self.noise = bands / peak, noise / peak
        powers = np.pad(self.bands.mean(axis=1), _CLICK)
        self._lasting = np.sort(sliding_window_view(powers, 2 * _CLICK + 1))[:, _CLICK]
        self.sounding = self._lasting > np.clip(_ABOVE_NOISE * self.noise.mean(), _FAINT, _LOUD)

    @classmethod
    def of(cls, samples: Samples) -> "Spectra":
        padded = np.pad(samples.astype(float), (0, max(len(_WINDOW) - len(samples), 0)))
        frames = sliding_window_view(padded, len(_WINDOW))[::STEP]
        frames = frames - frames.mean(axis=1, keepdims=True)
        spectra = np.abs(np.fft.rfft(frames * _WINDOW, _TRANSFORM)) ** 2
        bands = np.einsum("fh,hb->fb", spectra, _FILTERS)  # `@` would start BLAS threads
        powers = bands.mean(axis=1)
        return cls(bands, bands[powers <= np.quantile(powers, _QUIETEST_SHARE)].mean(axis=0))

    def part(self, start: int, end: int) -> "Spectra":
        return Spectra(self.bands[start:end], self.noise)

    def is_plain(self, start: int, end: int) -> bool:
        """Whether this stretch holds more than a click or a breath."""
        is_long = self.sounding[start:end].sum() >= _SHORTEST_WORD
        return bool(is_long and self._lasting[start:end].max() > _SOFT)

    def word(self) -> "Spectra | None":
        """From the first sound to the last, or None if there is none."""
        at = np.flatnonzero(self.sounding)
        return self.part(max(at[0] - _MARGIN, 0), at[-1] + 1 + _MARGIN) if len(at) else None

    def cuts(self) -> list[int]:
        """The frames at which a word may start or end: each deep dip, and both ends."""
        cuts, peak, lowest, powers = [0], 0.0, 0, self._lasting
        for at, power in enumerate(powers):
            if self.sounding[at] and min(peak, power) > _DIP * powers[lowest]:
                cuts.append(lowest)
                peak = 0.0
            if self.sounding[at] and power > peak:
                peak, lowest = power, at
            elif power < powers[lowest]:
                lowest = at
        return [*cuts, len(powers)]

    def cepstra(self) -> Powers:
        cepstra: Powers = np.log(self.bands + _FLOOR) @ _COSINES
        return cepstra


def decibels(cepstra: Powers) -> Powers:
    """Of each frame, against the loudest."""
    powers = np.exp(cepstra @ _COSINES.T).mean(axis=1)
    levels: Powers = 10 * np.log10(powers / powers.max())
    return levels


def outline(cepstra: Powers) -> Powers:
    """A sound in a fixed number of frames, so that its pace and its gaps count for little."""
    weights = np.interp(decibels(cepstra), *_HEED)
    ends = np.cumsum(weights)
    edges = np.linspace(0, ends[-1], _MOMENTS + 1)
    shares = np.diff((edges[:, None] - (ends - weights)).clip(0, weights), axis=0)
    moments: Powers = shares @ cepstra / edges[1]
    return moments


def with_noise(outlines: Powers, noise: Powers) -> Powers:
    """Takes as they would sound with this noise behind them."""
    noisy: Powers = np.log(np.exp(outlines @ _COSINES.T) + noise) @ _COSINES
    return noisy


def comparable(outlines: Powers) -> Powers:
    """Frames with their rates of change, weighted so that plain distance tells words apart."""
    weighted = (outlines - _OWN_COLOUR * outlines.mean(axis=-2, keepdims=True)) * _WEIGHTS
    moments = np.concatenate([weighted, _CHANGE @ weighted], axis=-1)
    contrast = np.linalg.norm(moments, axis=(-2, -1), keepdims=True) / np.sqrt(_MOMENTS)
    evened: Powers = moments * (_USUAL_CONTRAST / np.maximum(contrast, 1)) ** _EVENING
    return evened
