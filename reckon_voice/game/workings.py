"""The distinct workings of a number. The order of a sum's or a product's parts makes no new one."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from math import prod
from typing import NamedTuple

from reckon_voice.game.arithmetic import Op, Step, combine
from reckon_voice.game.limited_solver import search_with
from reckon_voice.game.solver import MOST_TILES, Group, groups

TILE, SUM, PRODUCT = range(3)
# With this many to choose from, people do not go on to longer ones. It also bounds the search.
_PLENTY = 25
_MOST_SPARE_STEPS = 2


class Working(NamedTuple):
    value: int
    kind: int = TILE
    parts: tuple["Working", ...] = ()  # added or multiplied, the largest first
    against: tuple["Working", ...] = ()  # then taken away, or divided by

    @property
    def terms(self) -> list[tuple[Op, "Working"]]:
        """Each part in turn, with the operator that brings it in."""
        up, down = (Op.PLUS, Op.MINUS) if self.kind == SUM else (Op.TIMES, Op.DIVIDE)
        return [(up, part) for part in self.parts] + [(down, part) for part in self.against]

    @property
    def tiles(self) -> list[int]:
        inner = (tile for part in self.parts + self.against for tile in part.tiles)
        return [*inner] or [self.value]


def put_together(kind: int, parts: Iterable[Working], against: Iterable[Working] = ()) -> Working:
    ups, downs = tuple(sorted(parts, reverse=True)), tuple(sorted(against, reverse=True))
    if len(ups) == 1 and not downs:
        return ups[0]
    up, down = [part.value for part in ups], [part.value for part in downs]
    return Working(sum(up) - sum(down) if kind == SUM else prod(up) // prod(down), kind, ups, downs)


def joined(larger: Working, op: Op, smaller: Working) -> Working:
    """One more step, merged into the sum or product that it continues."""
    kind = SUM if op is Op.PLUS or op is Op.MINUS else PRODUCT
    ups, downs = (larger.parts, larger.against) if larger.kind == kind else ((larger,), ())
    more, less = (smaller.parts, smaller.against) if smaller.kind == kind else ((smaller,), ())
    if op is Op.MINUS or op is Op.DIVIDE:
        more, less = less, more
    return put_together(kind, ups + more, downs + less)


def working_of(tiles: Iterable[int], steps: Sequence[Step]) -> Working:
    """How these steps made their last result. Of two equal numbers, the newer is used."""
    board = [Working(tile) for tile in tiles]

    def take(value: int) -> Working:
        return board.pop(max(i for i, each in enumerate(board) if each.value == value))

    for step in steps:
        board.append(joined(take(step.larger), step.op, take(step.smaller)))
    return board[-1]


class Workings:
    """Those of one set of tiles. What is found for one number speeds the next."""

    def __init__(self, tiles: Iterable[int], operators: Sequence[Op] = tuple(Op)) -> None:
        self.tiles = tuple(sorted(tiles))
        self._search = search_with(operators)
        self._known: dict[tuple[Group, int], set[Working]] = {}

    def of(self, number: int, most_tiles: int = MOST_TILES) -> list[Working]:
        """All but those that are far longer than they need be."""
        if number in self.tiles:
            return [Working(number)]
        found: set[Working] = set()
        for size in range(2, min(len(self.tiles), most_tiles) + 1):
            for group in groups(self.tiles, size):
                found |= self._using_all(group, number)
            if found:
                most_tiles = min(most_tiles, size + _MOST_SPARE_STEPS)
            if len(found) >= _PLENTY or size == most_tiles:
                break
        return sorted(found)

    def _using_all(self, group: Group, number: int) -> set[Working]:
        if len(group) == 1:
            return {Working(number)}
        if (found := self._known.get((group, number))) is None:
            found = set()
            for small, a, large, b in self._search.last_steps(group, number):
                if number in (a, b):  # the step would change nothing
                    continue
                ones, others = self._using_all(small, a), self._using_all(large, b)
                highs, lows = (ones, others) if a > b else (others, ones)
                for op in self._search.operators:
                    if (step := combine(a, op, b)) and step.result == number:
                        found.update(joined(high, op, low) for high in highs for low in lows)
            found = self._known[group, number] = {each for each in found if not _cancels(each)}
        return found


def _cancels(working: Working) -> bool:
    """Whether some of its parts only undo each other, as in 100 + 5 - 3 - 2."""
    if not working.against or len(working.parts) + len(working.against) == 2:
        return False
    total: Callable[[Iterable[int]], int] = sum if working.kind == SUM else prod

    def totals(parts: tuple[Working, ...]) -> set[int]:
        values = [part.value for part in parts]
        return {total(c) for n in range(len(values)) for c in combinations(values, n + 1)}

    shared = totals(working.parts) & totals(working.against)
    return len(shared) > (working.kind == PRODUCT and working.value == 1)
