"""What the screens share: the stores, the preferences and the clock."""

import time
from collections.abc import Callable, Sequence
from datetime import date

from reckon_voice.game.timers import Clock
from reckon_voice.session.preferences import Preferences
from reckon_voice.session.round_manager import RoundManager, random_seed
from reckon_voice.store.files import Folders, Troubles
from reckon_voice.store.records import RecordStore
from reckon_voice.store.saved_round import SaveFile
from reckon_voice.store.settings import Value
from reckon_voice.store.settings_file import SettingsFile, Wording


class Context:
    def __init__(
        self,
        folders: Folders,
        flags: dict[str, Value] | None = None,
        *,
        can_draw: bool = True,
        is_piped: bool = False,
        clock: Clock = time.monotonic,
        today: Callable[[], date] = date.today,
        seeds: Callable[[], int] = random_seed,
        comments: Wording | None = None,
    ) -> None:
        """`comments` words the notes in a settings file."""
        self.folders = folders
        self.is_piped = is_piped
        self.clock = clock
        self.today = today
        self.troubles = Troubles()
        file = SettingsFile(folders.config, self.troubles, comments)
        self.preferences = Preferences(file, flags or {}, can_draw)
        self.records = RecordStore(folders.data, self.troubles)
        self.rounds = RoundManager(
            self.records, SaveFile(folders.data, self.troubles), clock, seeds, today
        )
        # The app fills this in: a setting's name to the voices or devices that this computer has.
        self.names_for: Callable[[str], Sequence[str]] = lambda setting: ()
