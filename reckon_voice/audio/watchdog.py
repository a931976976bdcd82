"""Notices a call that never returns, as PortAudio's do when the sound server hangs."""

import contextlib
import time
from collections.abc import Callable, Iterator

from reckon_voice.audio.service import Service

HUNG_SECONDS = 10.0


class Watchdog(Service):
    """One lasting thread, since starting one for each call would delay every first word."""

    def __init__(self, hung: Callable[[], None]) -> None:
        super().__init__("watchdog")
        self._hung = hung
        self._deadline: float | None = None

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        self._deadline = time.monotonic() + HUNG_SECONDS
        self.wake()
        try:
            yield
        finally:
            self._deadline = None

    def _step(self) -> float | None:
        if (deadline := self._deadline) is None:
            return None
        if (left := deadline - time.monotonic()) > 0:
            return left
        self._deadline = None
        self._hung()
        return None

    def _break_down(self) -> None:
        pass

    def _release(self) -> None:
        pass
