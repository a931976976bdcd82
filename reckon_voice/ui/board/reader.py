"""The board view through a screen reader: the same cursor, told in words.

A reader speaks every change on the screen, so no picture is drawn. The window holds the last
reply, and the cursor's row holds that reply's end and then whatever the cursor is on.
"""

from collections.abc import Callable

from prompt_toolkit.application import get_app_session
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys
from prompt_toolkit.utils import get_cwidth

from reckon_voice.language.wording.style import BRAILLE_CELLS
from reckon_voice.protocol.views import ClockReading
from reckon_voice.ui.board.input.board_input import BoardInput
from reckon_voice.ui.frontend import Host, Reply
from reckon_voice.ui.screen_reader.paced_frontend import PacedFrontend
from reckon_voice.ui.screen_reader.rows import reply_rows, split_tail, wrapped
from reckon_voice.ui.screen_reader.writer import Row


class ReaderFrontend(PacedFrontend):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._board = BoardInput(host, self.wake)
        self._label = ""  # waiting to be written. A held arrow replaces it, and is not queued

    async def run(self, opening: Callable[[], None]) -> None:
        output = get_app_session().output
        output.enter_alternate_screen()
        # On the first row, Orca puts the window's title on the braille line.
        output.cursor_goto(2, 1)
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
        elif press.key is not Keys.Ignore:
            self._board.receive(press)

    async def write_reply(self, reply: Reply) -> None:
        if rows := reply_rows(reply, self.writer.width):
            await self.writer.write([row._replace(erasable=True) for row in rows])

    async def show_input(self) -> None:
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

    def show_label(self, label: str) -> None:
        self._label = label
        self.wake()


def _padded(text: str) -> str:
    """What follows starts a block of braille cells, so that a display does not cut it."""
    return text and text + " " * (BRAILLE_CELLS - get_cwidth(text) % BRAILLE_CELLS)
