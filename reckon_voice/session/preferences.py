"""The settings in force: the stored ones, this run's flags, and what "automatic" comes to."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from reckon_voice.protocol.keymap import Keymap
from reckon_voice.protocol.manner import Manner
from reckon_voice.store.settings import AUTOMATIC, Bindings, Settings, Value
from reckon_voice.store.settings_file import SettingsFile


@lru_cache(maxsize=4)
def _keymap(keys: Bindings, letters: bool) -> Keymap:
    return Keymap(dict(keys), letters)


class Preferences:
    def __init__(self, file: SettingsFile, flags: dict[str, Value], can_draw: bool = True) -> None:
        """Without `can_draw` there is no terminal fit for the board view."""
        self._file = file
        self.can_draw = can_draw
        self.is_first_run = not file.exists()
        self.settings: Settings = file.load()
        self.set_for_now(**flags)

    def set_for_now(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)

    def change(self, **changes: Value) -> None:
        if "volume" in changes:  # in a file with only that, it would serve for sounds too
            changes.setdefault("sound_volume", self.settings.sound_volume)
        self.set_for_now(**changes)
        self._file.change(changes)

    def change_keys(self, keys: dict[str, tuple[str, ...]]) -> None:
        self.set_for_now(keys=tuple(keys.items()))
        self._file.change_keys(keys)

    @property
    def keymap(self) -> Keymap:
        return _keymap(self.settings.keys, self.settings.letter_keys)

    @property
    def line_view(self) -> bool:
        return self.settings.view == "line" or not self.can_draw

    @property
    def scanning(self) -> bool:
        return self.settings.scanning and not self.line_view

    @property
    def speech(self) -> str:
        if self.settings.speech == AUTOMATIC:
            return "off" if self.line_view else "builtin"
        return self.settings.speech

    @property
    def sounds(self) -> bool:
        if self.settings.sounds == AUTOMATIC:
            return self.speech != "off"
        return self.settings.sounds == "on"

    @property
    def time_factor(self) -> int | None:
        """How many times the standard seconds a tile stays up, or None for self-paced."""
        timing = self.settings.timing
        if timing == AUTOMATIC:
            needs_time = self.line_view or self.scanning or self.speech == "screen-reader"
            return None if needs_time else 1
        return {"standard": 1, "slow": self.settings.slow_factor}.get(timing)

    @property
    def manner(self) -> Manner:
        if self.settings.listen:
            return Manner.VOICE
        if self.line_view:
            return Manner.TYPING
        return Manner.SWITCH if self.scanning else Manner.KEYS
