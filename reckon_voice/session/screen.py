"""What every screen is, and what it may answer."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ParamSpec

from reckon_voice.frozen import Frozen
from reckon_voice.message import Message
from reckon_voice.protocol.commands import Command
from reckon_voice.protocol.effects import Effect
from reckon_voice.protocol.events import Detail, Event, Opened
from reckon_voice.protocol.views import View
from reckon_voice.session.context import Context

P = ParamSpec("P")


class Push(Frozen):
    """Open a screen over this one."""

    screen: "Screen"


class Pop(Frozen):
    """Close the top screen. Unless `quiet`, the one beneath is announced again."""

    quiet: bool = False


class Replace(Frozen):
    """Close every screen, and open this one."""

    screen: "Screen"


class Forward(Frozen):
    """Hand a command to whichever screen is now on top."""

    command: Command


class Announce(Frozen):
    """Tell of the screen that ends up on top. Only a reply's last announcement is made."""

    detail: Detail = Detail.USUAL


class GiveUp(Frozen):
    """Go on with something that abandons an unfinished puzzle, once the player has agreed."""

    then: Callable[[], "Outcome"]


Outcome = list[Event | Effect | Push | Pop | Replace | Forward | Announce | GiveUp]


def opens(make: Callable[P, "Screen"], *args: P.args, **kwargs: P.kwargs) -> Callable[[], Outcome]:
    """What an option does that leads to another screen. That is made only when it is chosen."""
    return lambda: [Push(make(*args, **kwargs))]


class Screen(ABC):
    id = ""  # names the screen, whatever its title. Two with one id are never open together
    passes_through = False  # the screen beneath also takes commands
    unanswered: "Screen | None" = None  # a question, put again whenever this screen is on top

    def __init__(self, context: Context) -> None:
        self.context = context

    @abstractmethod
    def view(self) -> View: ...

    @abstractmethod
    def handle(self, command: Command) -> Outcome | None:
        """None leaves the command to the actions that work everywhere."""

    def announce(self, view: View, detail: Detail) -> list[Event]:
        return [Opened(view._replace(under=None), detail)]

    def risk(self, command: Command) -> Message | None:
        """The question to ask first, if this command cannot be undone and may be a mistake."""
        return None

    def insists_on(self, command: Command) -> bool:
        """Whether the question about this command stands until it is answered."""
        return False

    def patience(self) -> float:
        """The seconds of silence after which `lapse` is called, or 0 for never."""
        return 0

    def lapse(self) -> Outcome:
        return []

    def before(self, command: Command) -> Outcome | None:
        """The bottom screen sees each command first. An outcome is given in place of its answer."""
        return None

    def guard(self) -> Callable[[], bool] | None:
        """Given by a bottom screen that shows cards which may have to be taken away.

        When a screen with no guard follows, it is asked whether they are still secret.
        """
        return None

    def seconds_to_tick(self) -> float | None:
        """How long until `tick` may have something to do. At 0 it is called."""
        return None

    def tick(self) -> Outcome:
        return []

    def enter(self) -> None:  # noqa: B027
        """It has become the bottom screen."""

    def leave(self) -> None:  # noqa: B027
        """Another is about to replace it."""

    def save(self) -> bool:
        """Save what only this screen holds, and say whether that can be resumed."""
        return False
