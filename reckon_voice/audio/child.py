"""A child process that answers requests.

Speech libraries crash, hang and print. In a child they can be timed out and killed.
"""

import contextlib
import json
import os
import queue
import re
import subprocess
import sys
import threading
from collections import deque
from pathlib import Path

from reckon_voice.audio.workers.serving import Packet, encode

START_SECONDS = 20.0
TICK_SECONDS = 0.1
READ_BYTES = 1 << 18  # each read waits its turn while the screen is being drawn
KEPT_LINES = 10
DIED, HUNG = "Died", "Hung"

# Detached from the terminal, so that Ctrl-C and Ctrl-Z reach the game alone.
if sys.platform == "win32":
    _CREATION_FLAGS = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
else:
    _CREATION_FLAGS = 0


class ChildError(Exception):
    """Its message is DIED, HUNG or the name of what the child raised. `detail` is for the log."""

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(cause)
        # What was being said could hold a face-down value.
        self.detail = re.sub(r"(?<!line )\b\d+", "#", detail)


class Child:
    """Setting `abandon` ends any wait."""

    def __init__(self, module: str, *arguments: str, abandon: threading.Event) -> None:
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-m", f"workers.{module}", *arguments],
                # `-m` finds the worker in the working folder, unless this variable forbids it.
                cwd=Path(__file__).parent,
                env={k: v for k, v in os.environ.items() if k != "PYTHONSAFEPATH"},
                bufsize=READ_BYTES,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                start_new_session=True,
                creationflags=_CREATION_FLAGS,
            )
        except OSError as error:
            raise ChildError(type(error).__name__, str(error)) from error
        assert self._process.stdin and self._process.stdout
        self._requests, self._output = self._process.stdin, self._process.stdout
        self._abandon = abandon
        self._printed: deque[bytes] = deque(maxlen=KEPT_LINES)
        self._replies: queue.SimpleQueue[Packet] = queue.SimpleQueue()
        # A thread, because Windows cannot wait on a pipe with a timeout.
        self._reader = threading.Thread(target=self._read, name="audio-pipe", daemon=True)
        self._reader.start()

    def greeting(self) -> Packet:
        return self._reply(START_SECONDS)

    def ask(self, request: Packet, seconds: float) -> Packet:
        try:
            self._requests.write(encode(request))
            self._requests.flush()
        except OSError as error:
            raise ChildError(DIED, self._last_words()) from error
        return self._reply(seconds)

    def kill(self) -> None:
        self._process.kill()
        with contextlib.suppress(OSError):
            self._requests.close()
        self._process.wait()
        self._reader.join()
        self._output.close()

    def _reply(self, seconds: float) -> Packet:
        # Counting ticks leaves out any time for which the game was suspended.
        for _ in range(round(seconds / TICK_SECONDS)):
            with contextlib.suppress(queue.Empty):
                reply = self._replies.get(timeout=TICK_SECONDS)
                if "error" in reply:
                    raise ChildError(reply["error"], reply["detail"])
                return reply
            if self._abandon.is_set():
                break
        raise ChildError(HUNG, self._last_words())

    def _last_words(self) -> str:
        return b"".join(self._printed.copy()).decode(errors="replace")

    def _read(self) -> None:
        for line in self._output:
            if line.startswith(b"{"):
                with contextlib.suppress(ValueError):
                    self._replies.put(json.loads(line))
            elif line.strip():
                self._printed.append(line)
        self._replies.put({"error": DIED, "detail": self._last_words()})
