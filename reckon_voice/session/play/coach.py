"""The memory coach's screen: its switch, its lesson and its word list."""

from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import LookUp
from reckon_voice.session.menus.collector import Keypad
from reckon_voice.session.menus.menu import Menu, Option, Options, on_or_off
from reckon_voice.session.menus.overlays import Page
from reckon_voice.session.screen import Forward, Outcome, opens
from reckon_voice.store.settings import SPECS

LESSON = tuple(Message(f"coach.lesson-{number}") for number in range(1, 16))
_LABEL = SPECS["coach"].label
_LOOKED_UP = range(10_000)


class CoachScreen(Menu):
    id = "coach"
    title = Message("coach.title")

    def options(self) -> Options:
        context, look = self.context, Message("coach.look-up")
        return [
            Option(Message("coach.lesson"), opens(Page, context, Message("coach.system"), LESSON)),
            Option(look, opens(Keypad, context, look, _LOOKED_UP, lambda n: [Forward(LookUp(n))])),
            Option(_LABEL, self._toggle, on_or_off(context.preferences.settings.coach)),
            Action.CANCEL,
        ]

    def _toggle(self) -> Outcome:
        is_on = not self.context.preferences.settings.coach
        self.context.preferences.change(coach=is_on)
        return [message("settings.now", label=_LABEL, value=on_or_off(is_on))]
