"""The child process in which pyttsx3 renders sentences to files. It never plays them.

Keep numpy out of here: it would double the process's memory.
"""

import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .serving import Packet, serve  # noqa: TID252 (see __init__.py)


class Engine:
    """pyttsx3, driven beneath its command queue, which loses renders in 2.99."""

    def __init__(self) -> None:
        import pyttsx3

        self._engine = pyttsx3.init()
        self._driver = self._engine.proxy._driver
        self._finished = threading.Event()
        self._engine.connect("finished-utterance", lambda **_: self._finished.set())
        self.voices = self._english_voices()
        self._voice = self._default = self._default_voice()
        if self._default:
            self._driver.setProperty("voice", self._default)

    def render(self, text: str, voice: str, rate: int, path: str) -> None:
        wanted = self.voices.get(voice, self._default)
        if wanted != self._voice:
            self._driver.setProperty("voice", wanted)
            self._voice = wanted
        self._driver.setProperty("rate", rate)
        savers = {"espeak": self._save_espeak, "sapi5": self._save_sapi}
        savers.get(self._engine.driver_name, self._save_in_loop)(text, path)

    def _save_espeak(self, text: str, path: str) -> None:
        # The driver's own loop would only add a 10 ms sleep, and a race to cancel the render.
        self._finished.clear()
        self._driver.save_to_file(text, path)
        self._driver._start_synthesis(text)
        self._finished.wait()

    def _save_sapi(self, text: str, path: str) -> None:
        # SAPI5 saves synchronously and sends no finished event. Its COM events still have to
        # be pumped, on the thread that made the engine, or they pile up.
        self._driver.save_to_file(text, path)
        next(self._driver.iterate())

    def _save_in_loop(self, text: str, path: str) -> None:
        # NSSpeech saves in the background, as AIFF, and needs the main thread's run loop.
        # Unless the proxy is busy, the command that ends the loop can run before it starts.
        self._engine.proxy.setBusy(True)
        self._engine.save_to_file(text, path)
        self._engine.runAndWait()

    def _english_voices(self) -> dict[str, str]:
        try:
            voices = self._driver.getProperty("voices")
        except Exception:
            # SAPI5's listing raises if any voice has two languages ("409;9") or lacks an
            # attribute. The default voice still works.
            return {}
        return {str(voice.name): str(voice.id) for voice in voices if _is_english(voice)}

    def _default_voice(self) -> str:
        """The system's choice if that is English, or else the first that is."""
        current = str(self._driver.getProperty("voice") or "")
        english = list(self.voices.values())
        return current if current in english else next(iter(english), "")


def _is_english(voice: Any) -> bool:
    return any(str(language).lower().startswith("en") for language in voice.languages)


def converse(requests: Iterator[Packet]) -> Iterator[Packet]:
    engine = Engine()
    yield {"voices": list(engine.voices)}
    for request in requests:
        engine.render(**request)
        yield {}


if __name__ == "__main__":
    serve(converse, scratch=Path(sys.argv[1]))
