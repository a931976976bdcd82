"""What can be typed or said to choose an action or a menu's item."""

from reckon_voice.language.catalogue import form_of
from reckon_voice.message import Message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.views import Item


def spoken_phrases(action: Action) -> tuple[str, ...]:
    """The usual one comes first. Lone words that the room would say too easily are left out."""
    return _listed(action.label, "phrases")


def typed_phrases(action: Action) -> tuple[str, ...]:
    every = (action.word, *spoken_phrases(action), *_listed(action.label, "typed"))
    return tuple(dict.fromkeys(every))


def item_phrases(item: Item) -> tuple[str, ...]:
    return item.phrases


def _listed(label: Message, form: str) -> tuple[str, ...]:
    return tuple(filter(None, (form_of(label, form) or "").split(", ")))
