"""A sound into the microphone as a switch: a word, a hum or a click of the tongue."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from reckon_voice.audio import Samples

_OVER_ROOM = 6.0  # times the room's own level, which is about 15 decibels
_SOFTEST = 0.01
_QUIET_SECONDS = 0.25  # before a sound, so that one long sound is one press
_ECHO_SECONDS = 0.3  # after the game's own sound, for its delay and the room's ring
_ROOM_SECONDS = 2.0  # how slowly the room's level is followed


class SoundSwitch:
    """Its methods run on the sound threads."""

    def __init__(self, press: Callable[[], None], clock: Callable[[], float] = time.monotonic):
        self._press = press
        self._clock = clock
        self.is_on = False
        self.has_headphones = False
        self._room: float | None = None
        self._quiet_for = 0.0
        self._deaf_until = 0.0

    def played(self, block: "Samples") -> None:
        if self.is_on and not self.has_headphones and _level(block) > 1e-4:
            self._deaf_until = self._clock() + _ECHO_SECONDS

    def heard(self, block: "Samples", rate: int) -> None:
        if not self.is_on:
            return
        level, seconds = _level(block), len(block) / rate
        room = level if self._room is None else self._room
        is_loud = level > max(_SOFTEST, room * _OVER_ROOM)
        if self._clock() < self._deaf_until:
            self._quiet_for = _QUIET_SECONDS
            return
        if is_loud and self._quiet_for >= _QUIET_SECONDS:
            self._press()
        self._quiet_for = 0.0 if is_loud else self._quiet_for + seconds
        # A press barely counts towards the room's level, but a lasting noise comes to.
        self._room = room + (min(level, room * 2 + 1e-3) - room) * min(1, seconds / _ROOM_SECONDS)


def _level(block: "Samples") -> float:
    return float((block * block).mean()) ** 0.5 if len(block) else 0.0
