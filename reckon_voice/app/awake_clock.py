"""A clock that leaves out time for which the process was stopped or the computer slept."""

import threading
import time
from collections.abc import Callable

_BEAT_SECONDS = 0.5
_LONGEST_GAP = 2 * _BEAT_SECONDS


class AwakeClock:
    """No signal warns of either, so they are known by a gap in a slow heartbeat."""

    def __init__(self, read: Callable[[], float] = time.monotonic) -> None:
        self._read = read
        self._last, self._lost = read(), 0.0
        self._lock = threading.Lock()

    def __call__(self) -> float:
        with self._lock:
            now = self._read()
            if now - self._last > _LONGEST_GAP:
                self._lost += now - self._last - _BEAT_SECONDS
            self._last = now
            return now - self._lost

    def start(self) -> "AwakeClock":
        threading.Thread(target=self._beat, name="heartbeat", daemon=True).start()
        return self

    def _beat(self) -> None:
        while True:
            time.sleep(_BEAT_SECONDS)
            self()
