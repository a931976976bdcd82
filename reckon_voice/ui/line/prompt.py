"""The line view in a terminal.

A braille display shows only the cursor's line, so each reply's short form is the prompt.
Whatever will turn face down is written there and nowhere else, and erased before the line
can scroll away.
"""

import asyncio
from collections.abc import Callable, Sequence

from prompt_toolkit.application import get_app_session
from prompt_toolkit.input.typeahead import get_typeahead, store_typeahead
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys
from prompt_toolkit.utils import get_cwidth

from reckon_voice.language.style import Words
from reckon_voice.protocol.sounds import Sound
from reckon_voice.protocol.views import ClockReading
from reckon_voice.ui.editor import Editor
from reckon_voice.ui.frontend import Display, Host, Reply
from reckon_voice.ui.terminal import (
    ESCAPE_SECONDS,
    KeyFilter,
    is_dumb,
    printable,
    teach_keypad_keys,
)

_SILENT = Words("", "", "")


class PromptFront:
    def __init__(self, host: Host) -> None:
        teach_keypad_keys()
        self._host = host
        self._input = get_app_session().input
        self._output = get_app_session().output
        self._editor = Editor()
        self._keys = KeyFilter()
        self._display = Display()
        self._prompt = _SILENT
        self._row = ("", "")  # what the last row shows, on each side of the cursor
        # Screen readers speak only what changed, so a prompt must not end as the one it replaces.
        self._padded = False
        self._stopped = asyncio.Event()
        self._escape_timer: asyncio.TimerHandle | None = None

    async def run(self, opening: Callable[[], None]) -> None:
        with self._input.raw_mode(), self._input.attach(self._read):
            try:
                opening()
                self._press_all(get_typeahead(self._input))
                await self._stopped.wait()
            finally:
                self._clear_prompt()
                self._output.flush()

    def stop(self) -> None:
        self._stopped.set()

    def show(self, reply: Reply) -> None:
        self._display = reply.display
        words = [w for w in reply.words if w.text]
        if not words:
            return
        prompt = _choose_prompt([*(w for w in reply.kept if w.fleeting), *words])
        if self._row[0] and not self._editor.text:
            self._padded = not self._padded
        self._clear_prompt()
        for each in words:
            text = each.lasting if each.fleeting else each.text
            # Text that the prompt gives whole would otherwise be read out twice.
            if text and not (each is prompt and text == each.short):
                self._write(f"{text}\n")
        self._prompt = prompt
        self._draw()

    def show_microphone(self, status: str) -> None:
        """Changes of state come as replies. Anything more would be chatter while idle."""

    def speech_ended(self, clock: ClockReading | None) -> None:
        pass

    def _read(self) -> None:
        self._press_all(self._input.read_keys())
        if self._input.closed:
            self._host.leave()
        if self._escape_timer:
            self._escape_timer.cancel()
        self._escape_timer = asyncio.get_running_loop().call_later(
            ESCAPE_SECONDS, lambda: self._press_all(self._input.flush_keys())
        )

    def _press_all(self, presses: list[KeyPress]) -> None:
        for index, press in enumerate(presses):
            if self._stopped.is_set():
                store_typeahead(self._input, presses[index:])
                return
            if press.key is Keys.BracketedPaste:
                pasted = press.data.replace("\r\n", "\n").replace("\r", "\n")
                self._press_all([KeyPress(Keys.ControlM if c == "\n" else c) for c in pasted])
                continue
            key = press.key.value if isinstance(press.key, Keys) else press.key
            if self._keys.passes(key, self._display.bounce_seconds, is_typing=True):
                self._press(key)
        if not self._stopped.is_set():
            self._draw()

    def _press(self, key: str) -> None:
        host = self._host
        host.hush()
        if key == "c-c" or (key == "c-d" and not self._editor.text):
            host.leave()
        elif key == "c-z":
            host.suspend()
        elif key in ("c-m", "c-j"):
            self._enter()
        else:
            if not self._editor.text:
                host.begin_line()
            self._editor.press(key)

    def _enter(self) -> None:
        is_erased, was_padded = self._prompt.fleeting, self._padded
        if is_erased:
            self._prompt = _SILENT
        self._draw()
        self._write("\n")
        self._padded = is_erased and not (was_padded or self._editor.text)
        self._prompt, self._row = _SILENT, ("", "")
        self._host.submit_line(self._editor.take())

    def _draw(self) -> None:
        """Bring the last row up to date, writing as little as possible."""
        lead = f"{self._prompt.short} > {' ' * self._padded}".lstrip()
        old_left, old_right = self._row
        left, right = self._editor.window(lead, max(self._output.get_size().columns - 1, 1))
        old, new = old_left + old_right, left + right
        if new == old and old_left.startswith(left):
            self._write("\b" * get_cwidth(old_left[len(left) :]))
        elif left.startswith(old_left) and new.startswith(old):
            self._write(new[len(old_left) :] + "\b" * get_cwidth(right))
        elif old.startswith(new) and not old_right and not right:
            self._write("\b \b" * get_cwidth(old[len(new) :]))
        else:
            self._erase_row()
            self._write(new + "\b" * get_cwidth(right))
        self._row = (left, right)
        self._output.flush()

    def _clear_prompt(self) -> None:
        """Free the last row, keeping any reply that was given only there and may stay."""
        prompt, self._prompt = self._prompt, _SILENT
        self._erase_row()
        if prompt.text and prompt.text == prompt.short and not prompt.fleeting:
            self._write(f"{prompt.text}\n")

    def _erase_row(self) -> None:
        width = get_cwidth("".join(self._row))
        self._row = ("", "")
        if not width:
            return
        if is_dumb():
            self._write(f"\r{' ' * width}\r")
            return
        self._write("\r")
        # A window that has been narrowed since may have folded the row.
        if folds := (width - 1) // max(self._output.get_size().columns, 1):
            self._output.cursor_up(folds)
            self._output.erase_down()
        self._output.erase_end_of_line()

    def _write(self, text: str) -> None:
        self._output.write(printable(text))


def _choose_prompt(words: Sequence[Words]) -> Words:
    """A value that will turn matters most, then a solve, then the latest main reply."""
    return max(reversed(words), key=lambda w: (w.fleeting, w.cue is Sound.SOLVE, not w.minor))
