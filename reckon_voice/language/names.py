"""What can be typed or said to choose an action or a menu's item."""

import re

from reckon_voice.language.catalogue import form_of, text
from reckon_voice.message import Message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Do
from reckon_voice.protocol.views import Item


def spoken_phrases(action: Action) -> tuple[str, ...]:
    """The usual one comes first. Lone words that the room would say too easily are left out."""
    return _listed(action.label, "phrases")


def typed_phrases(action: Action) -> tuple[str, ...]:
    every = (action.word, *spoken_phrases(action), *_listed(action.label, "typed"))
    return tuple(dict.fromkeys(every))


def item_phrases(item: Item) -> tuple[str, ...]:
    label = item.label
    if isinstance(item.command, Do) and label == item.command.action.label:
        return ()  # the action's own phrases serve
    written = text(label).lower()
    if written.isdigit():
        return ()  # the screen takes it as a number
    own = _listed(label, "phrases") if isinstance(label, Message) else ()
    sayable = " ".join(re.findall(r"[^\W\d_]+(?:'[^\W\d_]+)?", written))
    return tuple(filter(None, dict.fromkeys((written, sayable, *own))))


def _listed(label: Message, form: str) -> tuple[str, ...]:
    return tuple(filter(None, (form_of(label, form) or "").split(", ")))
