"""The line view in a terminal: typed lines in, and replies that end in a prompt."""

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from reckon_voice.language.catalogue import words
from reckon_voice.protocol.manner import Manner
from reckon_voice.ui.editor import Editor
from reckon_voice.ui.frontend import Display, Host, Reply
from reckon_voice.ui.line.paced import PacedFrontend
from reckon_voice.ui.line.rows import reply_rows, with_mark
from reckon_voice.ui.line.writer import Row
from reckon_voice.ui.terminal import KeyFilter

_SHORTEST_PAGE = 5
_ENTER_KEYS = (Keys.ControlM, Keys.ControlJ)


class LineView(PacedFrontend):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._editor = Editor()
        self._keys = KeyFilter()
        self._display = Display()
        self._is_entered = False  # the typed line is finished, and stays as it is
        self._unread: list[Row] = []  # the pages of a long reply that are still to come

    async def write_reply(self, reply: Reply) -> None:
        self._display = reply.display
        rows = reply_rows(reply, self.writer.width)
        if rows and self._unread:
            await self._write([*rows, Row(words("line.next_page"))])
        elif rows:
            await self._write_page(rows)
        if any(press.key in _ENTER_KEYS for press in self.presses):
            await self.writer.linger()

    async def press(self, press: KeyPress) -> None:
        if press.key is Keys.BracketedPaste:
            pasted = press.data.replace("\r\n", "\n").replace("\r", "\n")
            keys = [KeyPress(Keys.ControlM if char == "\n" else char) for char in pasted]
            self.presses.extendleft(reversed(keys))
            return
        key = press.key.value if isinstance(press.key, Keys) else press.key
        if not self._keys.passes(key, self._display.bounce_seconds, is_typing=True):
            return
        self.host.hush()
        if key == "c-c" or (key == "c-d" and not self._editor.text):
            self.host.leave()
        elif key == "c-z":
            self.host.suspend()
        elif key in ("c-m", "c-j"):
            await self._enter()
        else:
            if not self._editor.text:
                self.host.begin_line()
            self._editor.press(key)

    async def catch_up(self) -> None:
        if self._is_entered:
            await self._write([Row("")])  # the line had no written reply
        self._show_typing()

    async def _enter(self) -> None:
        self._show_typing()
        line, self._is_entered = self._editor.take(), True
        unread, self._unread = self._unread, []
        if unread and line.strip().casefold() in ("", words("line.more")):
            await self._write_page(unread)
        else:
            self.host.submit_line(line)

    def _show_typing(self) -> None:
        if not self._is_entered:
            self.writer.edit(*self._editor.window(self.writer.cursor_row, self.writer.width))

    async def _write_page(self, rows: list[Row]) -> None:
        """A voice player has no Enter, so their pages follow one another."""
        size, self._unread = max(self.writer.height - 1, _SHORTEST_PAGE), []
        is_paged = self._display.style.manner is not Manner.VOICE
        if is_paged and len(rows) > size + 1 and not any(row.erasable for row in rows):
            rows, self._unread = [*rows[:size], Row(words("line.next_page"))], rows[size:]
        await self._write(rows)

    async def _write(self, rows: list[Row]) -> None:
        self._is_entered = False
        await self.writer.write([*rows[:-1], rows[-1]._replace(text=with_mark(rows[-1].text))])
