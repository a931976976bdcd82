"""The memory coach's screen: its switch, its lesson and its word list."""

from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import LookUp
from reckon_voice.session.menus.keypad import Keypad
from reckon_voice.session.menus.menu import Menu, Option, Options
from reckon_voice.session.menus.overlays import Page
from reckon_voice.session.screen import Forward, Outcome, Push
from reckon_voice.store.settings import SPECS

LESSON = tuple(Message(f"coach.lesson-{number}") for number in range(1, 16))
_LOOKED_UP = range(10_000)


class CoachScreen(Menu):
    id = "coach"
    title = Message("coach.title")

    def options(self) -> Options:
        context, look = self.context, Message("coach.look-up")
        keypad = Keypad(context, look, _LOOKED_UP, lambda digits: [Forward(LookUp(digits))])
        lesson = Page(context, Message("coach.system"), LESSON)
        return [
            Option(Message("coach.lesson"), lambda: [Push(lesson)]),
            Option(look, lambda: [Push(keypad)]),
            Option(SPECS["coach"].label, self._toggle, self._state()),
            Action.CANCEL,
        ]

    def _state(self) -> Message:
        return Message("common.on" if self.context.preferences.settings.coach else "common.off")

    def _toggle(self) -> Outcome:
        self.context.preferences.change(coach=not self.context.preferences.settings.coach)
        return [message("settings.now", label=SPECS["coach"].label, value=self._state())]
