"""The thread that loads the speech model and runs the recogniser."""

import queue
import threading
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from reckon_voice.audio import Samples
from reckon_voice.language import Language
from reckon_voice.message import FaultError, Message
from reckon_voice.protocol.views import View
from reckon_voice.recognition.listen_mode import ListenMode
from reckon_voice.store.taught_takes import Taught

if TYPE_CHECKING:
    from reckon_voice.recognition.recogniser import Recogniser

# About ten seconds of sound. A recogniser further behind than this would act on stale words.
_MOST_WAITING = 300


class Loaded(NamedTuple):
    fault: Message | None = None


class RecogniserThread:
    """`report` is called on this thread with Loaded, then with all that is heard."""

    def __init__(
        self, language: Language, model_path: Path, report: Callable[[object], None]
    ) -> None:
        self._report = report
        self._jobs: queue.SimpleQueue[Callable[[Recogniser], object] | None] = queue.SimpleQueue()
        self._played: deque[tuple[Samples, int]] = deque(maxlen=_MOST_WAITING)
        self.is_loaded = False
        self._thread = threading.Thread(target=self._run, args=(language, model_path), daemon=True)
        self._thread.start()

    def expect(self, view: View, mode: ListenMode) -> None:
        self._jobs.put(lambda recogniser: recogniser.expect(view, mode))

    def use_taught(self, takes: Taught) -> None:
        def job(recogniser: "Recogniser") -> None:
            from reckon_voice.recognition.taught.taught_voice import TaughtVoice

            recogniser.taught = TaughtVoice(takes) if takes else None

        self._jobs.put(job)

    def restart(self) -> None:
        self._jobs.put(lambda recogniser: recogniser.restart())

    def heard(self, block: Samples, rate: int) -> None:
        played = [self._played.popleft() for _ in range(len(self._played))]

        def job(recogniser: "Recogniser") -> None:
            for each in played:
                recogniser.overhear(*each)
            for event in recogniser.feed(block, rate):
                self._report(event)

        if self.is_loaded and self._jobs.qsize() < _MOST_WAITING:
            self._jobs.put(job)

    def played(self, block: Samples, rate: int) -> None:
        """It goes with the microphone's next block, which halves the thread's wake-ups."""
        self._played.append((block, rate))

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join(timeout=3)

    def _run(self, language: Language, model_path: Path) -> None:
        from reckon_voice.recognition.decoding.decoder import Decoders
        from reckon_voice.recognition.model.loading import load_model
        from reckon_voice.recognition.recogniser import Recogniser

        try:
            recogniser = Recogniser(Decoders(load_model(model_path), language))
        except FaultError as error:
            self._report(Loaded(error.message))
            return
        self.is_loaded = True
        self._report(Loaded())
        while job := self._jobs.get():
            job(recogniser)
