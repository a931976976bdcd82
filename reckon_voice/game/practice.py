"""Practice: the choices that make a level, and the stages that Automatic moves through."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.drills import DRILL, stored_drill
from reckon_voice.game.levels import Level, Variant, find_level
from reckon_voice.game.visible_board import SLOTS
from reckon_voice.message import Message, message

PRACTICE = "practice"
SIZES = range(5, 101)
STEPS = range(1, SLOTS)

# A success gains one point and a miss loses three, so points hold steady at 3 successes in 4.
_POINTS_PER_STAGE = _LOST_BY_MISS = 3
# Operators, the size of the numbers, and steps.
_STAGES = (
    ("+", 5, 1),
    ("+-", 5, 1),
    ("+-", 10, 1),
    ("+-", 20, 1),
    ("+-*", 10, 1),
    ("+-*/", 10, 1),
    ("+-", 10, 2),
    ("+-", 20, 2),
    ("+-*", 10, 2),
    ("+-*/", 10, 2),
    ("+-*/", 20, 2),
    ("+-*", 10, 3),
    ("+-*/", 10, 3),
    ("+-*/", 20, 3),
    ("+-*/", 50, 3),
    ("+-*/", 20, 4),
    ("+-*/", 50, 4),
    ("+-*/", 100, 4),
    ("+-*/", 50, 5),
    ("+-*/", 100, 5),
)
STAGES = len(_STAGES)
_MOST_POINTS = STAGES * _POINTS_PER_STAGE - 1


@dataclass(frozen=True)
class PracticeLevel(Level):
    """Its name holds all its choices, so a record or a saved round needs nothing more."""

    operators: tuple[Op, ...] = tuple(Op)
    size: int = SIZES[0]
    points: int | None = None  # None unless it is automatic

    @property
    def variant(self) -> Variant:
        return Variant(is_open=True, has_large_cards=False, operators=self.operators, nudges=True)

    @property
    def stage(self) -> int | None:
        return None if self.points is None else self.points // _POINTS_PER_STAGE + 1

    @property
    def label(self) -> Message:
        if self.stage:
            return message("practice.stage", stage=self.stage)
        return Message("practice.title")


def chosen_level(operators: Iterable[Op], size: int, steps: int) -> PracticeLevel:
    in_order = tuple(sorted(set(operators), key=list(Op).index))
    if not (in_order and size in SIZES and steps in STEPS):
        raise ValueError("Practice has 1 to 4 operators, sizes from 5 to 100, and 1 to 5 steps.")
    name = "-".join([*(op.name.lower() for op in in_order), f"to{size}", f"steps{steps}"])
    return _level(name, in_order, size, steps)


def automatic_level(points: int = 0) -> PracticeLevel:
    points = max(0, min(points, _MOST_POINTS))
    signs, size, steps = _STAGES[points // _POINTS_PER_STAGE]
    return _level(f"automatic-{points}", tuple(map(Op, signs)), size, steps, points)


def level_for_operator(op: Op) -> PracticeLevel:
    return chosen_level([op], 20 if op in (Op.PLUS, Op.MINUS) else 10, 2)


def following(results: Sequence[tuple[PracticeLevel, bool]]) -> PracticeLevel:
    """The automatic level that follows these, each with whether it was solved unaided.

    Until the first miss each success gains a whole stage, so a strong player is soon at work.
    """
    if not results:
        return automatic_level()
    last, succeeded = results[-1]
    gain = _POINTS_PER_STAGE if all(success for _, success in results) else 1
    return automatic_level((last.points or 0) + (gain if succeeded else -_LOST_BY_MISS))


def stored_level(game: str, name: str) -> Level:
    """The level that a record or a saved round names, or ValueError."""
    if game == DRILL:
        return stored_drill(name)
    if game != PRACTICE:
        return find_level(game, name)
    if found := re.fullmatch(r"automatic-([0-9]{1,3})", name):
        return automatic_level(int(found[1]))
    if found := re.fullmatch(r"([a-z-]+)-to([0-9]{1,3})-steps([0-9])", name):
        operators = [op for op in Op if op.name.lower() in found[1].split("-")]
        return chosen_level(operators, int(found[2]), int(found[3]))
    raise ValueError(f"Practice has no {name} level.")


def _level(
    name: str, operators: tuple[Op, ...], size: int, steps: int, points: int | None = None
) -> PracticeLevel:
    # One spare tile makes it a puzzle. The very smallest have none: "make 7 from 3 and 4".
    tiles = min(SLOTS, steps + 1 + ((size, steps) != (SIZES[0], 1)))
    targets = range(1, min(1000, size * size * steps + 1))
    return PracticeLevel(
        PRACTICE, name, steps, targets, tiles, operators=operators, size=size, points=points
    )
