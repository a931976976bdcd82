"""A background thread that keeps something the way it is wanted."""

import logging
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable

from reckon_voice.audio.status import Faults
from reckon_voice.message import Message

CLOSE_SECONDS = 3.0
RETRY_SECONDS = 1.0
LONGEST_RETRY_SECONDS = 60.0


class Service(ABC):
    """Runs `_step` whenever it is woken. The thread starts at the first `wake`."""

    def __init__(self, name: str) -> None:
        self._thread = threading.Thread(target=self._run, name=f"audio-{name}", daemon=True)
        self._unstarted = threading.Lock()
        self._woken = threading.Event()
        self._closing = threading.Event()

    def wake(self) -> None:
        self._woken.set()
        if self._unstarted.acquire(blocking=False):
            self._thread.start()

    def nudge(self) -> None:
        """Wake the thread, but do not start it."""
        self._woken.set()

    def close(self) -> None:
        self._closing.set()
        self._woken.set()
        self._unstarted.acquire(blocking=False)
        if self._thread.is_alive():
            self._thread.join(CLOSE_SECONDS)

    @abstractmethod
    def _step(self) -> float | None:
        """Do some work. Return the seconds until more is due, or None to wait for a wake."""

    @abstractmethod
    def _break_down(self) -> None:
        """Tell the player that `_step` raised, and let nothing wait on it."""

    @abstractmethod
    def _release(self) -> None:
        """Give back whatever is held, as the thread ends."""

    def _run(self) -> None:
        while True:
            self._woken.clear()
            if self._closing.is_set():
                break
            try:
                delay = self._step()
            except Exception:
                logging.getLogger(__name__).exception("%s failed", self._thread.name)
                self._break_down()
                delay = RETRY_SECONDS
            self._woken.wait(delay)
        self._release()


class VoiceService(Service):
    """A route for speech. It reports a failure once, and is tried again until it works."""

    def __init__(self, name: str, faults: Faults, changed: Callable[[], None]) -> None:
        super().__init__(name)
        self.failed = False
        self._faults, self._changed = faults, changed
        self._backoff = Backoff()
        self._wanted = False

    def _fail(self, fault: Message) -> None:
        if self._wanted and not self._closing.is_set():
            self._backoff.failed()
            self.failed = True
            self._faults.found(self._thread.name, fault)
            self._changed()

    def _recover(self) -> None:
        self._backoff.reset()
        self._faults.cured(self._thread.name)
        self.failed = False
        self._changed()


class Backoff:
    """Spaces out attempts at something that keeps failing."""

    def __init__(self, longest: float = LONGEST_RETRY_SECONDS) -> None:
        self._longest = longest
        self.reset()

    def reset(self) -> None:
        self._pause = RETRY_SECONDS
        self._due = 0.0

    def failed(self) -> None:
        self._due = time.monotonic() + self._pause
        self._pause = min(2 * self._pause, self._longest)

    def remaining(self) -> float:
        return max(0.0, self._due - time.monotonic())
