"""Something to tell the player, as data. Only `language` turns it into words."""

from typing import Any, NamedTuple


class Message(NamedTuple):
    id: str  # "area.name", which is entry `name` of the catalogue's file `area.po`
    values: tuple[tuple[str, Any], ...] = ()


def message(message_id: str, /, **values: Any) -> Message:
    """Values are numbers, tiles, other messages, tuples of those, or a name or path."""
    return Message(message_id, tuple(values.items()))


class FaultError(Exception):
    """A fault that the player is to be told of, with its remedy."""

    def __init__(self, fault: Message) -> None:
        super().__init__(fault)
        self.message = fault
