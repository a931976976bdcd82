"""Timing on the event loop: a timer that can be restarted, and a debouncer for keys."""

import asyncio
from collections.abc import Callable
from math import inf


def now() -> float:
    return asyncio.get_running_loop().time()


class Timer:
    """Holds one call at most, so starting it drops the call before."""

    def __init__(self) -> None:
        self._handle: asyncio.TimerHandle | None = None

    @property
    def seconds_left(self) -> float:
        return self._handle.when() - now() if self._handle else inf

    @property
    def is_running(self) -> bool:
        return self._handle is not None

    def start(self, seconds: float, call: Callable[[], None]) -> None:
        def fire() -> None:
            self._handle = None
            call()

        self.cancel()
        self._handle = asyncio.get_running_loop().call_later(seconds, fire)

    def cancel(self) -> None:
        if self._handle:
            self._handle.cancel()
            self._handle = None


class Debouncer:
    def __init__(self) -> None:
        self.key = ""  # the last pressed
        self.gap = inf  # since the press before it, if that was of the same key
        self._pressed_at = 0.0

    def is_bounce(self, key: str, seconds: float) -> bool:
        """Note a press. A bounce is timed like any other, so a held key goes on bouncing."""
        self.gap = now() - self._pressed_at if key == self.key else inf
        self.key, self._pressed_at = key, now()
        return self.gap < seconds
