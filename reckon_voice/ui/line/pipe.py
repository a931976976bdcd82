"""The line view without a terminal: a command on each line in, plain lines out."""

import asyncio
from collections.abc import Callable
from typing import Any

from reckon_voice.protocol.views import ClockReading
from reckon_voice.ui.frontend import Host, Reply
from reckon_voice.ui.line.piped_lines import standard_input
from reckon_voice.ui.terminal import printable


class PipeFront:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._stopped = asyncio.Event()

    async def run(self, opening: Callable[[], None]) -> None:
        opening()
        lines = standard_input()
        stopped = asyncio.ensure_future(self._stopped.wait())
        while not self._stopped.is_set():
            either: list[asyncio.Future[Any]] = [stopped, lines.arrival()]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
            if self._stopped.is_set():
                break
            if (line := lines.take()) is None:
                self._host.leave()
                break
            self._host.submit_line(line)
        await stopped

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
