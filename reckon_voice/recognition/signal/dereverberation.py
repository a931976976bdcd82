"""Takes some of a room's reverberation out of an utterance.

At each pitch, whatever can be predicted from the sound before it is the room's doing, and is
subtracted. This is weighted prediction error (Nakatani and others, 2010).
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from reckon_voice.recognition.signal.samples import HOP, Samples, frames_in

_OVERLAP = 4
_SIZE = _OVERLAP * HOP
_WINDOW = np.hanning(_SIZE + 1)[:-1]
_BINS = 320  # up to 5 kHz; above that a room hardly rings
_DELAY = 2  # the latest frames predict the voice itself
_TAPS = frames_in(0.64)
_ROUNDS = 2
_FLOOR = 1e-3
_ENOUGH = 2  # utterances
_MEMORY = 0.85  # for each utterance; the player may move


class Dereverberator:
    """Learns the room from one utterance after another, since two seconds show little of it."""

    def __init__(self) -> None:
        self._learned = np.zeros((_BINS, _TAPS, _TAPS + 1), np.complex64)
        self._utterances = 0

    @property
    def knows_the_room(self) -> bool:
        return self._utterances >= _ENOUGH

    def dry(self, samples: Samples) -> Samples:
        self._utterances += 1
        frames = sliding_window_view(np.pad(samples, _SIZE), _SIZE)[::HOP]
        spectra = np.fft.rfft(frames * _WINDOW).astype(np.complex64)
        spectra[:, :_BINS] = self._prediction_error(spectra[:, :_BINS].T.copy()).T
        pieces = (np.fft.irfft(spectra) * _WINDOW).reshape(-1, _OVERLAP, HOP)
        joined = sum(np.pad(pieces[:, n], ((n, _OVERLAP - n), (0, 0))) for n in range(_OVERLAP))
        whole = np.ravel(joined)[_SIZE : _SIZE + len(samples)] * HOP / (_WINDOW @ _WINDOW)
        result: Samples = whole.astype(np.float32)
        return result

    def _prediction_error(self, heard: np.ndarray) -> np.ndarray:
        """`heard` has a row for each pitch, and a column for each frame."""
        earlier = np.pad(heard, ((0, 0), (_TAPS + _DELAY - 1, 0)))
        past = sliding_window_view(earlier, _TAPS, axis=1)[:, : heard.shape[1]].copy()
        both = np.concatenate([past, heard[:, :, None]], axis=2)
        voice, remembered = heard, _MEMORY * self._learned
        for _ in range(_ROUNDS):
            # The quiet frames show the room best, so they count most.
            power = np.pad(np.abs(voice) ** 2, ((1, 1), (0, 0)), mode="edge")
            power = (power[:-2] + power[1:-1] + power[2:]) / 3
            power = np.maximum(power, _FLOOR * power.max(axis=1, keepdims=True)) + 1e-12
            weighted = (past / power[:, :, None]).conj().transpose(0, 2, 1)
            self._learned = remembered + weighted @ both
            among_past, with_present = np.split(self._learned, [_TAPS], axis=2)
            ridge = _FLOOR * np.trace(among_past, axis1=1, axis2=2).real / _TAPS + 1e-9
            steadied = among_past + ridge[:, None, None] * np.eye(_TAPS, dtype=np.float32)
            voice = heard - (past @ np.linalg.solve(steadied, with_present))[:, :, 0]
        return voice
