"""The one keymap: which keys do what in the board view, by default and as the player has set."""

import re
from collections.abc import Iterable, Mapping

from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action

SLOT_BINDINGS = tuple(f"slot_{letter}" for letter in "abcdef")
OPERATOR_BINDINGS = ("plus", "minus", "times", "divide")
MOVING = ("left", "right", "up", "down", "first", "last", "page_up", "page_down")
# With these, every screen can be reached and every binding put right.
ESSENTIAL = ("right", "pick")

# A binding's name and its keys, the usual one first. An action's name is its word.
DEFAULTS: dict[str, tuple[str, ...]] = {
    "pick": ("enter",),
    **{name: (name,) for name in MOVING[:4]},
    "first": ("home",),
    "last": ("end",),
    "page_up": ("pageup",),
    "page_down": ("pagedown",),
    "type": ("tab", ":"),
    **{name: (name[-1], str(place)) for place, name in enumerate(SLOT_BINDINGS, 1)},
    "plus": ("+", "="),  # "=" shares a key with "+", and needs no Shift
    "minus": ("-",),
    "times": ("x", "*"),
    "divide": ("/",),
    **{action.word: () for action in Action},
    "undo": ("backspace", "u"),
    "redo": ("y",),
    "peek": ("space",),
    "hint": ("h",),
    "plan": ("i",),
    "ready": ("g",),
    "target": ("t",),
    "board": ("v",),
    "cards": ("z",),
    "log": ("l",),
    "working": ("w",),
    "time": ("k",),
    "repeat": ("r",),
    "earlier": ("[",),
    "later": ("]",),
    "faster": (">",),
    "slower": ("<",),
    "stop": (".",),
    "pause": ("p",),
    "resume": ("p",),
    "cancel": ("escape",),
    "next": ("n",),
    "level": ("o",),
    "settings": ("s",),
    "help": ("?", "f1"),
    "microphone": ("m",),
    "quit": ("q",),
    "yes": ("y",),
    "no": ("n",),
}
NAMED_KEYS = frozenset(
    {"enter", "tab", "space", "backspace", "escape", "delete", "insert", "home", "end"}
    | {"left", "right", "up", "down", "pageup", "pagedown"}
)
RESERVED = ("control-c", "control-d")  # these always leave the game
_SPELLINGS = {"return": "enter", "esc": "escape", "del": "delete", "spacebar": "space"}
_SPELLINGS |= {"page-up": "pageup", "page-down": "pagedown"}
_SIGNS = {"?": "question", ".": "stop", ",": "comma", ":": "colon", "[": "open", "]": "close"}
_SIGNS |= {"<": "less", ">": "greater", "-": "dash", "+": "plus", "=": "equals", "/": "slash"}
_SIGNS |= {"*": "star"}


def read_key(written: str) -> str | None:
    """A key's name as a player writes it, such as "Ctrl+J", or None if there is no such key."""
    if len(written) == 1:
        return "space" if written == " " else written.lower() if written.isprintable() else None
    name = re.sub(r"(?<=.)[ +_-]+(?=.)", "-", written.strip().lower())
    name = re.sub("^(ctrl|ctl)-", "control-", _SPELLINGS.get(name, name))
    *held, key = re.split("-(?=.)", name)
    is_key = key in NAMED_KEYS or len(key) == 1 or re.fullmatch(r"f([1-9]|1\d|2[0-4])", key)
    is_known = is_key and key.isprintable() and set(held) <= {"control", "shift"}
    return name if is_known and name not in (*RESERVED, "control-z") else None


def key_label(key: str) -> Message | str:
    """A key as it is told to the player. Signs are named, since voices skip them."""
    if key in NAMED_KEYS or key in _SIGNS:
        return Message(f"keys.key-{_SIGNS.get(key, key)}")
    for prefix in ("control", "shift"):
        if key.startswith(f"{prefix}-") and key[len(prefix) + 1 :]:
            return message(f"keys.with-{prefix}", key=key_label(key[len(prefix) + 1 :]))
    return key.upper()


class Keymap:
    def __init__(
        self, own: Mapping[str, Iterable[str]] | None = None, letters: bool = True
    ) -> None:
        """A key of the player's `own` leaves whatever had it by default.

        Without `letters`, no letter is a shortcut unless the player has bound it.
        """
        chosen = {name: tuple(keys) for name, keys in (own or {}).items()}
        if "pause" in chosen:  # one key does both
            chosen.setdefault("resume", chosen["pause"])
        taken = {key for name, keys in chosen.items() for key in keys if key not in DEFAULTS[name]}
        self._keys = {
            name: chosen.get(name)
            or tuple(
                key
                for key in keys
                if name not in chosen
                and key not in taken
                and (letters or not (len(key) == 1 and key.isalpha()))
            )
            for name, keys in DEFAULTS.items()
        }

    def keys(self, name: str) -> tuple[str, ...]:
        return self._keys[name]

    def key_name(self, name: str) -> Message | str | None:
        return key_label(self._keys[name][0]) if self._keys[name] else None

    def bindings(self, key: str) -> list[str]:
        return [name for name, keys in self._keys.items() if key in keys]

    @property
    def locks_out(self) -> bool:
        """Whether moving on and picking lack a key each that does nothing else."""
        return not all(
            any(self.bindings(key) == [name] for key in self._keys[name]) for name in ESSENTIAL
        )
