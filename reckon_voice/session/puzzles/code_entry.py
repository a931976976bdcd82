"""Entering a friend's code: typed, pasted, said or picked, whole or a few digits at a time."""

import re

from reckon_voice.game.match import Terms
from reckon_voice.game.share_codes import length_of, read_code
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Do, Numbers, Text
from reckon_voice.protocol.events import Cued, refusal
from reckon_voice.protocol.sounds import Sound
from reckon_voice.protocol.views import View
from reckon_voice.session.context import Context
from reckon_voice.session.menus.menu import Menu, Options, number_options
from reckon_voice.session.play.play_screen import start_puzzle
from reckon_voice.session.screen import Outcome
from reckon_voice.session.share import code_digits
from reckon_voice.session.television.match_start import start_match

_SHORTEST = 9
_DIGITS = re.compile(r"\d(?:[\W_]*\d)*")  # with any spaces or marks between them


class CodeScreen(Menu):
    id = "code"
    title = Message("share.enter")
    numbers = range(1, 1000)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pieces: list[str] = []  # as they were given, so that Undo takes back the last
        self.lines = (context.preferences.manner.message("share.how"),)

    def view(self) -> View:
        return super().view()._replace(takes_text=True, takes_list=True)

    def options(self) -> Options:
        digits = number_options(range(1, 10), lambda digit: self._add(str(digit)))
        return [*digits, Action.UNDO, Action.CANCEL]

    def handle(self, command: Command) -> Outcome | None:
        match command:
            case Text(line):
                return self._add(_digits_in(line))
            case Numbers(values):
                return self._add("".join(map(str, values)))
            case Do(Action.UNDO | Action.OOPS):
                del self._pieces[-1:]
                return [self._so_far()]
        return super().handle(command)

    def _add(self, digits: str) -> Outcome:
        if not digits or "0" in digits:
            return [refusal("share.no-zeros" if digits else "share.digits-only")]
        self._pieces = [digits] if len(digits) >= _SHORTEST else [*self._pieces, digits]
        code = "".join(self._pieces)
        if len(code) < length_of(code):
            return [self._so_far()]
        found = read_code(code)
        self._pieces = []
        self._so_far()
        if found is None:
            return [refusal("share.wrong-code", code=code_digits(code[: length_of(code) + 3]))]
        if isinstance(found, Terms):
            return start_match(self.context, found)
        return start_puzzle(self.context, found)

    def _so_far(self) -> Cued:
        if not (code := "".join(self._pieces)):
            self.lines = (Message("entry.no-digits"),)
            return Cued(self.lines[0], Sound.PICK)
        left = length_of(code) - len(code)
        self.lines = (message("share.so-far", digits=code_digits(code), count=left),)
        return Cued(
            message("share.added", digits=code_digits(self._pieces[-1]), count=left), Sound.PICK
        )


def _digits_in(line: str) -> str:
    """The longest run, which in a pasted result is the code."""
    runs = ("".join(str(int(d)) for d in run if d.isdecimal()) for run in _DIGITS.findall(line))
    return max(runs, key=len, default="")
