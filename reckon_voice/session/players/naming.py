"""Giving a name: typed whole, or spelled out by arrows, a switch or voice."""

from collections.abc import Callable
from functools import partial
from string import ascii_lowercase

from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Text
from reckon_voice.session.context import Context
from reckon_voice.session.menus.collector import Collector
from reckon_voice.session.menus.menu import Menu, Option, Options
from reckon_voice.session.screen import Outcome, opens

Named = Callable[[str], Outcome]


class NameScreen(Menu):
    """The letters are on a screen of their own, or Mike and Oscar would be taken for M and O."""

    id = "name"
    takes_text = True

    def __init__(self, context: Context, title: Message, then: Named, *others: Option) -> None:
        super().__init__(context)
        self.title, self._then, self._others = title, then, others
        self.lines = (context.preferences.manner.message("players.how"),)

    def options(self) -> Options:
        spell = Option(Message("players.spell"), opens(_Spelling, self.context, self._then))
        return [spell, *self._others, Action.CANCEL]

    def handle(self, command: Command) -> Outcome | None:
        return self._then(command.text) if isinstance(command, Text) else super().handle(command)


class _Spelling(Collector[str]):
    id = "spelling"
    title = Message("players.spelling")
    takes_text, is_numbered = True, False

    def __init__(self, context: Context, then: Named) -> None:
        super().__init__(context)
        self._then = then
        self.lines = (context.preferences.manner.message("players.spell-how"),)

    def keys(self) -> Options:
        letters = (Option(_letter(each), partial(self.add, each)) for each in f"{ascii_lowercase} ")
        done = Option(Message("menu.done"), lambda: self._then("".join(self.pieces).title()))
        return [*letters, done]

    def report(self) -> Message:
        self.lines = (Message("players.no-letters"),)
        if (name := "".join(self.pieces)).strip():
            self.lines = (message("players.so-far", name=name.title(), last=_letter(name[-1])),)
        return self.lines[0]

    def handle(self, command: Command) -> Outcome | None:
        return self._then(command.text) if isinstance(command, Text) else super().handle(command)


def _letter(letter: str) -> Message:
    return Message(f"letters.{letter.strip() or 'space'}")
