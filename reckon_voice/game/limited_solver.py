"""Solves with only some of the operators. The main solver is faster, but takes all four."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from reckon_voice.game.arithmetic import Op, Step, combine
from reckon_voice.game.solver import Group, Search, Solution, groups, solve

_TABULATED = 3  # groups of up to so many tiles have all their values listed


def solve_with(operators: Sequence[Op], tiles: Iterable[int], target: int) -> Solution:
    """What `solve` would give if these were the only operators."""
    if len(operators) == len(Op):
        return solve(tiles, target)
    search, board = _LimitedSearch(operators), tuple(sorted(tiles))
    fewest = next((n for n in range(len(board)) if search.takes(board, target, n)), None)
    steps: list[Step] = []
    ways = 0
    for left in reversed(range(fewest or 0)):
        best = [pair for pair in search.steps_from(board) if search.takes(pair[1], target, left)]
        ways = ways or len({after for _, after in best})
        step, board = min(best, key=lambda pair: (-pair[0].larger, pair[0].result))
        steps.append(step)
    return Solution(fewest, ways, tuple(steps))


def can_make_in(operators: Sequence[Op], tiles: Iterable[int], target: int, steps: int) -> bool:
    """Whether exactly so many steps can make the target."""
    board = tuple(sorted(tiles))
    if len(operators) < len(Op):
        return _LimitedSearch(operators).takes(board, target, steps)
    search = Search()
    return any(search.makes(group, target) for group in groups(board, steps + 1))


class _LimitedSearch:
    def __init__(self, operators: Sequence[Op]) -> None:
        self._operators = [op for op in Op if op in operators]
        self._values: dict[Group, set[int]] = {}
        self._known: dict[tuple[Group, int], bool] = {}

    def takes(self, board: Group, target: int, steps: int) -> bool:
        return any(self._makes(group, target) for group in groups(board, steps + 1))

    def steps_from(self, board: Group) -> Iterator[tuple[Step, Group]]:
        """Each legal step, with the board that it leaves."""
        for pair, rest in _parts(board, 2):
            for step in self._steps(*pair):
                yield step, tuple(sorted((*rest, step.result)))

    def _steps(self, a: int, b: int) -> Iterator[Step]:
        return filter(None, (combine(a, op, b) for op in self._operators))

    def _table(self, group: Group) -> set[int]:
        if group not in self._values:
            self._values[group] = set(group if len(group) == 1 else ()) | {
                step.result
                for small, large in _halves(group)
                for a in self._table(small)
                for b in self._table(large)
                for step in self._steps(a, b)
            }
        return self._values[group]

    def _makes(self, group: Group, target: int) -> bool:
        if len(group) <= _TABULATED:
            return target in self._table(group)
        if (group, target) not in self._known:
            self._known[group, target] = any(
                self._makes(large, needed)
                for small, large in _halves(group)
                for value in self._table(small)
                for needed in self._partners(value, target)
            )
        return self._known[group, target]

    def _partners(self, value: int, target: int) -> Iterator[int]:
        """The numbers that one step joins with the value to give the target."""
        for op in self._operators:
            match op:
                case Op.PLUS if target > value:
                    yield target - value
                case Op.MINUS:
                    yield from (n for n in (target + value, value - target) if n > 0)
                case Op.TIMES if not target % value:
                    yield target // value
                case Op.DIVIDE:
                    yield target * value
                    yield from [value // target] * (not value % target)


def _halves(group: Group) -> Iterator[tuple[Group, Group]]:
    for size in range(1, len(group) // 2 + 1):
        yield from _parts(group, size)


def _parts(group: Group, size: int) -> Iterable[tuple[Group, Group]]:
    """The distinct ways to take so many tiles, each with the tiles left."""
    # Combinations come in order, so their complements come in reverse order.
    rests = reversed(list(combinations(group, len(group) - size)))
    return dict.fromkeys(zip(combinations(group, size), rests, strict=True))
