"""Notices a microphone that is open but useless: muted, denied or clipping."""

import numpy as np

from reckon_voice.recognition.prompts import MicrophoneFault
from reckon_voice.recognition.signal.samples import Samples

_SILENT_PEAK = 1e-5  # below the least step of a 16-bit sample
_SILENT_SECONDS = 6.0
_STEADY_SECONDS = 10.0  # longer than a noise gate stays open for a command
_CLIPPED_LEVEL = 0.98
_CLIPPED_SECONDS = 0.04  # of samples at full scale, in the last second or two
_CLIP_MEMORY = 1.5  # seconds


class MicrophoneCheck:
    """Some microphones give zeros between words, so silence counts only where it is new."""

    def __init__(self) -> None:
        self._silent = 0.0  # seconds
        self._sounding = 0.0
        self._should_sound = True
        self._clipped = 0.0
        self._told_of_clipping = False

    def take(self, block: Samples, rate: int, speakers_are_on: bool) -> MicrophoneFault | None:
        """A fault, once for each spell of it."""
        seconds, level = len(block) / rate, np.abs(block)
        peak = level.max(initial=0)
        if peak < _SILENT_PEAK:
            self._silent, self._sounding = self._silent + seconds, 0.0
            if self._should_sound and self._silent > _SILENT_SECONDS:
                self._should_sound = False
                return MicrophoneFault.SILENT
            return None
        self._silent, self._sounding = 0.0, self._sounding + seconds
        self._should_sound = self._sounding > _STEADY_SECONDS
        self._clipped *= max(1 - seconds / _CLIP_MEMORY, 0)
        if peak >= _CLIPPED_LEVEL and not speakers_are_on:
            self._clipped += int(np.count_nonzero(level >= _CLIPPED_LEVEL)) / rate
        if self._clipped > _CLIPPED_SECONDS and not self._told_of_clipping:
            self._told_of_clipping = True
            return MicrophoneFault.CLIPPING
        return None
