"""The short sounds, by their meanings."""

from enum import Enum, auto


class Sound(Enum):
    PICK = auto()
    REFUSE = auto()
    TURN = auto()
    SOLVE = auto()
    LISTEN = auto()
    MISSED = auto()  # speech that was probably meant for the game, but was not understood
    TICK = auto()  # the television clock
    HURRY = auto()  # its last seconds
    TIME_UP = auto()
    POINTS = auto()
    NO_POINTS = auto()
    RECORD = auto()
