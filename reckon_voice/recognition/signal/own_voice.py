"""Knows the game's own voice by its waveform, however late it comes back.

The canceller needs a short and steady delay, which a busy computer does not always give it.
This check needs neither, and is made only on what has words in it.
"""

from collections import deque

import numpy as np

from reckon_voice.recognition.signal.samples import RATE, Powers, Samples, transform_size

_REMEMBERED = 6 * RATE  # a command, its pause, and a delay of a few seconds
_PIECE = RATE // 4  # short enough to fit between two dropped blocks
_WHITENING = 0.3  # frequencies weaker than this share of the mean stay weak
_FAINT = 1e-3  # of the loudest piece played
_ALIKE = 0.3  # echoes score about 0.7, and other voices about 0.15


class OwnVoice:
    def __init__(self) -> None:
        self._blocks: deque[Samples] = deque()
        self._length = 0

    def remember(self, played: Samples) -> None:
        self._blocks.append(played)
        self._length += len(played)
        while self._length > _REMEMBERED:
            self._length -= len(self._blocks.popleft())

    def made(self, heard: Samples) -> bool:
        """Whether the strongest part of what was heard is a copy of something just played."""
        if min(len(heard), self._length) < _PIECE:
            return False
        played = np.concatenate(self._blocks)
        return bool(played.any()) and _likeness(_whitened(heard), _whitened(played)) > _ALIKE


def _likeness(heard: Powers, played: Powers) -> float:
    """The best correlation at any delay, from 0 to 1."""
    start = int(_energies(heard).argmax())
    piece, size = heard[start : start + _PIECE], transform_size(played)
    match = np.fft.irfft(np.fft.rfft(played, size) * np.fft.rfft(piece, size).conj())
    energies = _energies(played)
    scale = np.sqrt((energies + _FAINT * energies.max()) * (piece @ piece)) + 1e-20
    return float((np.abs(match[: len(scale)]) / scale).max())


def _energies(samples: Powers) -> Powers:
    """Of every stretch as long as a piece."""
    total = np.cumsum(np.pad(samples, (1, 0)) ** 2)
    return total[_PIECE:] - total[:-_PIECE]


def _whitened(samples: Samples) -> Powers:
    """Any two vowels at one pitch look alike, until every frequency counts about the same."""
    spectrum = np.fft.rfft(samples.astype(np.float64), transform_size(samples))
    strength = np.abs(spectrum)
    flat = np.fft.irfft(spectrum / (strength + _WHITENING * strength.mean() + 1e-20))
    return flat[: len(samples)]
