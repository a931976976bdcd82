"""The board view's line for a typed, pasted or dictated command."""

from math import inf

from reckon_voice.message import Message
from reckon_voice.protocol.keymap import key_label
from reckon_voice.ui.editor import ENTER_KEYS, Editor, pasted_keys
from reckon_voice.ui.frontend import Host
from reckon_voice.ui.timing import Timer, now

_DICTATION_PAUSE_SECONDS = 0.6  # dictation types a phrase in several bursts, with no Enter
_LATE_ENTER_SECONDS = 2.0


class CommandLine:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.editor: Editor | None = None
        self._timer = Timer()
        self._auto_entered_at = -inf

    def open(self) -> Editor:
        self.editor = self.editor or Editor(self._host.begin_line)
        return self.editor

    def press(self, key: str) -> None:
        """Apply a character, or an editing key by its prompt_toolkit name."""
        editor, was_dictated = self.open(), self._timer.is_running
        self.stop()
        if key in ENTER_KEYS:
            self._enter()
        elif key == "escape":
            self.editor = None
            self._host.tell(Message("board.typing-cancelled"))
        elif was_dictated and len(key) == 1:
            self.dictate(key)
        else:
            editor.press(key)
            is_character = len(key) == 1 and key != " "
            echo = key_label(key) if is_character else editor.text or Message("board.empty")
            self._host.announce(self._host.language.text(echo))

    def paste(self, pasted: str) -> None:
        for key in pasted_keys(pasted):
            self._enter() if key in ENTER_KEYS else self.open().press(key)
        if self.editor:
            self._host.announce(self.editor.text)

    def dictate(self, burst: str) -> None:
        for char in burst:
            self.open().press(char)
        self._timer.start(_DICTATION_PAUSE_SECONDS, self._enter_dictated)

    def was_expecting_enter(self) -> bool:
        """Whether an Enter now was meant for a dictated line, which has gone without it."""
        then, self._auto_entered_at = self._auto_entered_at, -inf
        return now() - then < _LATE_ENTER_SECONDS

    def stop(self) -> None:
        self._timer.cancel()

    def _enter_dictated(self) -> None:
        self._auto_entered_at = now()
        self._enter()

    def _enter(self) -> None:
        editor, self.editor = self.open(), None
        self._host.submit_line(editor.take())
