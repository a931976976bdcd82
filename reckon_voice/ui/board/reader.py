"""The board view through a screen reader: the same cursor, told in words.

A reader speaks every change on the screen, so no picture is drawn. The window holds the last
reply, and the cursor's row holds that reply's end and then whatever the cursor is on.
"""

from collections.abc import Callable
from typing import Any, cast

from prompt_toolkit.application import get_app_session
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys
from prompt_toolkit.utils import get_cwidth

from reckon_voice.language.style import BRAILLE_CELLS
from reckon_voice.protocol.views import ClockReading, Voicing
from reckon_voice.ui.board.input.dispatch import BoardInput
from reckon_voice.ui.frontend import Host, Reply
from reckon_voice.ui.line.paced import PacedFrontend
from reckon_voice.ui.line.rows import reply_rows, split_tail, wrapped
from reckon_voice.ui.line.writer import Row


class _LabelListener:
    """Stands in for the host, to learn what the cursor has moved to."""

    def __init__(self, host: Host, announce: Callable[[str], None]) -> None:
        self._host = host
        self._announce = announce

    def announce(self, label: str, voicing: Voicing | None = None) -> None:
        self._announce(label)
        self._host.announce(label, voicing)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._host, name)


class ReaderBoard(PacedFrontend):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._board = BoardInput(cast(Host, _LabelListener(host, self._announce)), self.wake)
        self._label = ""  # waiting to be written. A held arrow replaces it, and is not queued

    async def run(self, opening: Callable[[], None]) -> None:
        output = get_app_session().output
        output.enter_alternate_screen()
        output.cursor_goto(
            2, 1
        )  # on the first row, Orca puts the window's title on the braille line
        try:
            await super().run(opening)
        finally:
            self._board.stop()
            output.quit_alternate_screen()
            output.flush()

    def show(self, reply: Reply) -> None:
        self._label = ""
        self._board.show(reply)
        super().show(reply)

    def speech_ended(self, clock: ClockReading | None) -> None:
        # The first question scans by itself after a silence, but the reader may still be speaking.
        if self._board.display.scan_seconds is not None:
            self._board.speech_ended()

    def receive(self, press: KeyPress) -> None:
        """Keys act at once, since the board tells words from keys by their pace."""
        if self.is_stopped:
            super().receive(press)
        elif press.key is Keys.BracketedPaste:
            self._board.paste(press.data)
        elif press.key is not Keys.Ignore:
            self._board.press(press.key.value if isinstance(press.key, Keys) else press.key)

    async def write_reply(self, reply: Reply) -> None:
        if rows := reply_rows(reply, self.writer.width):
            await self.writer.write([row._replace(erasable=True) for row in rows])

    async def catch_up(self) -> None:
        label, self._label = self._label, ""
        writer = self.writer
        if typing := self._board.focus().typing:
            writer.edit(*typing.window(f"{writer.cursor_row} ", writer.width))
        elif label:
            head, tail = split_tail(label)
            end = _padded(writer.cursor_row).removeprefix(writer.cursor_row) + _padded(head) + tail
            if get_cwidth(writer.cursor_row + end) <= writer.width:
                await writer.set_end(end)
            else:
                await writer.write([*wrapped(head, writer.width, True), Row(tail, True)])

    def _announce(self, label: str) -> None:
        self._label = label
        self.wake()


def _padded(text: str) -> str:
    """What follows starts a block of braille cells, so that a display does not cut it."""
    return text and text + " " * (BRAILLE_CELLS - get_cwidth(text) % BRAILLE_CELLS)
