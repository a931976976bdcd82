"""The line view without a terminal: a command on each line in, plain lines out."""

import asyncio
import codecs
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from reckon_voice.language.typed_line import LONGEST_LINE
from reckon_voice.protocol.views import ClockReading
from reckon_voice.ui.frontend import Host, Reply
from reckon_voice.ui.terminal import printable

_CHUNK = 4096
_LONGEST_BYTES = 4 * LONGEST_LINE + 4  # any more is too long in every encoding


class PipeFront:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._stopped = asyncio.Event()

    async def run(self, opening: Callable[[], None]) -> None:
        opening()
        loop = asyncio.get_running_loop()
        # A thread, because Windows cannot poll a pipe and Linux cannot poll a file.
        threading.Thread(target=self._read, args=(loop,), daemon=True).start()
        await self._stopped.wait()

    def stop(self) -> None:
        self._stopped.set()

    def show(self, reply: Reply) -> None:
        try:
            for words in reply.words:
                if words.text:
                    print(printable(words.text), flush=True)
        except OSError:
            self._host.leave()  # whoever was reading has gone

    def show_microphone(self, status: str) -> None:
        """Changes of state come as replies."""

    def speech_ended(self, clock: ClockReading | None) -> None:
        pass

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        turn = threading.Semaphore(0)

        def submit(line: str) -> None:
            if not self._stopped.is_set():
                self._host.submit_line(line)
                turn.release()

        with suppress(RuntimeError):  # the loop has closed
            for line in _lines():
                loop.call_soon_threadsafe(submit, line)
                turn.acquire()
            loop.call_soon_threadsafe(self._host.leave)


def _lines() -> Iterator[str]:
    pending = b""
    for chunk in _chunks():
        *whole, pending = (pending + chunk).split(b"\n")
        yield from map(_decode, whole)
        pending = pending[:_LONGEST_BYTES]
    if pending:
        yield _decode(pending)


def _chunks() -> Iterator[bytes]:
    """Standard input, recoded if it is the UTF-16 that Windows PowerShell writes to files."""
    with suppress(OSError, AttributeError):  # no standard input at all is an empty one
        chunk = os.read(sys.stdin.fileno(), _CHUNK)
        is_wide = chunk.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        wide = codecs.getincrementaldecoder("utf-16")("replace")
        while chunk:
            yield wide.decode(chunk).encode() if is_wide else chunk
            chunk = os.read(sys.stdin.fileno(), _CHUNK)


def _decode(line: bytes) -> str:
    try:
        return line.decode().removesuffix("\r")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace").removesuffix("\r")
