"""Turns the microphone's blocks into frames, clear of the game's echo and marked if voiced."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from reckon_voice.recognition.signal.echo import BINS, Cancelled, Canceller
from reckon_voice.recognition.signal.noise_gate import NoiseGate
from reckon_voice.recognition.signal.own_voice import OwnVoice
from reckon_voice.recognition.signal.playback import SILENT, Playback
from reckon_voice.recognition.signal.samples import (
    HOP,
    RATE,
    WINDOW,
    Powers,
    Resampler,
    Samples,
    frames_in,
    power_ratio,
    silence,
)

# Bands about as wide as the ear's, in hertz. Hum and rumble lie below the first.
_EDGES = (125, 310, 500, 690, 900, 1150, 1450, 1800, 2200, 2700, 3300, 4000, 4900, 6000, 7500)
_BANDS = len(_EDGES) - 1

_FLOOR_FRAMES = frames_in(1.6)  # the noise floor is each band's least power in this time
_OPENING_FRAMES = frames_in(0.48)
_FEWEST_FRAMES = 5  # to average; and the first is half empty
_FLOOR_MEMORY = 0.75
_ABOVE_FLOOR = 3.5  # steady noise stays under this many times its least power
_FAINTEST = 1e-7  # about the hiss of 16-bit samples
_VOICED_DB = 1.0  # mean excess over noise and echo, across the bands

# Against the echo that was subtracted.
_RESIDUAL = power_ratio(-20)  # anything fainter is what is left of it
SURELY_A_VOICE = power_ratio(-10)
_ECHO_FADE = power_ratio(-0.5)  # each frame
_WELL_CANCELLED = power_ratio(20)  # it counts as no more than this over what is left of it

_ABOVE_LEAK = 8.0  # leftover echo stays under this many times its usual share
_FIRST_LEAK = 1.0
_STRONG_ECHO = 0.01
_LEAK_RISE, _LEAK_FALL = 1.12, 0.9
_LEAK_RISE_UNDER_A_VOICE = 1.01  # or a player's step would soon pass for echo
_CUT_UNDER_A_VOICE = 0.05  # of the leftover; cutting it all would take the words too
_DEEPEST_CUT = 0.03
_VOICE_HELD = frames_in(0.25)  # over the gaps within a phrase
_NOTHING = silence(HOP)
_LONGEST_WAIT = frames_in(0.2) * HOP  # samples held back for played sound that is late


class Frame(NamedTuple):
    samples: Samples
    voice: float  # power beyond noise and echo; 0 if nobody is speaking
    hidden: float = 0.0  # power of a voice that this sound could cover
    echo: float = 0.0  # the power of the game's own sound, as far as it could pass for a voice


class _Analysed(NamedTuple):
    heard: Samples
    cancelled: Cancelled
    spectrum: np.ndarray


class Preprocessor:
    def __init__(self) -> None:
        self._resampler = Resampler()
        self._played_resampler = Resampler()
        self._playback = Playback()
        self.own_voice = OwnVoice()
        self._canceller = Canceller()
        self._gate = NoiseGate()
        self._waiting = silence(0)
        self._unjudged: deque[_Analysed] = deque()
        self._previous = silence(HOP)
        self._overlap = np.zeros(HOP)
        hertz = np.arange(BINS) * RATE / (2 * HOP)
        self._band_of = np.digitize(hertz, _EDGES[1:-1])
        inside = (hertz >= _EDGES[0]) & (hertz < _EDGES[-1])
        self._bands = 1.0 * (inside & (self._band_of == np.arange(_BANDS)[:, None]))
        self._recent = np.full((_FLOOR_FRAMES, _BANDS), np.inf)
        self._smooth = np.zeros(_BANDS)
        self._leak = np.full(_BANDS, _FIRST_LEAK)  # share of played power that stays uncancelled
        self._frames = 0
        self._echo = 0.0  # the fading peak power of what has been subtracted
        self._since_voice = _VOICE_HELD

    def overhear(self, block: Samples, rate: int) -> None:
        played = self._played_resampler.convert(block, rate)
        self._playback.add(played)
        self.own_voice.remember(played)

    def frames(self, block: Samples, rate: int) -> Iterator[Frame]:
        self._waiting = np.concatenate([self._waiting, self._resampler.convert(block, rate)])
        while len(self._waiting) >= (_LONGEST_WAIT if self._playback.is_late else HOP):
            heard, self._waiting = self._waiting[:HOP], self._waiting[HOP:]
            played = self._playback.take()
            self._canceller.slip(self._playback.slip)
            if played @ played > SILENT**2:
                self._gate.hold_open()
            due = self._gate.due(heard)
            self._unjudged += (
                self._analyse(each, played if each is heard else _NOTHING) for each in due
            )
            if not self._frames and len(self._unjudged) >= _OPENING_FRAMES:
                # Speech may be under way already, so look for the noise floor before judging it.
                for early in self._unjudged:
                    self._noise(self._bands @ np.abs(early.spectrum) ** 2)
            while self._frames and self._unjudged:
                frame = self._frame(*self._unjudged.popleft())
                if frame.voice:
                    self._gate.hold_open()
                yield frame

    def _analyse(self, heard: Samples, played: Samples) -> _Analysed:
        cancelled = self._canceller.cancel(heard, played)
        both = np.concatenate([self._previous, cancelled.samples])
        self._previous = cancelled.samples
        return _Analysed(heard, cancelled, np.fft.rfft(WINDOW * (both - both.mean())))

    def _frame(self, heard: Samples, cancelled: Cancelled, spectrum: np.ndarray) -> Frame:
        bins = np.abs(spectrum) ** 2
        power = self._bands @ bins
        noise = self._noise(power)
        if cancelled.exposure is None:
            self._echo = 0.0
            return Frame(self._resynthesise(spectrum), _voice(power, noise))
        exposure = cancelled.exposure
        if cancelled.moved:
            self._leak = np.maximum(self._leak, _FIRST_LEAK)
        elif cancelled.telling:
            self._learn_leak(self._bands @ exposure, power, noise)
        leftover = _ABOVE_LEAK * self._leak[self._band_of] * exposure
        by_band = self._bands @ leftover
        voice = _voice(power, noise + by_band)
        removed = HOP * float(np.sum((heard - cancelled.samples) ** 2))
        self._echo = max(removed, _ECHO_FADE * self._echo)
        echo = min(self._echo, _WELL_CANCELLED * float(by_band.sum()))
        if voice < _RESIDUAL * echo:
            voice = 0.0
        # An echo too faint to be found, as from headphones, is as good as subtracted.
        is_dealt_with = cancelled.is_found or np.median(self._leak) < _STRONG_ECHO
        is_a_player = is_dealt_with and voice > SURELY_A_VOICE * echo
        self._since_voice = 0 if is_a_player else self._since_voice + 1
        cut = leftover * (_CUT_UNDER_A_VOICE if self._since_voice < _VOICE_HELD else 1)
        spectrum *= np.maximum(1 - cut / (bins + _FAINTEST), _DEEPEST_CUT)
        hidden = _BANDS * float(np.median(by_band))
        return Frame(self._resynthesise(spectrum), voice, hidden, echo)

    def _noise(self, power: Powers) -> Powers:
        """The most that the room's steady noise is likely to reach in each band."""
        self._frames += 1
        self._smooth += max(1 - _FLOOR_MEMORY, 1 / self._frames) * (power - self._smooth)
        if self._frames >= _FEWEST_FRAMES:
            self._recent[self._frames % _FLOOR_FRAMES] = self._smooth
        floor: Powers = self._recent.min(axis=0)
        return _ABOVE_FLOOR * floor + _FAINTEST

    def _learn_leak(self, exposure: Powers, power: Powers, noise: Powers) -> None:
        """Creep towards the median leak."""
        usual = self._leak * exposure
        # Where even a strong echo would be lost in the noise, a frame shows nothing.
        rise = (power > usual + noise) & (_STRONG_ECHO * exposure > noise)
        fall = (power < usual + noise) & (_ABOVE_LEAK * usual > noise)
        step = _LEAK_RISE_UNDER_A_VOICE if self._since_voice < _VOICE_HELD else _LEAK_RISE
        self._leak = self._leak * np.where(rise, step, np.where(fall, _LEAK_FALL, 1))

    def _resynthesise(self, spectrum: np.ndarray) -> Samples:
        both = WINDOW * np.fft.irfft(spectrum)
        samples: Samples = (self._overlap + both[:HOP]).astype(np.float32)
        self._overlap = both[HOP:]
        return samples


def _voice(power: Powers, other: Powers) -> float:
    excess_db = 10 * np.log10(np.maximum(power / other, 1))
    return float(np.maximum(power - other, 0).sum()) if excess_db.mean() > _VOICED_DB else 0.0
