"""Drills: sets of Countdown puzzles in which one method is the natural way."""

from dataclasses import dataclass

from reckon_voice.game.levels import COUNTDOWN, VARIANTS, Level, Variant
from reckon_voice.message import Message, message

DRILL = "drill"
SET_SIZE = 10
# All but the two tables are named after their methods.
DRILLS = ("near", "build", "tweak", "factors", "large", "table25", "table75")


@dataclass(frozen=True)
class DrillLevel(Level):
    """Its name holds its place in the set, so a record or a saved round needs nothing more."""

    drill: str = DRILLS[0]
    place: int = 1

    @property
    def variant(self) -> Variant:
        return VARIANTS[COUNTDOWN]

    @property
    def label(self) -> Message:
        return message("drills.placed", name=drill_name(self.drill), place=self.place_label)

    @property
    def place_label(self) -> Message:
        return message("drills.place", place=self.place, count=SET_SIZE)

    @property
    def following(self) -> "DrillLevel":
        return drill_level(self.drill, self.place % SET_SIZE + 1)


def drill_name(drill: str) -> Message:
    return Message(f"methods.{drill}")


def drill_level(drill: str, place: int = 1) -> DrillLevel:
    return DrillLevel(DRILL, f"{drill}-{place}", 0, range(101, 1000), drill=drill, place=place)


def set_of(drill: str) -> dict[str, DrillLevel]:
    """The level at each place, by its name."""
    levels = (drill_level(drill, place + 1) for place in range(SET_SIZE))
    return {level.name: level for level in levels}


def stored_drill(name: str) -> DrillLevel:
    drill = name.partition("-")[0]
    if drill in DRILLS and (level := set_of(drill).get(name)):
        return level
    raise ValueError(f"There is no {name} drill.")
