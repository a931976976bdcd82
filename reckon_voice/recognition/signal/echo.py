"""Subtracts the game's own sound from the microphone.

This is a partitioned frequency-domain Kalman filter. It slows its own learning while a player
talks, so it needs no double-talk detector.
"""

from typing import NamedTuple

import numpy as np

from reckon_voice.recognition.signal.playback import LONGEST_DELAY, SILENT, find_echo
from reckon_voice.recognition.signal.samples import HOP, WINDOW, Powers, Samples, frames_in, silence

BINS = HOP + 1
_TAIL = frames_in(0.64)  # of the echo that the filter spans, from its first arrival
_PARTS = LONGEST_DELAY // HOP + _TAIL
_TELLING = frames_in(0.58)  # of speech played, by when its echo must have begun
_SEARCH_FRAMES = frames_in(0.6)  # of sound searched for the echo's delay
_SEARCH_EVERY = frames_in(0.13)
_CLEAR_ECHO = 12.0  # times that a delay must stand out
_FAINT_ECHO = 7.5  # enough at first, if it is found twice: in a ringing room none is clearer
_SAME_DELAY = 2  # samples
_ROOM_DECAY = 0.85  # of an echo's power, per frame, in a bare room
_PATH_DRIFT = 0.0005  # share of the echo path that may change in a frame
_DISTORTION = 0.03  # small speakers spill this much power to other pitches
_TONE_BINS = 32  # a chime has nearly all of its power in this many
_BEYOND_TONES = 0.01
_ERROR_MEMORY = 0.6
_TURNS = 4
_WELL_CANCELLED = 0.1  # of the power heard is left, so the echo is where it was


class Cancelled(NamedTuple):
    samples: Samples
    exposure: Powers | None = None  # played power that may be echoing now, by bin
    telling: bool = False  # enough has been played to show how much of it comes back
    moved: bool = False  # the echo has just been found in a new place
    is_found: bool = False  # so it has been subtracted


