"""Screens that offer a list to choose from."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from reckon_voice.protocol.actions import EVERYWHERE, Action
from reckon_voice.protocol.commands import Choose, Command, Do, Numbers
from reckon_voice.protocol.events import refusal
from reckon_voice.protocol.views import Item, Kind, View
from reckon_voice.session.screen import Context, Outcome, Screen


class Option(NamedTuple):
    """An item that the screen carries out itself."""

    label: str
    run: Callable[[], Outcome]
    also: tuple[str, ...] = ()  # other names to type or say
    detail: str = ""
    risk: str | None = None

    def item(self) -> Item:
        # A number needs no phrase: the screen takes it as a number.
        own = () if self.label.isdigit() else (self.label.lower(),)
        return Item(self.label, Choose(self.label), (*own, *self.also), self.detail)


class Menu(Screen):
    title = ""
    lines: tuple[str, ...] = ()
    focus = 0
    first_number: int | None = 1
    numbers: range | None = None  # set by a menu that takes a number in place of a choice
    actions: frozenset[Action] = EVERYWHERE

    @abstractmethod
    def options(self) -> Sequence[Option | Action]: ...

    def take(self, number: int) -> Outcome:
        """Receive a number from `numbers`."""
        return None

    def view(self) -> View:
        options = self.options()
        return View(
            Kind.MENU,
            self.title,
            self.lines,
            tuple(Item.of(o) if isinstance(o, Action) else o.item() for o in options),
            self.actions | {option for option in options if isinstance(option, Action)},
            min(self.focus, len(options) - 1),
            None if self.numbers else self.first_number,
            self.numbers,
        )

    def handle(self, command: Command) -> Outcome:
        if isinstance(command, Numbers) and self.numbers:
            if len(command.values) == 1 and command.values[0] in self.numbers:
                return self.take(command.values[0])
            return [refusal(f"Give one number from {self.numbers[0]} to {self.numbers[-1]}.")]
        for index, option in enumerate(self.options()):
            if command == (Do(option) if isinstance(option, Action) else Choose(option.label)):
                self.focus = index
                return None if isinstance(option, Action) else option.run()
        return None

    def risk(self, command: Command) -> str | None:
        options = (option for option in self.options() if isinstance(option, Option))
        return next((o.risk for o in options if command == Choose(o.label)), None)


class Choice(Menu):
    """A fixed list with a way back."""

    def __init__(
        self, context: Context, title: str, options: Sequence[Option], focus: int = 0
    ) -> None:
        super().__init__(context)
        self.title, self._options, self.focus = title, options, focus

    def options(self) -> Sequence[Option | Action]:
        return [*self._options, Action.CANCEL]


class NumberChoice(Menu):
    """Any number in a range, with some of them listed for those who cannot type."""

    def __init__(
        self,
        context: Context,
        title: str,
        numbers: range,
        presets: Sequence[int],
        present: int,
        then: Callable[[int], Outcome],
    ) -> None:
        super().__init__(context)
        self.title, self.numbers, self._presets, self._then = title, numbers, presets, then
        self.lines = (f"Any number from {numbers[0]} to {numbers[-1]}. It is now {present}.",)
        self.focus = min(range(len(presets)), key=lambda index: abs(presets[index] - present))

    def options(self) -> Sequence[Option | Action]:
        return [*number_options(self._presets, self.take), Action.CANCEL]

    def take(self, number: int) -> Outcome:
        return self._then(number)


def number_options(numbers: Sequence[int], take: Callable[[int], Outcome]) -> list[Option]:
    return [Option(str(number), partial(take, number)) for number in numbers]
