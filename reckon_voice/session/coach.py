"""The memory coach's screen: its switch, its lesson and its word list."""

from collections.abc import Sequence

from reckon_voice.language.en.major_system import LESSON, picture
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.events import Notice
from reckon_voice.session.keypad import Keypad
from reckon_voice.session.menu import Menu, Option
from reckon_voice.session.overlays import Page
from reckon_voice.session.screen import Outcome

_LOOKED_UP = range(10_000)


def look_up(digits: str) -> Notice:
    return Notice(f"{digits}, {picture(digits)}.")


class CoachScreen(Menu):
    title = "Memory coach"

    def options(self) -> Sequence[Option | Action]:
        context = self.context
        keypad = Keypad(context, "Look up a number", _LOOKED_UP, lambda digits: [look_up(digits)])
        is_on = context.preferences.settings.coach
        return [
            Option("Lesson", lambda: context.open(Page(context, "The Major System", LESSON))),
            Option("Look up a number", lambda: context.open(keypad), ("look up",)),
            Option("Picture words", self._toggle, detail="on" if is_on else "off"),
            Action.CANCEL,
        ]

    def _toggle(self) -> Outcome:
        is_on = not self.context.preferences.settings.coach
        self.context.preferences.change(coach=is_on)
        return [Notice(f"Picture words: {'on' if is_on else 'off'}.")]
