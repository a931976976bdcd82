"""The player's own voice: utterances handed to their screen reader."""

import contextlib
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from reckon_voice.audio import remedies
from reckon_voice.audio.child import Child, ChildError
from reckon_voice.audio.options import Options
from reckon_voice.audio.sentences import Speech, seconds_to_say
from reckon_voice.audio.service import VoiceService
from reckon_voice.audio.status import Faults
from reckon_voice.audio.tones import seconds_of
from reckon_voice.audio.workers.serving import Packet
from reckon_voice.message import FaultError, Message, message
from reckon_voice.protocol.sounds import Sound

PATIENCE_SECONDS = 3.0
POLL_SECONDS = 0.05
START_SECONDS = 0.2  # a reader may not admit to speaking until it has begun
OVERRUN = 3  # times the estimate, after which a reader is taken to be saying something else


class Link:
    """A connection to the running screen reader. Blocks, and raises FaultError."""

    def __init__(self, abandon: threading.Event) -> None:
        with contextlib.ExitStack() as on_failure:
            try:
                self._child = Child("reader_worker", abandon=abandon)
                on_failure.callback(self._child.kill)
                greeting = self._child.greeting()
            except ChildError as error:
                missing = str(error) in ("ModuleNotFoundError", "ImportError")
                fault = remedies.NO_PRISM if missing else remedies.NO_SCREEN_READER
                raise FaultError(fault) from error
            on_failure.pop_all()
        self.name: str = greeting["name"]
        self.reads_screen: bool = greeting["reads_screen"]
        self._knows_when_done: bool = greeting["knows_when_done"]

    def speak(self, text: str, braille: str) -> None:
        self._ask({"speak": text, "braille": braille})

    def stop(self) -> None:
        self._ask({"stop": True})

    def is_speaking(self) -> bool | None:
        """None if the reader cannot tell."""
        return self._ask({"speaking": True})["speaking"] if self._knows_when_done else None

    def close(self) -> None:
        self._child.kill()

    def _ask(self, request: Packet) -> Packet:
        try:
            return self._child.ask(request, PATIENCE_SECONDS)
        except ChildError as error:
            raise FaultError(remedies.NO_SCREEN_READER) from error


class _Speaking(NamedTuple):
    ticket: int
    began: float
    estimate: float


class ScreenReaderVoice(VoiceService):
    def __init__(
        self,
        faults: Faults,
        finish: Callable[[int], None],
        play: Callable[[Sound], None],
        changed: Callable[[], None],
    ) -> None:
        super().__init__("screen-reader", faults, changed)
        self._finish, self._play = finish, play
        self._link: Link | None = None
        self._lock = threading.Lock()
        self._waiting: deque[Speech] = deque()
        self._speaking: deque[_Speaking] = deque()
        self._stop_due = False
        self._rate = Options.rate
        self._sent_at = 0.0
        self._braille = ""  # of all that the reader has been given since it was last quiet

    def want(self, wanted: bool, rate: int) -> None:
        if not wanted:
            self.failed = False
            self._backoff.reset()
        self._wanted, self._rate = wanted, rate
        self.wake() if wanted else self.nudge()

    def say(self, speech: Speech) -> None:
        with self._lock:
            self._waiting.append(speech)
        self.nudge()

    def cut(self) -> None:
        with self._lock:
            self._waiting.clear()
            self._stop_due = True
        self.nudge()

    def _step(self) -> float | None:
        if not self._wanted:
            self._release()
            return None
        if wait := self._backoff.remaining():
            return wait
        try:
            return self._converse(self._link or self._connect())
        except FaultError as error:
            self._fail(error.message)
            return 0

    def _connect(self) -> Link:
        link = self._link = Link(self._closing)
        self._recover()
        if link.reads_screen:
            self._faults.found("twice", message("reader.reads_screen", reader=link.name))
        return link

    def _converse(self, link: Link) -> float | None:
        with self._lock:
            stop, self._stop_due = self._stop_due, False
            speech = None
            if self._waiting and (stop or self._can_start(self._waiting[0])):
                speech = self._waiting.popleft()
        if stop:
            self._speaking.clear()
            link.stop()
        if speech:
            self._start(link, speech)
            return 0
        if self._speaking and self._has_ended(link, self._speaking[0]):
            self._finish(self._speaking.popleft().ticket)
            return 0
        return POLL_SECONDS if self._speaking else None

    def _can_start(self, speech: Speech) -> bool:
        """Text joins the reader's own queue at once, so a fast reader leaves no gaps."""
        return not self._speaking or isinstance(speech.content, str)

    def _start(self, link: Link, speech: Speech) -> None:
        if isinstance(speech.content, Sound):
            self._play(speech.content)
            self._closing.wait(seconds_of(speech.content))
            self._finish(speech.ticket)
            return
        # Each braille message replaces the last, so it repeats the earlier parts of its reply.
        earlier = self._braille if self._speaking else ""
        self._braille = f"{earlier} {speech.braille or speech.content}".lstrip()
        link.speak(speech.content, self._braille)
        self._sent_at = time.monotonic()
        began = max([self._sent_at, *(s.began + s.estimate for s in self._speaking)])
        estimate = seconds_to_say(speech.content, self._rate)
        self._speaking.append(_Speaking(speech.ticket, began, estimate))

    def _has_ended(self, link: Link, speech: _Speaking) -> bool:
        now = time.monotonic()
        speaking = link.is_speaking()
        if speaking is None:
            return now >= speech.began + speech.estimate
        if speaking:
            return now >= speech.began + OVERRUN * speech.estimate
        return now >= self._sent_at + START_SECONDS

    def _fail(self, fault: Message) -> None:
        self._speaking.clear()
        self._release()
        super()._fail(fault)

    def _break_down(self) -> None:
        self._fail(remedies.NO_SCREEN_READER)

    def _release(self) -> None:
        if self._link:
            if self._speaking:
                with contextlib.suppress(FaultError):
                    self._link.stop()
            self._link.close()
        self._link = None
        self._speaking.clear()
