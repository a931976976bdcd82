"""The tutorial's instructions. None gives the result that the player is to remember."""

from enum import Enum, auto

from reckon_voice.language.style import Manner
from reckon_voice.protocol.events import Notice

TILES = (25, 4, 3, 7)
TARGET = 103


class Lesson(Enum):
    PICK = auto()
    OPERATOR = auto()
    COMBINE = auto()
    REMEMBER = auto()
    PEEK = auto()
    UNDO = auto()
    AGAIN = auto()
    FINISH = auto()
    STRAY = auto()


# What the lesson teaches, then how to do it: by keys, in words, and by switch.
_LESSONS = {
    Lesson.PICK: (
        "A step joins two tiles. Start by picking a tile.",
        ("The cursor is on 25. Press Enter.", "25", "Press your switch at 25."),
    ),
    Lesson.OPERATOR: (
        "Now pick an operator.",
        ("Arrow right to times, and press Enter.", "times", "Press your switch at times."),
    ),
    Lesson.COMBINE: (
        "Now pick the second tile, and notice the result.",
        ("Arrow to 4, and press Enter.", "4", "Press your switch at 4."),
    ),
    Lesson.REMEMBER: ("Remember that result. In a moment it turns face down.", None),
    Lesson.PEEK: (
        "A result turns face down, and then goes by its slot's name. If you forget it, peek.",
        ("Press Space.", "peek", "Press your switch at Peek."),
    ),
    Lesson.UNDO: (
        "Peeks are few, but you can undo as often as you like.",
        ("Press Backspace.", "undo", "Press your switch at Undo."),
    ),
    Lesson.AGAIN: (
        "Now make the whole step.",
        ("Pick 25, times, then 4.", "25 times 4", "Pick 25, times, then 4."),
    ),
    Lesson.FINISH: (
        "Now use the result from memory, by its slot.",
        ("Pick {slot}, plus, then 3.", "{slot} plus 3", "Pick {slot}, plus, then 3."),
    ),
    Lesson.STRAY: (
        "That works, but this lesson goes another way.",
        ("Press Backspace to undo.", "undo", "Press your switch at Undo."),
    ),
}
_HOW_TO_SKIP = {
    Manner.KEYS: "To leave it, choose Skip.",
    Manner.TYPING: "To leave it, type skip.",
    Manner.VOICE: "To leave it, say skip tutorial.",
    Manner.SWITCH: "To leave it, choose Skip.",
}


def welcome(manner: Manner) -> Notice:
    return Notice(f"This tutorial takes about two minutes. {_HOW_TO_SKIP[manner]}")


def instruction(lesson: Lesson, manner: Manner, slot: str) -> Notice:
    point, ways = _LESSONS[lesson]
    if ways is None:
        return Notice(point)
    keys, words, switch = ways
    how = {
        Manner.KEYS: keys,
        Manner.TYPING: f"Type {words}.",
        Manner.VOICE: f"Say {words}.",
        Manner.SWITCH: switch,
    }[manner].format(slot=slot)
    return Notice(f"{point} {how}", how)
