"""The settings screen."""

import re
from collections.abc import Sequence
from functools import partial

from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.events import Event, Notice, Request, Sampled
from reckon_voice.protocol.sounds import Sound
from reckon_voice.session.menu import Choice, Menu, NumberChoice, Option
from reckon_voice.session.overlays import Offer
from reckon_voice.session.screen import Outcome
from reckon_voice.store.settings import SPECS, Spec, Value

_VALUE_NAMES: dict[Value, str] = {"": "default", "builtin": "built in", "self-paced": "self paced"}


def value_name(value: Value) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return _VALUE_NAMES.get(value, "screen reader" if value == "screen-reader" else str(value))


class SettingsScreen(Menu):
    title = "Settings"
    first_number = 0

    def announce(self, again: bool = False) -> list[Event]:
        return [*super().announce(again), Request.FIND_DEVICES]

    def options(self) -> Sequence[Option | Action]:
        sample = Option("Preview sounds", lambda: [Sampled(cue) for cue in Sound], ("preview",))
        return [Action.CANCEL, *map(self._option, SPECS.values()), sample]

    def _option(self, spec: Spec) -> Option:
        value = self._value(spec)
        # A player with no hands could not turn the microphone on again.
        risk = "Stop listening?" if spec.name == "listen" and value else None
        also = () if "_" in spec.name else (spec.name,)
        return Option(spec.label, partial(self._edit, spec), also, value_name(value), risk)

    def _value(self, spec: Spec) -> Value:
        value: Value = getattr(self.context.preferences.settings, spec.name)
        return value

    def _edit(self, spec: Spec) -> Outcome:
        context, value = self.context, self._value(spec)
        if isinstance(value, bool):
            change = self._check_first if self._strands_a_switch(spec, not value) else self._set
            return change(spec, not value)
        chosen = partial(self._chosen, spec)
        menu: Menu
        if spec.span:
            menu = NumberChoice(context, spec.label, spec.span, spec.presets, int(value), chosen)
        else:
            values = list(spec.choices or dict.fromkeys(["", *context.names_for(spec.name)]))
            options = [
                Option(_capital(value_name(v)), partial(chosen, v), _aliases(v)) for v in values
            ]
            focus = values.index(value) if value in values else 0
            menu = Choice(context, spec.label, options, focus)
        menu.lines = (spec.about, *menu.lines)
        return context.open(menu)

    def _chosen(self, spec: Spec, value: Value) -> Outcome:
        self.context.screens.pop()
        if self._strands_a_switch(spec, value):
            return self._check_first(spec, value)
        return [*self._set(spec, value), *self.announce(again=True)]

    def _strands_a_switch(self, spec: Spec, value: Value) -> bool:
        ends_scanning = (spec.name, value) in (("scanning", False), ("view", "line"))
        return ends_scanning and self.context.preferences.scanning

    def _check_first(self, spec: Spec, value: Value) -> list[Event]:
        detail = "You could not start it again with a switch alone."
        accept = partial(self._set, spec, value)
        return self.context.open(Offer(self.context, "Stop scanning?", detail, accept))

    def _set(self, spec: Spec, value: Value) -> list[Event]:
        preferences = self.context.preferences
        preferences.change(**{spec.name: value})
        text = f"{spec.label}: {value_name(value)}."
        if value == "board" and not preferences.can_draw:
            text += " It needs a full terminal, so the line view stays for now."
        elif value is True:
            text += f" {spec.about}"
        return [Notice(text)]


def _capital(name: str) -> str:
    return name[:1].upper() + name[1:]


def _aliases(value: str) -> tuple[str, ...]:
    """The value as the settings file has it, and as it could be said."""
    return tuple({value.lower(), " ".join(re.findall("[a-z]+", value.lower()))} - {""})
