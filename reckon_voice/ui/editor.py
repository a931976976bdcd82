"""The line that a player is typing."""

from collections.abc import Callable

from prompt_toolkit.utils import get_cwidth

from reckon_voice.protocol.commands import LONGEST_LINE

ENTER_KEYS = ("c-m", "c-j")  # one after the other they are a CRLF, which is one Enter


def pasted_keys(text: str) -> list[str]:
    """A message with a code in it is one line, or the rest would be taken as moves."""
    if len(text) <= LONGEST_LINE and "\n" in text.replace("\r", "\n").strip():
        from reckon_voice.game.finding_codes import codes_in

        if codes_in(joined := " | ".join(text.splitlines()), tidy=True):
            text = joined + "\n"
    return ["c-m" if char in "\r\n" else char for char in text.replace("\r\n", "\n")]


class Editor:
    def __init__(self, on_begin: Callable[[], None]) -> None:
        self._on_begin = on_begin
        self.before = ""  # the text on each side of the caret
        self.after = ""
        self._previous = ""

    @property
    def text(self) -> str:
        return self.before + self.after

    def take(self) -> str:
        text, self.before, self.after = self.text, "", ""
        self._previous = text or self._previous
        return text

    def forget(self) -> None:
        self._previous = ""

    def press(self, key: str) -> None:
        """Apply a character, or an editing key by its prompt_toolkit name."""
        if not self.text:
            self._on_begin()
        before, after = self.before, self.after
        match key:
            case "c-h":
                before = before[:-1]
            case "c-w":
                before = before.rstrip().rpartition(" ")[0]
            case "c-u" | "escape" | "down":
                before = after = ""
            case "delete":
                after = after[1:]
            case "left":
                before, after = before[:-1], before[-1:] + after
            case "right":
                before, after = before + after[:1], after[1:]
            case "home" | "c-a":
                before, after = "", self.text
            case "end" | "c-e":
                before, after = self.text, ""
            case "up":
                before, after = self._previous, ""
            case _ if len(self.text) > LONGEST_LINE:
                pass  # one character too many is kept, which is enough to refuse the line
            case _ if key == "c-i" or key.isspace():
                before += " "
            case _ if len(key) == 1 and key.isprintable():
                before += key
        self.before, self.after = before, after

    def window(self, lead: str, width: int) -> tuple[str, str]:
        """What fits one row on each side of the caret. The row scrolls sideways, never wraps."""
        left = (lead + self.before)[-width:]
        while get_cwidth(left) > width:
            left = left[1:]
        right = self.after[:width]
        while get_cwidth(left + right) > width:
            right = right[:-1]
        return left, right
