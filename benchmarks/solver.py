"""A five-step hint beside the plain subset table, and the slowest deal of each level."""

import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations

from reckon_voice import LEVELS, deal, find_level, solve
from reckon_voice.game.arithmetic import Op, combine

POSITIONS = 40
DEALS = 1000


def subset_table(tiles: Sequence[int], target: int) -> tuple[int | None, dict[int, set[int]]]:
    """The fewest steps, and the values that each subset makes until one makes the target."""
    made: dict[int, set[int]] = {1 << index: {tile} for index, tile in enumerate(tiles)}
    for subset in sorted(range(1, 1 << len(tiles)), key=int.bit_count):
        values = made.setdefault(subset, set())
        part = (subset - 1) & subset
        while part > subset ^ part:
            for a in made[part]:
                for b in made[subset ^ part]:
                    larger, smaller = (a, b) if a > b else (b, a)
                    values.add(larger + smaller)
                    values.add(larger * smaller)
                    if larger != smaller:
                        values.add(larger - smaller)
                    if larger % smaller == 0:
                        values.add(larger // smaller)
            part = (part - 1) & subset
        if target in values:
            return subset.bit_count() - 1, made
    return None, made


def plain_table(tiles: Sequence[int], target: int) -> int | None:
    return subset_table(tiles, target)[0]


def plain_hint(tiles: Sequence[int], target: int) -> int:
    """The ways to start: one table for the board, and one for each board that a step leaves."""
    fewest = plain_table(tiles, target) or 0
    boards = set()
    for one, other in combinations(range(len(tiles)), 2):
        rest = [tile for index, tile in enumerate(tiles) if index not in (one, other)]
        steps = filter(None, (combine(tiles[one], op, tiles[other]) for op in Op))
        boards |= {tuple(sorted([*rest, step.result])) for step in steps}
    return sum(plain_table(board, target) == fewest - 1 for board in boards)


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def main() -> None:
    puzzles = [deal(find_level("countdown", "hard"), seed, seed % 5) for seed in range(POSITIONS)]
    ours, plain = [], []
    for puzzle in puzzles:
        assert plain_hint(puzzle.tiles, puzzle.target) == solve(puzzle.tiles, puzzle.target).ways
        for times, way in ((ours, solve), (plain, plain_hint)):
            work = partial(way, puzzle.tiles, puzzle.target)
            times.append(min(milliseconds(work) for _ in range(3)))
    hint, table = statistics.median(ours), statistics.median(plain)
    print(f"Five-step hint: {hint:.1f} ms. The same from plain subset tables: {table:.1f} ms.")
    print(f"The hint is {table / hint:.1f} times faster. Target: at least 8.")

    for level in LEVELS:
        times = [milliseconds(partial(deal, level, seed, seed % 5)) for seed in range(DEALS)]
        print(
            f"{level.title}: median deal {statistics.median(times):.1f} ms, slowest of {DEALS} "
            f"{max(times):.1f} ms, or {max(times) / table:.2f} plain hints. Target: under 50 ms."
        )


if __name__ == "__main__":
    main()
