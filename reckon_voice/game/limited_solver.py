"""Solves with only some of the operators. The main search is faster, but takes all four."""

from collections.abc import Iterable, Iterator, Sequence

from reckon_voice.game.arithmetic import Op, Step, combine
from reckon_voice.game.solver import Group, Search, Solution, groups, solve, splits


def solve_with(operators: Sequence[Op], tiles: Iterable[int], target: int) -> Solution:
    """What `solve` would give if these were the only operators."""
    return solve(tiles, target, search_with(operators))


def can_make_in(operators: Sequence[Op], tiles: Iterable[int], target: int, steps: int) -> bool:
    """Whether exactly so many steps can make the target."""
    search = search_with(operators)
    return any(search.makes(group, target) for group in groups(tuple(sorted(tiles)), steps + 1))


def search_with(operators: Sequence[Op]) -> Search:
    return Search() if len(operators) == len(Op) else _LimitedSearch(operators)


class _LimitedSearch(Search):
    def __init__(self, operators: Sequence[Op]) -> None:
        super().__init__()
        self.operators = tuple(op for op in Op if op in operators)

    def values(self, group: Group) -> set[int]:
        if group not in self._values:
            self._values[group] = set(group if len(group) == 1 else ()) | {
                result
                for small, large in splits(group)
                for a in self.values(small)
                for b in self.values(large)
                for result in self._results(a, b)
            }
        return self._values[group]

    def makes(self, group: Group, target: int) -> bool:
        if len(group) <= self._tabulated:
            return target in self.values(group)
        return any(self.last_steps(group, target))

    def hint_order(self, step: Step) -> tuple[int, ...]:
        return -step.larger, step.result, step.smaller

    def last_steps(self, group: Group, target: int) -> Iterator[tuple[Group, int, Group, int]]:
        for small, value, large, needed in super().last_steps(group, target):
            if target in self._results(value, needed):
                yield small, value, large, needed

    def _results(self, a: int, b: int) -> list[int]:
        return [step.result for op in self.operators if (step := combine(a, op, b))]
