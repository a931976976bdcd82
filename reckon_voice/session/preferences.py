"""The settings in force: the stored ones, this run's flags, and what "automatic" comes to."""

from dataclasses import replace
from typing import Any

from reckon_voice.language.style import Manner, Style
from reckon_voice.store.settings import AUTOMATIC, Settings, Value
from reckon_voice.store.settings_file import SettingsFile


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
        self.set_for_now(**changes)
        self._file.change(changes)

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

    @property
    def style(self) -> Style:
        settings = self.settings
        return Style(
            self.manner,
            self.line_view,
            terse=settings.wording == "terse",
            digits=settings.digits,
            coach=settings.coach,
            speak_turns=not (self.sounds or settings.listen or self.time_factor is None),
        )
