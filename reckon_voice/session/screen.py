"""What every screen is, and the context that screens share."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from datetime import date

from reckon_voice.game.timers import Clock
from reckon_voice.protocol.commands import Command
from reckon_voice.protocol.events import Event, Opened
from reckon_voice.protocol.views import View
from reckon_voice.session.preferences import Preferences
from reckon_voice.session.round_manager import RoundManager, random_seed
from reckon_voice.store.files import Folders, Troubles
from reckon_voice.store.records import RecordStore
from reckon_voice.store.saved_round import SaveFile
from reckon_voice.store.settings import Value
from reckon_voice.store.settings_file import SettingsFile

# A screen answers with events; or with a command, to close and hand that to the screen beneath;
# or with None, to leave the command to the session.
Outcome = list[Event] | Command | None


class Screen(ABC):
    def __init__(self, context: "Context") -> None:
        self.context = context

    @abstractmethod
    def view(self) -> View: ...

    @abstractmethod
    def handle(self, command: Command) -> Outcome: ...

    def announce(self, again: bool = False) -> list[Event]:
        return [Opened(self.view()._replace(under=None), again)]

    def risk(self, command: Command) -> str | None:
        """The question to ask first, if this command was spoken and cannot be undone."""
        return None


class Context:
    """The stores, the preferences and the stack of open screens."""

    def __init__(
        self,
        folders: Folders,
        flags: dict[str, Value] | None = None,
        *,
        can_draw: bool = True,
        clock: Clock = time.monotonic,
        today: Callable[[], date] = date.today,
        seeds: Callable[[], int] = random_seed,
    ) -> None:
        self.folders = folders
        self.clock = clock
        self.today = today
        self.troubles = Troubles()
        file = SettingsFile(folders.config, self.troubles)
        self.preferences = Preferences(file, flags or {}, can_draw)
        self.records = RecordStore(folders.data, self.troubles)
        self.rounds = RoundManager(
            self.records, SaveFile(folders.data, self.troubles), clock, seeds, today
        )
        self.screens: list[Screen] = []
        # The app fills this in: a setting's name to the voices or devices that this computer has.
        self.names_for: Callable[[str], Sequence[str]] = lambda setting: ()

    def show(self, screen: Screen) -> list[Event]:
        """Replace every screen with this one."""
        self.screens[:] = [screen]
        return screen.announce()

    def open(self, screen: Screen) -> list[Event]:
        """Put a screen on top. One of its kind further down is closed, so the stack stays short."""
        kinds = [type(other) for other in self.screens]
        if type(screen) in kinds[1:]:
            del self.screens[kinds.index(type(screen), 1) :]
        self.screens.append(screen)
        return screen.announce()

    def close(self) -> list[Event]:
        self.screens.pop()
        return self.screens[-1].announce(again=True)
