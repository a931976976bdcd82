"""Giving a name: typed whole, or spelled out by arrows, a switch or voice."""

from collections.abc import Callable
from functools import partial
from string import ascii_lowercase

from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Do, Text
from reckon_voice.protocol.events import Cued
from reckon_voice.protocol.sounds import Sound
from reckon_voice.protocol.views import View
from reckon_voice.session.context import Context
from reckon_voice.session.menus.menu import Menu, Option, Options
from reckon_voice.session.screen import Outcome, Push

Named = Callable[[str], Outcome]


class NameScreen(Menu):
    """The letters are on a screen of their own, or Mike and Oscar would be taken for M and O."""

    id = "name"

    def __init__(self, context: Context, title: Message, then: Named, *others: Option) -> None:
        super().__init__(context)
        self.title, self._then, self._others = title, then, others
        self.lines = (context.preferences.manner.message("players.how"),)

    def view(self) -> View:
        return super().view()._replace(takes_text=True)

    def options(self) -> Options:
        spell = Option(
            Message("players.spell"), lambda: [Push(_Spelling(self.context, self._then))]
        )
        return [spell, *self._others, Action.CANCEL]

    def handle(self, command: Command) -> Outcome | None:
        return self._then(command.text) if isinstance(command, Text) else super().handle(command)


class _Spelling(Menu):
    id = "spelling"
    title = Message("players.spelling")

    def __init__(self, context: Context, then: Named) -> None:
        super().__init__(context)
        self._then = then
        self._letters = ""
        self.lines = (context.preferences.manner.message("players.spell-how"),)

    def view(self) -> View:
        return super().view()._replace(takes_text=True, first_number=None)

    def options(self) -> Options:
        letters = (
            Option(Message(f"letters.{letter}"), partial(self._add, letter))
            for letter in ascii_lowercase
        )
        return [
            *letters,
            Option(Message("letters.space"), partial(self._add, " ")),
            Option(Message("menu.done"), lambda: self._then(self._letters.title())),
            Action.UNDO,
            Action.CANCEL,
        ]

    def handle(self, command: Command) -> Outcome | None:
        if isinstance(command, Text):
            return self._then(command.text)
        if command == Do(Action.UNDO):
            self._letters = self._letters[:-1]
            return self._add("")
        return super().handle(command)

    def _add(self, letter: str) -> Outcome:
        self._letters += letter
        last = Message(f"letters.{self._letters[-1:].strip() or 'space'}")
        so_far = message("players.so-far", name=self._letters.title(), last=last)
        self.lines = (so_far if self._letters.strip() else Message("players.no-letters"),)
        return [Cued(self.lines[0], Sound.PICK)]
