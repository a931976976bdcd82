"""The board view's line for a typed, pasted or dictated command."""

import asyncio

from reckon_voice.language.catalogue import text, words
from reckon_voice.message import Message
from reckon_voice.protocol.keymap import key_label
from reckon_voice.ui.editor import Editor
from reckon_voice.ui.frontend import Host

_DICTATION_PAUSE_SECONDS = 0.6  # dictation types a phrase in several bursts, with no Enter
_LATE_ENTER_SECONDS = 2.0


class CommandLine:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.editor: Editor | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._entered_itself = float("-inf")

    def open(self) -> Editor:
        self.editor = self.editor or Editor()
        return self.editor

    def press(self, key: str) -> None:
        """Apply a character, or an editing key by its prompt_toolkit name."""
        editor, was_dictated = self.open(), self._timer is not None
        self.stop()
        if key in ("c-m", "c-j"):
            self._enter()
        elif key == "escape":
            self.editor = None
            self._host.tell(Message("board.typing-cancelled"))
        elif was_dictated and len(key) == 1:
            self.dictate(key)
        else:
            self._add(key)
            is_character = len(key) == 1 and key != " "
            echo = text(key_label(key)) if is_character else editor.text or words("board.empty")
            self._host.announce(echo)

    def paste(self, pasted: str) -> None:
        for char in pasted.replace("\r\n", "\n"):
            self._enter() if char in "\r\n" else self._add(char)
        if self.editor:
            self._host.announce(self.editor.text)

    def dictate(self, burst: str) -> None:
        self.stop()
        for char in burst:
            self._add(char)
        loop = asyncio.get_running_loop()

        def enter() -> None:
            self._entered_itself, self._timer = loop.time(), None
            self._enter()

        self._timer = loop.call_later(_DICTATION_PAUSE_SECONDS, enter)

    def was_expecting_enter(self) -> bool:
        """Whether an Enter now was meant for a dictated line, which has gone without it."""
        then, self._entered_itself = self._entered_itself, float("-inf")
        return asyncio.get_running_loop().time() - then < _LATE_ENTER_SECONDS

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _add(self, key: str) -> None:
        editor = self.open()
        if not editor.text:
            self._host.begin_line()
        editor.press(key)

    def _enter(self) -> None:
        editor, self.editor = self.open(), None
        self._host.submit_line(editor.take())
