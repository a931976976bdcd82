"""Takes some of a room's ring out of an utterance.

At each pitch, whatever can be predicted from the half second before is the room's doing, and is
subtracted. This is weighted prediction error (Nakatani and others, 2010).
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from reckon_voice.recognition.samples import HOP, Samples, frames_in

_OVERLAP = 4
_SIZE = _OVERLAP * HOP
_WINDOW = np.hanning(_SIZE + 1)[:-1]
_BINS = 320  # up to 5 kHz; above that a room hardly rings
_SPARED = 2  # the latest frames predict the voice itself
_TAPS = frames_in(0.48)
_ROUNDS = 2
_FLOOR = 1e-3


def dried(samples: Samples) -> Samples:
    frames = sliding_window_view(np.pad(samples, _SIZE), _SIZE)[::HOP]
    spectra = np.fft.rfft(frames * _WINDOW).astype(np.complex64)
    spectra[:, :_BINS] = _unpredicted(spectra[:, :_BINS].T.copy()).T
    pieces = (np.fft.irfft(spectra) * _WINDOW).reshape(-1, _OVERLAP, HOP)
    joined = sum(np.pad(pieces[:, n], ((n, _OVERLAP - n), (0, 0))) for n in range(_OVERLAP))
    whole = np.ravel(joined)[_SIZE : _SIZE + len(samples)] * HOP / (_WINDOW @ _WINDOW)
    result: Samples = whole.astype(np.float32)
    return result


def _unpredicted(heard: np.ndarray) -> np.ndarray:
    """`heard` has a row for each pitch, and a column for each frame."""
    earlier = np.pad(heard, ((0, 0), (_TAPS + _SPARED - 1, 0)))
    past = sliding_window_view(earlier, _TAPS, axis=1)[:, : heard.shape[1]].copy()
    voice = heard
    for _ in range(_ROUNDS):
        # The quiet frames show the room best, so they count most.
        power = np.pad(np.abs(voice) ** 2, ((1, 1), (0, 0)), mode="edge")
        power = (power[:-2] + power[1:-1] + power[2:]) / 3
        power = np.maximum(power, _FLOOR * power.max(axis=1, keepdims=True)) + 1e-12
        weighted = (past / power[:, :, None]).conj().transpose(0, 2, 1)
        products = weighted @ past
        ridge = _FLOOR * np.trace(products, axis1=1, axis2=2).real / _TAPS + 1e-9
        products += ridge[:, None, None] * np.eye(_TAPS, dtype=np.float32)
        response = np.linalg.solve(products, weighted @ heard[:, :, None])
        voice = heard - (past @ response)[:, :, 0]
    return voice