class Canceller:
    def __init__(self) -> None:
        self._delay: int | None = None  # in samples, once an echo has been found
        self._suspect = 0  # the last search's best delay
        self._heard = silence(_SEARCH_FRAMES * HOP)
        self._played = silence(_SEARCH_FRAMES * HOP + LONGEST_DELAY)
        self._spectra = np.zeros((_PARTS, BINS), np.complex64)  # of played frames, newest first
        self._powers = np.zeros((_PARTS, BINS), np.float32)
        self._span = slice(0, _TAIL)  # the past frames that the filter works on
        self._path = np.zeros((_TAIL, BINS), np.complex64)
        self._doubt = np.zeros((_TAIL, BINS), np.float32)  # the variance of `_path`
        self._reach = _reach(0, LONGEST_DELAY // HOP)
        self._error_power = np.zeros(BINS, np.float32)
        self._speech_frames = self._turn = 0
        self._heard_power = self._rest_power = 0.0  # since the last search
        self._silent_frames = _PARTS

    def cancel(self, heard: Samples, played: Samples) -> Cancelled:
        self._heard = np.concatenate([self._heard[HOP:], heard])
        self._played = np.concatenate([self._played[HOP:], played])
        self._silent_frames = 0 if np.abs(played).max() > SILENT else self._silent_frames + 1
        if self._silent_frames > _PARTS:
            return Cancelled(heard)
        latest = self._played[-2 * HOP :]
        self._spectra[1:] = self._spectra[:-1]
        self._spectra[0] = np.fft.rfft(latest)
        self._powers[1:] = self._powers[:-1]
        self._powers[0] = np.abs(np.fft.rfft(latest * WINDOW)) ** 2
        # A tone matches itself at many delays, so only speech can show where the echo is.
        is_speech = _is_broad(self._powers[:_TELLING].sum(axis=0))
        self._speech_frames += is_speech
        moved = is_speech and self._speech_frames % _SEARCH_EVERY == 0 and self._follow_delay()
        rest = heard if self._delay is None else self._subtract(heard, self._spectra[self._span])
        self._heard_power += float(heard @ heard)
        self._rest_power += float(rest @ rest)
        exposure = (self._powers * self._reach[:, None]).max(axis=0)
        exposure += _DISTORTION * (exposure.mean() if is_speech else np.median(exposure))
        telling = is_speech and self._speech_frames > _TELLING
        return Cancelled(rest, exposure, telling, moved, self._delay is not None)

    def slip(self, samples: int) -> None:
        """The played sound has slipped against the microphone by a known amount."""
        if not samples:
            return
        self._played = np.roll(self._played, -samples)  # or a search would find the old delay
        if self._delay is not None:
            self._move_echo(min(max(self._delay + samples, 0), LONGEST_DELAY))

    def _subtract(self, heard: Samples, spectra: np.ndarray) -> Samples:
        """Take the predicted echo from one frame, and learn from what is left."""
        echo = np.fft.irfft((self._path * spectra).sum(axis=0))[HOP:]
        rest: Samples = (heard - echo).astype(np.float32)
        error = np.fft.rfft(np.concatenate([silence(HOP), rest]))
        self._error_power += (1 - _ERROR_MEMORY) * (np.abs(error) ** 2 - self._error_power)
        spread = self._doubt * _power(spectra)
        expected = spread.sum(axis=0) + 2 * self._error_power + 1e-10
        self._path += self._doubt * spectra.conj() * (error / expected).astype("c8")
        # Cutting each part back to one frame's length is most of the cost, so they take turns.
        self._turn = (self._turn + 1) % _TURNS
        due = self._path[self._turn :: _TURNS]
        due[:] = np.fft.rfft(np.fft.irfft(due)[:, :HOP], 2 * HOP)
        self._doubt *= 1 - 0.35 * spread / expected
        self._doubt += _PATH_DRIFT * np.maximum(_power(self._path) - self._doubt, 0)
        # A filter that makes things louder has the wrong path.
        return rest if rest @ rest <= 2 * (heard @ heard) else heard

    def _follow_delay(self) -> bool:
        is_in_place = self._rest_power < _WELL_CANCELLED * self._heard_power
        self._heard_power = self._rest_power = 0.0
        if is_in_place:
            return False
        delay, clarity = find_echo(self._heard, self._played)
        is_steady, self._suspect = abs(delay - self._suspect) < HOP, delay
        is_overdue = self._delay is None and self._speech_frames > _TELLING
        needed = _FAINT_ECHO if is_steady and is_overdue else _CLEAR_ECHO
        if clarity < needed or self._explains(delay):
            return False
        self._move_echo(delay)
        gain = self._heard.var() / (self._played[LONGEST_DELAY - delay :].var() + 1e-10)
        self._doubt[:] = 8 * gain * self._reach[self._span, None]
        return True

    def _move_echo(self, delay: int) -> None:
        """A dropped block moves the echo but not the room, so what was learned moves with it."""
        taps = np.roll(self._taps(), delay - (self._delay or 0)).reshape(_PARTS, HOP)
        self._delay, arrival = delay, delay // HOP
        first = max(arrival - 1, 0)
        self._span, self._reach = slice(first, first + _TAIL), _reach(first, arrival + 1)
        self._path[:] = np.fft.rfft(taps[self._span], 2 * HOP)

    def _taps(self) -> Powers:
        taps = np.zeros((_PARTS, HOP))
        taps[self._span] = np.fft.irfft(self._path)[:, :HOP]
        return taps.ravel()

    def _explains(self, delay: int) -> bool:
        """Whether the filter already has an echo there. Rooms have several."""
        if self._delay is None:
            return False
        taps = np.abs(self._taps())
        near = taps[max(delay - _SAME_DELAY, 0) : delay + _SAME_DELAY + 1]
        return abs(delay - self._delay) <= _SAME_DELAY or bool(near.max() > 0.4 * taps.max())


def _reach(first: int, last: int) -> Samples:
    """How strongly each past frame may echo, if the echo begins between these two."""
    ages = np.arange(_PARTS)
    return np.where(ages < first, 0, _ROOM_DECAY ** np.maximum(ages - last, 0)).astype(np.float32)


def _power(spectra: np.ndarray) -> Samples:
    power: Samples = spectra.real**2 + spectra.imag**2
    return power


def _is_broad(powers: Powers) -> bool:
    return bool(np.sort(powers)[:-_TONE_BINS].sum() > _BEYOND_TONES * powers.sum())
