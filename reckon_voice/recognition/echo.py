"""Subtracts the game's own sound from the microphone.

This is a partitioned frequency-domain Kalman filter. It slows its own learning while a player
talks, so it needs no double-talk detector.
"""

from typing import NamedTuple

import numpy as np

from reckon_voice.recognition.playback import LONGEST_DELAY, find_echo
from reckon_voice.recognition.samples import HOP, WINDOW, Powers, Samples, frames_in, silence

BINS = HOP + 1
_PARTS = LONGEST_DELAY // HOP + 8  # frames of echo that the filter spans
_SILENT = 1e-4
_SEARCH_FRAMES = frames_in(0.6)  # of sound searched for the echo's delay
_SEARCH_EVERY = frames_in(0.13)
_CLEAR_ECHO = 12.0  # times that a delay must stand out
_SAME_DELAY = 2  # samples
_ROOM_DECAY = 0.55  # of an echo's power, per frame
_PATH_DRIFT = 0.002  # share of the echo path that may change in a frame
_DISTORTION = 0.03  # small speakers spill this much power to other pitches
_TONE_BINS = 32  # a chime has nearly all of its power in this many
_BEYOND_TONES = 0.01
_ERROR_MEMORY = 0.6


class Cancelled(NamedTuple):
    samples: Samples
    exposure: Powers | None = None  # played power that may be echoing now, by bin
    telling: bool = False  # enough has been played to show how much of it comes back
    moved: bool = False  # the echo has just been found in a new place


class Canceller:
    def __init__(self) -> None:
        self._delay: int | None = None  # in samples, once an echo has been found
        self._heard = silence(_SEARCH_FRAMES * HOP)
        self._played = silence(_SEARCH_FRAMES * HOP + LONGEST_DELAY)
        self._spectra = np.zeros((_PARTS, BINS), np.complex64)  # of played frames, newest first
        self._powers = np.zeros((_PARTS, BINS))
        self._path = np.zeros_like(self._spectra)
        self._doubt = np.zeros((_PARTS, BINS), np.float32)  # the variance of `_path`
        self._reach = np.ones(_PARTS, np.float32)  # how strongly each past frame may echo
        self._error_power = np.zeros(BINS, np.float32)
        self._speech_frames = 0
        self._silent_frames = _PARTS

    def cancel(self, heard: Samples, played: Samples) -> Cancelled:
        self._heard = np.concatenate([self._heard[HOP:], heard])
        self._played = np.concatenate([self._played[HOP:], played])
        self._silent_frames = 0 if np.abs(played).max() > _SILENT else self._silent_frames + 1
        if self._silent_frames > _PARTS:
            return Cancelled(heard)
        latest = self._played[-2 * HOP :]
        self._spectra = np.roll(self._spectra, 1, axis=0)
        self._spectra[0] = np.fft.rfft(latest)
        self._powers = np.roll(self._powers, 1, axis=0)
        self._powers[0] = np.abs(np.fft.rfft(latest * WINDOW)) ** 2
        # A tone matches itself at many delays, so only speech can show where the echo is.
        is_speech = _is_broad(self._powers.sum(axis=0))
        self._speech_frames += is_speech
        moved = is_speech and self._speech_frames % _SEARCH_EVERY == 0 and self._follow_delay()
        rest = heard if self._delay is None else self._subtract(heard, self._spectra)
        exposure = (self._powers * self._reach[:, None]).max(axis=0)
        exposure += _DISTORTION * (exposure.mean() if is_speech else np.median(exposure))
        return Cancelled(rest, exposure, is_speech and self._speech_frames > _PARTS, moved)

    def _subtract(self, heard: Samples, spectra: np.ndarray) -> Samples:
        """Take the predicted echo from one frame, and learn from what is left."""
        echo = np.fft.irfft((self._path * spectra).sum(axis=0))[HOP:]
        rest: Samples = (heard - echo).astype(np.float32)
        error = np.fft.rfft(np.concatenate([silence(HOP), rest]))
        self._error_power += (1 - _ERROR_MEMORY) * (np.abs(error) ** 2 - self._error_power)
        spread = self._doubt * np.abs(spectra) ** 2
        expected = spread.sum(axis=0) + 2 * self._error_power + 1e-10
        step = np.fft.irfft(self._doubt * spectra.conj() * (error / expected))
        self._path += np.fft.rfft(step[:, :HOP], 2 * HOP)
        self._doubt *= 1 - 0.25 * spread / expected
        self._doubt += _PATH_DRIFT * np.maximum(np.abs(self._path) ** 2 - self._doubt, 0)
        # A filter that makes things louder has the wrong path.
        return rest if rest @ rest <= 2 * (heard @ heard) else heard

    def _follow_delay(self) -> bool:
        delay, clarity = find_echo(self._heard, self._played)
        if clarity < _CLEAR_ECHO or self._explains(delay):
            return False
        self._delay = delay
        after = np.arange(_PARTS) - delay // HOP
        self._reach = np.where(after < -1, 0, _ROOM_DECAY ** np.maximum(after - 1, 0)).astype("f4")
        gain = self._heard.var() / (self._played[LONGEST_DELAY - delay :].var() + 1e-10)
        self._path[:] = 0
        self._doubt[:] = 4 * gain * self._reach[:, None]
        return True

    def _explains(self, delay: int) -> bool:
        """Whether the filter already has an echo there. Rooms have several."""
        if self._delay is None:
            return False
        taps = np.abs(np.fft.irfft(self._path)[:, :HOP]).ravel()
        near = taps[max(delay - _SAME_DELAY, 0) : delay + _SAME_DELAY + 1]
        return abs(delay - self._delay) <= _SAME_DELAY or bool(near.max() > 0.4 * taps.max())


def _is_broad(powers: Powers) -> bool:
    return bool(np.sort(powers)[:-_TONE_BINS].sum() > _BEYOND_TONES * powers.sum())
