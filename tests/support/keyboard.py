"""Keys for a game that runs in the test's own process."""

import asyncio
import sys
from contextlib import contextmanager, nullcontext

from prompt_toolkit.input import DummyInput, create_pipe_input
from prompt_toolkit.input.vt100_parser import Vt100Parser


def create_keyboard():
    return nullcontext(_SameThread()) if sys.platform == "win32" else create_pipe_input()


class _SameThread(DummyInput):
    """On Windows a pipe's keys come by a thread, so a test could not tell when they had come."""

    closed = False

    def __init__(self):
        self._keys = []
        self._parser = Vt100Parser(self._keys.append)
        self._wake = lambda: None

    def send_text(self, text):
        self._parser.feed(text)
        self._wake()

    def read_keys(self):
        keys, self._keys[:] = self._keys[:], []
        return keys

    def flush_keys(self):
        self._parser.flush()
        return self.read_keys()

    @contextmanager
    def attach(self, ready):
        loop = asyncio.get_running_loop()
        self._wake = lambda: loop.call_soon(ready)
        yield
        self._wake = lambda: None
