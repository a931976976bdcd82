"""Takes steady noise out of a finished utterance."""

import numpy as np

from reckon_voice.recognition.samples import HOP, WINDOW, Samples

_QUIETEST_SHARE = 0.15  # of the frames, taken to hold noise alone
_MEMORY = 0.95  # smooths the gain, which would otherwise warble
_DEEPEST_CUT = 0.1  # any deeper, and soft consonants go with the noise


def denoise(samples: Samples) -> Samples:
    """A decision-directed Wiener filter."""
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(samples, HOP), 2 * HOP)[::HOP]
    spectra = np.fft.rfft(frames * WINDOW)
    powers = np.abs(spectra) ** 2
    totals = powers.sum(axis=1)
    noise = powers[totals <= np.quantile(totals, _QUIETEST_SHARE)].mean(axis=0) + 1e-12
    speech = np.zeros_like(noise)  # as a multiple of the noise
    for spectrum, ratio in zip(spectra, powers / noise, strict=True):
        expected = _MEMORY * speech + (1 - _MEMORY) * np.maximum(ratio - 1, 0)
        gain = expected / (1 + expected)
        speech = gain**2 * ratio
        spectrum *= np.maximum(gain, _DEEPEST_CUT)
    filtered = np.fft.irfft(spectra) * WINDOW
    cleaned: Samples = (filtered[1:, :HOP] + filtered[:-1, HOP:]).ravel().astype(np.float32)
    return cleaned
