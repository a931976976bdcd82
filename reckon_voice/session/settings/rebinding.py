"""The screens on which a player gives the game's functions keys of their own."""

from functools import partial

from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Text
from reckon_voice.protocol.events import refusal
from reckon_voice.protocol.keymap import (
    DEFAULTS,
    MOVING,
    OPERATOR_BINDINGS,
    SLOT_BINDINGS,
    Keymap,
    key_label,
    read_key,
)
from reckon_voice.session.context import Context
from reckon_voice.session.menus.menu import Choice, Menu, Option, Options
from reckon_voice.session.screen import Outcome, Pop, opens

_ACTIONS = {action.word: action for action in Action if action is not Action.RESUME}
_GROUPS = {
    "keys.moving": ("pick", *MOVING, "type"),
    "keys.steps": (*SLOT_BINDINGS, *OPERATOR_BINDINGS),
    "keys.actions": tuple(_ACTIONS),
}
_MOST_KEYS = 3
_SPARE_KEYS = range(2, 10)  # function keys, for those who cannot press or type


def keys_menu(context: Context) -> Choice:
    def reset() -> Outcome:
        context.preferences.change_keys({})
        return [Message("keys.were-reset")]

    groups = [Option(Message(group), opens(_Bindings, context, group)) for group in _GROUPS]
    return Choice(context, Message("keys.title"), [*groups, Option(Message("keys.reset"), reset)])


def _label(name: str) -> Message:
    if name in _ACTIONS:
        # Its own label would make its name do the action, not choose it.
        return message("keys.for-action", action=_ACTIONS[name].label)
    return Message(f"keys.binding-{name}")


def _listed(keymap: Keymap, name: str) -> Message:
    keys = tuple(map(key_label, keymap.keys(name)))
    return message("keys.list", keys=keys) if keys else Message("keys.none")


class _Bindings(Menu):
    id = "key-group"

    def __init__(self, context: Context, group: str) -> None:
        super().__init__(context)
        self.title, self._names = Message(group), _GROUPS[group]

    def options(self) -> Options:
        keymap = self.context.preferences.keymap
        options = (
            Option(_label(name), opens(_Binding, self.context, name), _listed(keymap, name))
            for name in self._names
        )
        return [*options, Action.CANCEL]


class _Binding(Menu):
    id = "key"

    def __init__(self, context: Context, name: str) -> None:
        super().__init__(context)
        self._name, self.title = name, _label(name)

    def options(self) -> Options:
        return [
            Option(Message("keys.add"), opens(_Capture, self.context, self)),
            Option(Message("keys.default"), partial(self._bind, DEFAULTS[self._name])),
            Option(Message("keys.remove"), partial(self._bind, ())),
            Action.CANCEL,
        ]

    def add(self, key: str) -> Outcome:
        present = self.context.preferences.keymap.keys(self._name)
        return self._bind(tuple(dict.fromkeys((key, *present)))[:_MOST_KEYS])

    def _bind(self, keys: tuple[str, ...]) -> Outcome:
        preferences, name = self.context.preferences, self._name
        before = preferences.keymap
        own = {
            other: tuple(key for key in bound if key not in keys)
            for other, bound in preferences.settings.keys
        }
        own[name] = keys
        own = {each: bound for each, bound in own.items() if bound != DEFAULTS[each]}
        if Keymap(own).locks_out:
            return [refusal("keys.would-lock-out")]
        preferences.change_keys(own)
        after = preferences.keymap
        others = (each for names in _GROUPS.values() for each in names if each != name)
        changed = [name, *(each for each in others if after.keys(each) != before.keys(each))]
        told = (message("settings.now", label=_label(n), value=_listed(after, n)) for n in changed)
        return [Pop(quiet=True), *told]


class _Capture(Menu):
    """The board view hands over the next key pressed. Elsewhere its name is typed or chosen."""

    id = "key-capture"
    actions = frozenset({Action.CANCEL})
    takes_text, is_numbered = True, False

    def __init__(self, context: Context, binding: _Binding) -> None:
        super().__init__(context)
        self._binding = binding
        preferences = context.preferences
        self.takes_key = not (preferences.line_view or preferences.scanning)
        self.title = Message("keys.press" if self.takes_key else "keys.name-it")

    def options(self) -> Options:
        spare = [
            Option(
                message("keys.function", number=number, said=Message(f"keys.number-{number}")),
                partial(self._add, f"f{number}"),
            )
            for number in _SPARE_KEYS
        ]
        is_listed = self.context.preferences.settings.listen or not self.takes_key
        return [*(spare if is_listed else ()), Action.CANCEL]

    def handle(self, command: Command) -> Outcome | None:
        if not isinstance(command, Text):
            return super().handle(command)
        key = read_key(command.text)
        return self._add(key) if key else [refusal("keys.not-a-key")]

    def _add(self, key: str) -> Outcome:
        return [Pop(quiet=True), *self._binding.add(key)]
