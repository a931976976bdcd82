"""Entering a number digit by digit, for players who have only arrows and Enter, or a switch."""

from collections.abc import Callable

from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Do
from reckon_voice.protocol.events import Cued, refusal
from reckon_voice.protocol.sounds import Sound
from reckon_voice.session.context import Context
from reckon_voice.session.menus.menu import Menu, Option, Options, number_options
from reckon_voice.session.screen import Outcome


class Keypad(Menu):
    """A number that is typed or spoken is taken whole."""

    def __init__(
        self, context: Context, title: Message, numbers: range, then: Callable[[str], Outcome]
    ) -> None:
        super().__init__(context)
        self.id, self.title, self.numbers = title.id, title, numbers
        self._span, self._then = numbers, then
        self._digits = ""

    def options(self) -> Options:
        digits = number_options((*range(1, 10), 0), self._add_digit)
        return [*digits, Option(Message("menu.done"), self._finish), Action.UNDO, Action.CANCEL]

    def take(self, number: int) -> Outcome:
        self._show("")
        return self._then(str(number))

    def handle(self, command: Command) -> Outcome | None:
        if command == Do(Action.UNDO):
            return self._show(self._digits[:-1])
        return super().handle(command)

    def _add_digit(self, digit: int) -> Outcome:
        if len(self._digits) >= len(str(self._span[-1])):
            return [refusal("entry.no-room")]
        return self._show(f"{self._digits}{digit}")

    def _show(self, digits: str) -> Outcome:
        self._digits = digits
        self.lines = (message("entry.so-far", digits=digits),) if digits else ()
        told = message("common.sentences", parts=tuple(digits))
        return [Cued(told if digits else Message("entry.no-digits"), Sound.PICK)]

    def _finish(self) -> Outcome:
        digits = self._digits
        if not digits or int(digits) not in self._span:
            return [refusal("menu.one-number", least=self._span[0], most=self._span[-1])]
        self._show("")
        return self._then(digits)
