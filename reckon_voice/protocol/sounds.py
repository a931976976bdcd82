"""The short sounds, by their meanings."""

from enum import Enum, auto


class Sound(Enum):
    PICK = auto()
    REFUSE = auto()
    TURN = auto()
    SOLVE = auto()
    LISTEN = auto()
