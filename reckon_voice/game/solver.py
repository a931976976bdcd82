"""The exact solver.

A solution in n steps uses exactly n + 1 tiles, so the search tries ever larger groups of tiles.
Small groups are tabulated forwards. A larger group is split in two, and each value of the
smaller part leaves at most four values that the larger part would have to make.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, islice
from math import prod
from typing import NamedTuple

from reckon_voice.game.arithmetic import Op, Step, combine

Group = tuple[int, ...]  # tile values, sorted
# A group's smaller part, one of its values, the larger part, and that part's table if it has one.
Split = tuple[Group, int, Group, set[int]]

MOST_TILES = 6


class Solution(NamedTuple):
    """What the best play from a position looks like."""

    fewest: int | None  # None at a dead end
    ways: int  # distinct boards that a best first step leaves
    steps: tuple[Step, ...]  # one shortest solution, which starts with the hinted step


def solve(tiles: Iterable[int], target: int, search: "Search | None" = None) -> Solution:
    """Find the fewest steps that make `target` from up to six tiles."""
    board = checked_board(tiles, target)
    search = search or Search()
    steps: list[Step] = []
    ways = 0
    while target not in board:
        openings = search.best_openings(tuple(board), target)
        if not openings:
            return Solution(None, 0, ())
        ways = ways or len(openings)
        step = min(openings, key=search.hint_order)
        steps.append(step)
        board.remove(step.larger)
        board.remove(step.smaller)
        board = sorted([*board, step.result])
    return Solution(len(steps), ways, tuple(steps))


def checked_board(tiles: Iterable[int], target: int) -> list[int]:
    """The tiles in order, or ValueError if the solver cannot take them."""
    # One tile too many is enough to refuse, however many more there are.
    board = list(islice(tiles, MOST_TILES + 1)) if isinstance(tiles, Iterable) else [0]
    if len(board) > MOST_TILES or not all(type(n) is int and n > 0 for n in (*board, target)):
        raise ValueError("The solver takes up to six tiles and a target, all whole and above 0.")
    return sorted(board)


class Search:
    """The values that groups of tiles make, remembered for as long as the search is kept."""

    operators = tuple(Op)

    def __init__(self, tabulate_up_to: int = 3) -> None:
        self._tabulated = tabulate_up_to
        self._values: dict[Group, set[int]] = {}
        self._parts: dict[Group, list[Split]] = {}
        self._makes: dict[tuple[Group, int], bool] = {}

    def values(self, group: Group) -> set[int]:
        """Every value that uses each tile of the group exactly once."""
        if (known := self._values.get(group)) is not None:
            return known
        made = set(group) if len(group) == 1 else set()
        for small, large in splits(group):
            others = self.values(large)
            for a in self.values(small):
                for b in others:
                    made.update((a + b, a * b, abs(a - b)))
                    if not (a % b and b % a):
                        made.add(a // b or b // a)
        made.discard(0)
        self._values[group] = made
        return made

    def makes(self, group: Group, target: int) -> bool:
        """Whether some way of using every tile of the group gives the target."""
        if len(group) <= self._tabulated:
            return target in self.values(group)
        if len(group) > self._tabulated + 1:
            return next(self.last_steps(group, target), None) is not None
        # The same test as `last_steps`, written out because nearly all the time is spent here.
        for _, value, _, table in self._parts_of(group):
            if (
                abs(target - value) in table
                or target + value in table
                or target * value in table
                or (not target % value and target // value in table)
                or (not value % target and value // target in table)
            ):
                return True
        return False

    def best_openings(self, board: Group, target: int) -> set[Step]:
        """The first steps of every shortest solution, one for each board that they leave."""
        for size in range(2, len(board) + 1):
            found: set[Step] = set()
            for group in groups(board, size):
                found |= self._openings(group, target)
            if found:
                return found
        return set()

    def hint_order(self, step: Step) -> tuple[int, ...]:
        return -step.larger, step.result, self.operators.index(step.op)

    def _openings(self, group: Group, target: int) -> set[Step]:
        if len(group) == 1 or (len(group) <= self._tabulated and not self.makes(group, target)):
            return set()
        if len(group) == 2:
            steps = (combine(group[0], op, group[1]) for op in self.operators)
            # 2 + 2 and 2 * 2 leave the same board, so only the first counts.
            return set([step for step in steps if step and step.result == target][:1])
        found: set[Step] = set()
        for small, value, large, needed in self.last_steps(group, target):
            found |= self._openings(small, value) | self._openings(large, needed)
        return found

    def last_steps(self, group: Group, target: int) -> Iterator[tuple[Group, int, Group, int]]:
        """Each pair of parts, with their values, that one step joins into the target."""
        for small, value, large, table in self._parts_of(group):
            is_exact = not (target % value and value % target)
            quotient = is_exact and (target // value or value // target)
            for needed in (abs(target - value), target + value, target * value, quotient):
                if needed in table if table else self._remembered(large, needed):
                    yield small, value, large, needed

    def _remembered(self, group: Group, target: int) -> bool:
        key = (group, target)
        if (known := self._makes.get(key)) is None:
            known = self._makes[key] = 0 < target <= _ceiling(group) and self.makes(group, target)
        return known

    def _parts_of(self, group: Group) -> list[Split]:
        if (parts := self._parts.get(group)) is None:
            parts = self._parts[group] = []
            for small, large in splits(group):
                table = self.values(large) if len(large) <= self._tabulated else set()
                parts += [(small, value, large, table) for value in self.values(small)]
        return parts


def _ceiling(group: Group) -> int:
    """No use of these tiles makes more. A 1 adds more than it multiplies, so it counts as 2."""
    return prod(group) << group.count(1)


def groups(board: Group, size: int) -> set[Group]:
    """The distinct ways to choose `size` tiles from a sorted board."""
    return set(combinations(board, size))


def splits(group: Group) -> set[tuple[Group, Group]]:
    """The distinct ways to cut a group in two, smaller part first."""
    found: set[tuple[Group, Group]] = set()
    for size in range(1, len(group) // 2 + 1):
        # Combinations come in order, so their complements come in reverse order.
        larges = list(combinations(group, len(group) - size))
        if 2 * size == len(group):
            del larges[: len(larges) // 2]
        found.update(zip(combinations(group, size), reversed(larges), strict=False))
    return found
