"""Pages and questions. Any command that is not their own closes them and is carried out."""

from collections.abc import Callable, Sequence

from reckon_voice.protocol.actions import EVERYWHERE, MICROPHONE_ACTIONS, Action
from reckon_voice.protocol.commands import Choose, Command, Do
from reckon_voice.protocol.events import Event, Notice
from reckon_voice.protocol.views import Item, Kind, View
from reckon_voice.session.screen import Context, Outcome, Screen

# These are about the overlay itself, so they leave it open.
_KEEP_OPEN = (Action.CANCEL, Action.BOARD, Action.COMMANDS, Action.EXPORT, *MICROPHONE_ACTIONS)
_ORDINALS = ("First", "Second", "Third")


class Overlay(Screen):
    def __init__(self, context: Context, view: View) -> None:
        super().__init__(context)
        self._view = view

    def view(self) -> View:
        screens = self.context.screens
        return self._view._replace(under=screens[screens.index(self) - 1].view())

    def handle(self, command: Command) -> Outcome:
        return None if isinstance(command, Do) and command.action in _KEEP_OPEN else command


class Page(Overlay):
    def __init__(
        self,
        context: Context,
        title: str,
        lines: Sequence[str],
        actions: Sequence[Action] = (),
        charts: tuple[tuple[int, tuple[float, ...]], ...] = (),
    ) -> None:
        items = tuple(Item.of(action) for action in (Action.CANCEL, *actions))
        super().__init__(context, View(Kind.PAGE, title, tuple(lines), items, charts=charts))


class MoreMenu(Overlay):
    """Every action that the screen beneath takes but does not show."""

    _LEFT_OUT = frozenset(
        {Action.CANCEL, Action.MORE, Action.OOPS, Action.STOP, Action.WAKE, Action.RESUME}
        | {Action.MUTE, Action.UNMUTE}
    )

    def __init__(self, context: Context) -> None:
        beneath = context.screens[-1].view()
        shown = {item.command for item in beneath.items}
        actions = [
            a for a in Action if a in beneath.actions - self._LEFT_OUT and Do(a) not in shown
        ]
        items = tuple(Item.of(action) for action in (Action.CANCEL, *actions))
        super().__init__(context, View(Kind.MENU, "More", items=items, first_number=0))

    def handle(self, command: Command) -> Outcome:
        return None if command == Do(Action.CANCEL) else command


class Asking(Overlay):
    # A later "yes" from the room must not confirm a command that was misheard long ago.
    lapses = True

    def handle(self, command: Command) -> Outcome:
        if command in (Do(Action.NO), Do(Action.CANCEL), Do(Action.OOPS)):
            return self.dismiss("Cancelled.")
        return super().handle(command)

    def dismiss(self, reason: str) -> list[Event]:
        self.context.screens.pop()
        return [Notice(reason)]


class Question(Asking):
    """Yes or no. The cursor starts on No, so that nothing is agreed to by accident."""

    def __init__(
        self, context: Context, question: str, on_yes: Command, lines: tuple[str, ...] = ()
    ) -> None:
        items = (Item.of(Action.YES), Item.of(Action.NO))
        actions = EVERYWHERE | {Action.YES, Action.NO, Action.OOPS}
        super().__init__(context, View(Kind.QUESTION, question, lines, items, actions, focus=1))
        self._on_yes = on_yes

    def handle(self, command: Command) -> Outcome:
        return self._on_yes if command == Do(Action.YES) else super().handle(command)


class Offer(Question):
    """A question that the game puts of its own accord, and that waits for its answer."""

    lapses = False

    def __init__(
        self, context: Context, question: str, detail: str, accept: Callable[[], list[Event]]
    ) -> None:
        super().__init__(context, question, Do(Action.YES), (detail,))
        self._accept = accept

    def handle(self, command: Command) -> Outcome:
        if command != Do(Action.YES):
            return super().handle(command)
        self.context.screens.pop()
        return self._accept()

    def dismiss(self, reason: str) -> list[Event]:
        return [Notice(reason), *self.context.close()]


class Which(Asking):
    """Asks which of two or three readings was meant."""

    def __init__(
        self,
        context: Context,
        readings: Sequence[tuple[str, Command]],
        answers: dict[Command, Command],
    ) -> None:
        """`answers` maps a short answer, such as one tile, to the reading that it singles out."""
        named = list(zip(_ORDINALS, readings, strict=False))
        items = [
            Item(name, Choose(name), (name.lower(), f"the {name.lower()} one"), text)
            for name, (text, _) in named
        ]
        items.append(Item("Neither", Do(Action.NO), ("neither",)))
        actions = EVERYWHERE | {Action.NO, Action.OOPS}
        super().__init__(context, View(Kind.QUESTION, "Which one?", (), tuple(items), actions))
        self._answers = answers | {Choose(name): command for name, (_, command) in named}

    def handle(self, command: Command) -> Outcome:
        if command == Do(Action.YES):
            return self.announce()
        return self._answers.get(command) or super().handle(command)
