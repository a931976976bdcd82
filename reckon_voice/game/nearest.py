"""The best possible answer: the target if the tiles make it, or else the number nearest to it.

Finding that number needs no working and no count of ways, so it has a leaner search than the
solver's. A set of tiles is a bit mask. Small sets are tabulated, and a larger one is asked
backwards: each value of one part leaves at most four values that the rest would have to make.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from reckon_voice.game import solver
from reckon_voice.game.arithmetic import Step
from reckon_voice.game.solver import Solution

# Nearly every miss is this close. Further out, a table of all values is the quicker way.
_ASKED_ONE_BY_ONE = 3


class Nearest(NamedTuple):
    value: int
    steps: int


class Answer(Solution):
    """A solution with the nearest answer beside it. It still unpacks as three values."""

    nearest: int | None = None  # None only when there are no tiles
    away: int | None = None
    nearest_steps: tuple[Step, ...] = ()


def solve(tiles: Iterable[int], target: int) -> Answer:
    """The fewest steps that make `target` from up to six tiles, and the nearest answer."""
    board = solver.checked_board(tiles, target)
    if not board:
        return Answer(None, 0, ())
    value = nearest(board, target).value
    working = solver.solve(board, value)
    answer = Answer(*working) if value == target else Answer(None, 0, ())
    answer.nearest, answer.away, answer.nearest_steps = value, abs(value - target), working.steps
    return answer


def nearest(tiles: Sequence[int], target: int) -> Nearest:
    """Of two equally near numbers, the one in fewer steps, and then the lower."""
    table = _Table(tiles)
    for away in range(_ASKED_ONE_BY_ONE + 1):
        numbers = sorted(number for number in {target - away, target + away} if number > 0)
        for size in range(1, len(tiles) + 1):
            # Tables of four tiles repay their cost only once all six are in question.
            table.fill(min(size, 3 if size < 6 else 4))
            for number in numbers:
                for subset in subsets(len(tiles), size):
                    if table.makes(subset, number):
                        return Nearest(number, size - 1)
    table.fill(len(tiles))
    _, steps, value = min(
        (abs(value - target), subset.bit_count() - 1, value)
        for subset, values in table.values.items()
        for value in values
    )
    return Nearest(value, steps)


class _Table:
    def __init__(self, tiles: Sequence[int]) -> None:
        self.values = {1 << index: {tile} for index, tile in enumerate(tiles)}
        self._tiles = len(tiles)
        self._filled = 1

    def fill(self, size: int) -> None:
        """Tabulate the values that use every tile of a set, for sets up to this size."""
        values = self.values
        while self._filled < size:
            self._filled += 1
            for subset in subsets(self._tiles, self._filled):
                made = values[subset] = set()
                add = made.add
                for small, large in mask_splits(subset):
                    others = values[large]
                    for a in values[small]:
                        for b in others:
                            add(a + b)
                            add(a * b)
                            if a < b:
                                add(b - a)
                                if not b % a:
                                    add(b // a)
                            else:
                                add(a - b)
                                if not a % b:
                                    add(a // b)
                made.discard(0)

    def makes(self, subset: int, target: int) -> bool:
        values = self.values
        if subset in values:
            return target in values[subset]
        for small, large in mask_splits(subset):
            if table := values.get(large):
                for value in values[small]:
                    if (
                        abs(target - value) in table
                        or target + value in table
                        or target * value in table
                        or (not target % value and target // value in table)
                        or (not value % target and value // target in table)
                    ):
                        return True
                continue
            for value in values[small]:
                quotient = not (target % value and value % target) and (
                    target // value or value // target
                )
                for needed in (abs(target - value), target + value, quotient, target * value):
                    if needed and self.makes(large, needed):
                        return True
        return False


@cache
def subsets(tiles: int, size: int) -> tuple[int, ...]:
    """The masks that choose `size` of so many tiles."""
    return tuple(mask for mask in range(1 << tiles) if mask.bit_count() == size)


@cache
def mask_splits(subset: int) -> tuple[tuple[int, int], ...]:
    """The ways to cut a mask in two, smaller part first, and the most even cuts first."""
    cuts = [(part, subset ^ part) for part in range(1, subset) if part & subset == part]
    once = [(a, b) for a, b in cuts if (a.bit_count(), a) < (b.bit_count(), b)]
    return tuple(sorted(once, key=lambda cut: cut[1].bit_count()))
