"""The player's main way of playing, which instructions are written for."""

from enum import Enum

from reckon_voice.message import Message, message


class Manner(Enum):
    KEYS = "keys"
    TYPING = "typing"
    VOICE = "voice"
    SWITCH = "switch"

    def message(self, stem: str, /, **values: object) -> Message:
        """This manner's own entry, such as "help.steps-voice" for the stem "help.steps"."""
        return message(f"{stem}-{self.value}", **values)
