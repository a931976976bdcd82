"""What the model can tell a player: a plan, a way on from their own steps, and a weak method."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from reckon_voice.game.arithmetic import Step
from reckon_voice.game.explanation import Explainer, Explanation
from reckon_voice.game.methods import Method, Route
from reckon_voice.game.position import IllegalMoveError, SlotMove
from reckon_voice.game.puzzle import Puzzle
from reckon_voice.game.round import Progress, Round

_EASY = 0.5
_FEWEST_MISSES = 2


def explain_after(puzzle: Puzzle, steps: Sequence[Step] = ()) -> Explanation | None:
    board = list(puzzle.tiles)
    for step in steps:
        board.remove(step.larger)
        board.remove(step.smaller)
        board.append(step.result)
    return Explainer(board, puzzle.level.variant.operators).explain(puzzle.target)


def plan(round_: Round, planned: Sequence[Step]) -> Route | None:
    """A player who is following the steps that were planned is not sent another way."""
    if (found := explain_after(round_.puzzle, round_.steps)) is None:
        return None
    left = Counter(planned) - Counter(round_.steps)
    return next((route for route in found.routes if Counter(route.steps) == left), found.best)


class WayOn(NamedTuple):
    kept: int  # of the player's steps
    route: Route
    is_easy: bool  # or at least no harder than from the deal


def ways_on(puzzle: Puzzle, steps: Sequence[Step], at_first: Explanation) -> list[WayOn]:
    """From the last step, if there is a hard way. Then from the last point with an easy one."""
    ways: list[WayOn] = []
    for kept in range(len(steps), 0, -1):
        if found := explain_after(puzzle, steps[:kept]):
            if found.chance >= min(_EASY, at_first.chance):
                return [*ways, WayOn(kept, found.best, True)]
            ways += [WayOn(kept, found.best, False)] * (kept == len(steps))
    return [*ways, WayOn(0, at_first.best, True)]


def undone_attempt(round_: Round, tried: Iterable[SlotMove | None]) -> list[Step]:
    """The longest run of steps that was taken back and not made again. None stands for an undo."""
    kept = round_.progress().moves
    standing = longest = kept[:0]
    for move in tried:
        standing = (*standing, move) if move else standing[:-1]
        if standing != kept[: len(standing)] and len(standing) >= len(longest):
            longest = standing
    with suppress(IllegalMoveError):  # a damaged save
        steps = Round.replayed(round_.puzzle, Progress(longest)).steps
        return steps if Counter(steps) - Counter(round_.steps) else []
    return []


class WeakMethod(NamedTuple):
    method: Method
    missed: int


def weak_method(missed: Iterable[tuple[tuple[int, ...], int]]) -> WeakMethod | None:
    """The natural way in most of these rounds, which are given as tiles and a target."""
    methods = Counter(filter(None, (_method_of(*each) for each in missed)))
    return next((WeakMethod(*m) for m in methods.most_common(1) if m[1] >= _FEWEST_MISSES), None)


@lru_cache
def _method_of(tiles: tuple[int, ...], target: int) -> Method | None:
    found = Explainer(tiles).explain(target)
    return found.best.method if found else None
