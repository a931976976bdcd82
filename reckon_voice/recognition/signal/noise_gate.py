"""Skips the analysis of a quiet room, which is most of what a microphone hears."""

import math
from collections import deque

from reckon_voice.recognition.signal.samples import Samples, frames_in

_STILL = frames_in(2.0)  # longer than any pause within an utterance
_RECENT = frames_in(1.0)  # of that, by when a room has stopped ringing
_HOLD = frames_in(0.2)  # frames analysed after a sound, before it closes again
_PRE_ROLL = frames_in(0.5)  # so that a word's soft start is not lost
_RISE = 1.5  # times the strongest frame of the stillness


class NoiseGate:
    def __init__(self) -> None:
        self._held: deque[Samples] = deque(maxlen=_PRE_ROLL)
        self._levels: deque[tuple[float, float]] = deque(maxlen=_RECENT)
        self._limits: tuple[float, float] | None = None  # while closed
        self._wait = _STILL

    def hold_open(self) -> None:
        """Someone is speaking, or the game is making a sound."""
        self._wait, self._limits = _STILL, None

    def due(self, heard: Samples) -> list[Samples]:
        """The frames to analyse now: none, this one, or this one with its run-up."""
        slope = heard[1:] - heard[:-1]  # shows a hiss that rumble would hide
        low, high = level = float(heard @ heard), float(slope @ slope)
        self._held.append(heard)
        self._levels.append(level)
        self._wait -= 1
        if self._limits and (low > self._limits[0] or high > self._limits[1]):
            self._wait, self._limits = _HOLD, None
        was_closed = self._limits is not None
        if self._wait <= 0:  # and again each second, in case the room has grown quieter
            lows, highs = zip(*self._levels, strict=True)
            limits = self._limits or (math.inf, math.inf)
            self._limits = min(limits[0], _RISE * max(lows)), min(limits[1], _RISE * max(highs))
            self._wait = _RECENT
        if was_closed:
            return []
        frames = list(self._held)
        self._held.clear()
        return frames
