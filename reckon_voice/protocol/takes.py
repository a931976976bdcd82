"""A take is one saying of a word that is being taught. It is kept as features, never as sound."""

from typing import NamedTuple

Frames = tuple[tuple[float, ...], ...]

TAKES = 3  # of each word
FIRST_WORDS = 24  # of those that can be taught. They make the first lesson
FRAME_SIZE = 14
LONGEST_TAKE = 250  # frames, which is four seconds


class Lesson(NamedTuple):
    """What a screen is recording."""

    phrase: str  # empty if any sound, made twice, is the answer to a question
    takes: tuple[Frames, ...] = ()  # so far
