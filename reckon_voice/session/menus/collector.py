"""Menus that gather something piece by piece, for players who have only arrows or a switch."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Generic, TypeVar

from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Do
from reckon_voice.protocol.events import Cued, refusal
from reckon_voice.protocol.sounds import Sound
from reckon_voice.session.context import Context
from reckon_voice.session.menus.menu import Menu, Option, Options, number_options
from reckon_voice.session.screen import Outcome

T = TypeVar("T")


class Collector(Menu, Generic[T]):
    pieces: tuple[T, ...] = ()
    takes_oops = False  # as it does Undo, which takes back the last piece

    @abstractmethod
    def keys(self) -> Options: ...

    @abstractmethod
    def report(self) -> Message:
        """Show the pieces in `lines`, and return what to say of them."""

    def options(self) -> Options:
        return [*self.keys(), Action.UNDO, Action.CANCEL]

    def handle(self, command: Command) -> Outcome | None:
        if command == Do(Action.UNDO) or (command == Do(Action.OOPS) and self.takes_oops):
            return self.keep(*self.pieces[:-1])
        return super().handle(command)

    def add(self, *pieces: T) -> Outcome:
        return self.keep(*self.pieces, *pieces)

    def keep(self, *pieces: T) -> Outcome:
        """Make these the only pieces."""
        self.pieces = pieces
        return [Cued(self.report(), Sound.PICK)]


class Keypad(Collector[str]):
    """A number, digit by digit. One that is typed or spoken is taken whole."""

    numbers: range

    def __init__(
        self, context: Context, title: Message, numbers: range, then: Callable[[str], Outcome]
    ) -> None:
        super().__init__(context)
        self.id, self.title, self.numbers, self._then = title.id, title, numbers, then

    def keys(self) -> Options:
        digits = number_options((*range(1, 10), 0), self._add_digit)
        return [*digits, Option(Message("menu.done"), self._finish)]

    def report(self) -> Message:
        digits = self.pieces
        self.lines = (message("entry.so-far", digits="".join(digits)),) if digits else ()
        return message("common.sentences", parts=digits) if digits else Message("entry.no-digits")

    def take(self, number: int | str) -> Outcome:
        self.keep()
        return self._then(str(number))

    def _add_digit(self, digit: int) -> Outcome:
        is_full = len(self.pieces) >= len(str(self.numbers[-1]))
        return [refusal("entry.no-room")] if is_full else self.add(str(digit))

    def _finish(self) -> Outcome:
        if (digits := "".join(self.pieces)) and int(digits) in self.numbers:
            return self.take(digits)
        return [refusal("menu.one-number", least=self.numbers[0], most=self.numbers[-1])]
