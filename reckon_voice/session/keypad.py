"""Entering a number digit by digit, for players who have only arrows and Enter, or a switch."""

from collections.abc import Callable, Sequence

from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Do
from reckon_voice.protocol.events import Notice, refusal
from reckon_voice.protocol.sounds import Sound
from reckon_voice.session.menu import Menu, Option, number_options
from reckon_voice.session.screen import Context, Outcome


class Keypad(Menu):
    """A number that is typed or spoken is taken whole."""

    def __init__(
        self, context: Context, title: str, numbers: range, then: Callable[[str], Outcome]
    ) -> None:
        super().__init__(context)
        self.title, self.numbers, self._span, self._then = title, numbers, numbers, then
        self._digits = ""

    def options(self) -> Sequence[Option | Action]:
        digits = number_options((*range(1, 10), 0), self._add_digit)
        return [*digits, Option("Done", self._finish, ("okay",)), Action.UNDO, Action.CANCEL]

    def take(self, number: int) -> Outcome:
        self._show("")
        return self._then(str(number))

    def handle(self, command: Command) -> Outcome:
        if command == Do(Action.UNDO):
            return self._show(self._digits[:-1])
        return super().handle(command)

    def _add_digit(self, digit: int) -> Outcome:
        if len(self._digits) >= len(str(self._span[-1])):
            return [refusal("No more digits fit. Choose Done.")]
        return self._show(f"{self._digits}{digit}")

    def _show(self, digits: str) -> Outcome:
        self._digits = digits
        self.lines = (f"So far: {digits}.",) if digits else ()
        return [Notice(" ".join(digits) or "No digits yet.", cue=Sound.PICK)]

    def _finish(self) -> Outcome:
        digits = self._digits
        if not digits or int(digits) not in self._span:
            return [refusal(f"Give a number from {self._span[0]} to {self._span[-1]}.")]
        self._show("")
        return self._then(digits)
