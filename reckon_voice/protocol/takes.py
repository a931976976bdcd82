"""A take is one saying of a word that is being taught. It is kept as features, never as sound."""

from typing import NamedTuple

Frames = tuple[tuple[float, ...], ...]

TAKES = 3  # of each word
FRAME_SIZE = 14
LONGEST_TAKE = 250  # frames, which is four seconds


class Lesson(NamedTuple):
    """What a screen is recording."""

    phrase: str
    takes: tuple[Frames, ...] = ()  # so far
