"""The settings screens: the groups, one group's settings, and one setting's values."""

from functools import partial

from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.events import Advice, Sampled, refusal
from reckon_voice.protocol.sounds import Sound
from reckon_voice.protocol.views import Voicing
from reckon_voice.session.context import Context
from reckon_voice.session.menus.menu import Choice, Menu, NumberChoice, Option, Options
from reckon_voice.session.menus.overlays import Offer
from reckon_voice.session.screen import Outcome, Pop, Push
from reckon_voice.session.settings.rebinding import open_keys
from reckon_voice.store.settings import GROUPS, SPECS, Spec, Value

_RATE_STEP = 25
_STRAND_A_SWITCH = {("scanning", False), ("view", "line"), ("two_switches", True)}
_STRAND_A_SWITCH |= {("any_key", False), ("sound_switch", False)}


def change_rate(context: Context, direction: int) -> Outcome:
    spec, preferences = SPECS["rate"], context.preferences
    if preferences.speech != "builtin":
        return [refusal("settings.voice-is-off")]
    assert spec.span
    before = preferences.settings.rate
    rate = max(spec.span[0], min(spec.span[-1], before + direction * _RATE_STEP))
    if rate == before:
        return [refusal("settings.fastest" if direction > 0 else "settings.slowest", rate=rate)]
    preferences.change(rate=rate)
    return [message("settings.new-rate", rate=rate)]


def value_name(spec: Spec, value: Value) -> Message | str:
    if isinstance(value, bool):
        return Message("common.on" if value else "common.off")
    if spec.choices or value == "":
        return Message(f"settings.value-{value or 'default'}")
    return str(value)


class SettingsScreen(Menu):
    """Any setting can be named on any of these screens."""

    def __init__(self, context: Context, group: str = "") -> None:
        super().__init__(context)
        self._group = group
        self.id = "settings-group" if group else "settings"
        self.title = Message(f"settings.group-{group}") if group else Action.SETTINGS.label

    def options(self) -> Options:
        return [*(self._members(self._group) if self._group else self._groups()), Action.CANCEL]

    def named(self) -> Options:
        others = [each for group in GROUPS if group != self._group for each in self._members(group)]
        return [*others, *(self._groups() if self._group else ())]

    def _groups(self) -> Options:
        return [
            Option(Message(f"settings.group-{group}"), partial(self._open_group, group))
            for group in GROUPS
        ]

    def _open_group(self, group: str) -> Outcome:
        return [Push(SettingsScreen(self.context, group))]

    def _members(self, group: str) -> Options:
        options = [self._option(spec) for spec in SPECS.values() if spec.group == group]
        if group == "sound":
            options.append(Option(Message("settings.preview"), lambda: [*map(Sampled, Sound)]))
        if group == "keys":
            options.insert(0, Option(Message("keys.title"), partial(open_keys, self.context)))
        return options

    def _option(self, spec: Spec) -> Option:
        value = self._value(spec)
        # A player with no hands could not turn the microphone on again.
        risk = Message("session.stop-listening") if spec.name == "listen" and value else None
        return Option(spec.label, partial(self._edit, spec), value_name(spec, value), risk)

    def _value(self, spec: Spec) -> Value:
        value: Value = getattr(self.context.preferences.settings, spec.name)
        return value

    def _edit(self, spec: Spec) -> Outcome:
        context, value = self.context, self._value(spec)
        if isinstance(value, bool):
            return self._change(spec, not value)

        def chosen(new: Value) -> Outcome:
            return [Pop(quiet=True), *self._change(spec, new)]

        menu: Menu
        if spec.span:
            kind = _RateChoice if spec.name == "rate" else NumberChoice
            menu = kind(context, spec.label, spec.span, spec.presets, int(value), chosen)
        else:
            values = list(spec.choices or dict.fromkeys(["", *context.names_for(spec.name)]))
            options = [
                Option(
                    value_name(spec, each),
                    partial(chosen, each),
                    voicing=Voicing(voice=each) if spec.name == "voice" else None,
                )
                for each in values
            ]
            menu = Choice(
                context, spec.label, options, values.index(value) if value in values else 0
            )
        menu.lines = (spec.about, *menu.lines)
        return [Push(menu)]

    def _change(self, spec: Spec, value: Value) -> Outcome:
        ends_scanning = (spec.name, value) in _STRAND_A_SWITCH
        if not (ends_scanning and self.context.preferences.scanning):
            return self._set(spec, value)
        question, why = (
            message("settings.really", label=spec.label),
            Message("settings.strands-a-switch"),
        )
        return [Push(Offer(self.context, question, why, partial(self._set, spec, value)))]

    def _set(self, spec: Spec, value: Value) -> Outcome:
        preferences = self.context.preferences
        preferences.change(**{spec.name: value})
        outcome: Outcome = [
            message("settings.now", label=spec.label, value=value_name(spec, value))
        ]
        if value == "board" and not preferences.can_draw:
            outcome.append(Message("settings.needs-terminal"))
        elif value is True:
            outcome.append(Advice(spec.about))
        return outcome


class _RateChoice(NumberChoice):
    def options(self) -> Options:
        """The cursor reads each rate at that rate."""
        return [
            each._replace(voicing=Voicing(rate=int(str(each.label))))
            if isinstance(each, Option)
            else each
            for each in super().options()
        ]
