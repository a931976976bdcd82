"""The line view without a terminal: a command on each line in, plain lines out."""

import asyncio
import codecs
import os
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from functools import cache

from charset_normalizer import from_bytes

from reckon_voice.protocol.commands import LONGEST_LINE
from reckon_voice.ui.frontend import Frontend, Host, Reply
from reckon_voice.ui.terminal import console_encoding, printable

_CHUNK = 4096
_LONGEST_BYTES = 4 * LONGEST_LINE + 4  # any more is too long in every encoding
# Windows PowerShell saves UTF-16, in which a line ends with two bytes.
_LINE_ENDS = {codecs.BOM_UTF16_LE: b"\n\0", codecs.BOM_UTF16_BE: b"\0\n"}


class PipeFrontend(Frontend):
    def __init__(self, host: Host) -> None:
        self._host = host
        self._running: asyncio.Future[str | None] = asyncio.Future()  # cancelled to stop

    async def run(self, opening: Callable[[], None]) -> None:
        opening()
        lines = standard_input()
        while True:
            await asyncio.wait([self._running, lines.arrival()], return_when="FIRST_COMPLETED")
            if self._running.done():
                return
            if (line := lines.take()) is None:
                self._host.leave()
            else:
                self._host.submit_line(line)

    def stop(self) -> None:
        self._running.cancel()

    def show(self, reply: Reply) -> None:
        try:
            for words in reply.words:
                if words.text:
                    print(printable(words.text), flush=True)
        except OSError:
            self._host.leave()  # whoever was reading has gone


class PipedLines:
    """It outlives a view, so a line that comes while the game is suspended is not lost."""

    def __init__(self, lines: Iterator[str]) -> None:
        self._next: Future[str | None] = Future()
        self._taken = threading.Semaphore(0)
        self._arrival: asyncio.Future[str | None] | None = None
        # A thread, because Windows cannot poll a pipe and Linux cannot poll a file.
        threading.Thread(target=self._read, args=(lines,), daemon=True).start()

    def arrival(self) -> asyncio.Future[str | None]:
        """Done when there is something to take."""
        self._arrival = self._arrival or asyncio.wrap_future(self._next)
        return self._arrival

    def take(self) -> str | None:
        """The line that has arrived, or None at the end."""
        if (line := self._next.result()) is not None:
            self._next, self._arrival = Future(), None
            self._taken.release()
        return line

    def _read(self, lines: Iterator[str]) -> None:
        for line in lines:
            self._next.set_result(line)
            self._taken.acquire()
        self._next.set_result(None)


@cache
def standard_input() -> PipedLines:
    try:
        # On Windows a library such as NumPy inspects descriptor 0 as it loads, and would
        # hang behind a waiting read. So the pipe moves to a descriptor that only we know.
        descriptor = os.dup(sys.stdin.fileno())
        with open(os.devnull, "rb") as nothing:  # noqa: PTH123
            os.dup2(nothing.fileno(), 0)
    except (OSError, AttributeError):  # no standard input at all is an empty one
        return PipedLines(iter(()))
    return PipedLines(_lines(descriptor))


def _lines(descriptor: int) -> Iterator[str]:
    pending, mark = b"", None
    with suppress(OSError):
        while chunk := os.read(descriptor, _CHUNK):
            if mark is None:
                mark = chunk[:2] if chunk[:2] in _LINE_ENDS else b""
                chunk = chunk.removeprefix(mark)
            *whole, pending = (pending + chunk).split(_LINE_ENDS.get(mark, b"\n"))
            yield from (_decode(mark + line) for line in whole)
            # The middle goes, so that a line end cut between two chunks is kept.
            pending = pending[:_LONGEST_BYTES] + pending[_LONGEST_BYTES:][-2 - len(pending) % 2 :]
    if pending:
        yield _decode((mark or b"") + pending)


def _decode(line: bytes) -> str:
    encodings = ["utf_8", "utf_16", console_encoding() or "cp1252", "cp1252"]
    readings = from_bytes(line, cp_isolation=encodings, threshold=100, preemptive_behaviour=False)
    # A sum is too short for the library to rank, so prefer Unicode and then a reading with a sign.
    best = max(
        readings,
        key=lambda each: (each.encoding.startswith("utf"), bool(set("×÷") & set(str(each)))),
        default="\N{REPLACEMENT CHARACTER}",
    )
    return str(best).removesuffix("\r")
