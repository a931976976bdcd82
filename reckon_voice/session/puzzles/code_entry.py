"""Entering a friend's code: typed, pasted, said or picked, whole or a few digits at a time."""

import re

from reckon_voice.game.match import Terms
from reckon_voice.game.share_codes import length_of, read_code
from reckon_voice.message import Message, message
from reckon_voice.protocol.commands import Command, Numbers, Text
from reckon_voice.protocol.events import refusal
from reckon_voice.session.context import Context
from reckon_voice.session.menus.collector import Collector
from reckon_voice.session.menus.menu import Options, number_options
from reckon_voice.session.play.play_screen import start_puzzle
from reckon_voice.session.screen import Outcome
from reckon_voice.session.share import code_digits
from reckon_voice.session.television.match_start import start_match

_SHORTEST = 9
_DIGITS = re.compile(r"\d(?:[\W_]*\d)*")  # with any spaces or marks between them


class CodeScreen(Collector[str]):
    """A piece is all the digits that were given at once."""

    id = "code"
    title = Message("share.enter")
    numbers = range(1, 1000)
    takes_text = takes_list = takes_oops = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.lines = (context.preferences.manner.message("share.how"),)

    def keys(self) -> Options:
        return number_options(range(1, 10), lambda digit: self._enter(str(digit)))

    def report(self) -> Message:
        if not (code := "".join(self.pieces)):
            self.lines = (Message("entry.no-digits"),)
            return self.lines[0]
        left = length_of(code) - len(code)
        self.lines = (message("share.so-far", digits=code_digits(code), count=left),)
        return message("share.added", digits=code_digits(self.pieces[-1]), count=left)

    def handle(self, command: Command) -> Outcome | None:
        match command:
            case Text(line):
                return self._enter(_digits_in(line))
            case Numbers(values):
                return self._enter("".join(map(str, values)))
        return super().handle(command)

    def _enter(self, digits: str) -> Outcome:
        if not digits or "0" in digits:
            return [refusal("share.no-zeros" if digits else "share.digits-only")]
        told = self.keep(digits) if len(digits) >= _SHORTEST else self.add(digits)
        code = "".join(self.pieces)
        if len(code) < length_of(code):
            return told
        self.keep()
        if (found := read_code(code)) is None:
            return [refusal("share.wrong-code", code=code_digits(code[: length_of(code) + 3]))]
        if isinstance(found, Terms):
            return start_match(self.context, found)
        return start_puzzle(self.context, found)


def _digits_in(line: str) -> str:
    """The longest run, which in a pasted result is the code."""
    runs = ("".join(str(int(d)) for d in run if d.isdecimal()) for run in _DIGITS.findall(line))
    return max(runs, key=len, default="")
