"""The nearest answer beside the plain subset table, on 1,000 television rounds."""

import statistics
import time
from collections.abc import Callable, Sequence

from benchmarks.solver import subset_table
from reckon_voice import solve
from reckon_voice.game.dealer import deal_television
from reckon_voice.game.nearest import nearest

ROUNDS = 1000


def plain_nearest(tiles: Sequence[int], target: int) -> tuple[int, int]:
    """The nearest number and its fewest steps. The table stops as soon as it holds the target."""
    fewest, made = subset_table(tiles, target)
    if fewest is not None:
        return target, fewest
    _, steps, value = min(
        (abs(value - target), subset.bit_count() - 1, value)
        for subset, values in made.items()
        for value in values
    )
    return value, steps


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - start) * 1000


def main() -> None:
    rounds = [deal_television(seed, seed % 5) for seed in range(ROUNDS)]
    assert all(nearest(*round_) == plain_nearest(*round_) for round_ in rounds)
    unreachable = [round_ for round_ in rounds if nearest(*round_).value != round_[1]]
    ways = (nearest, plain_nearest, solve)
    for name, chosen in (("All", rounds), ("Unreachable", unreachable)):
        times = [[milliseconds(way, *round_) for way in ways] for round_ in chosen]
        ours, table, whole = map(statistics.median, zip(*times, strict=True))
        print(
            f"{name}, {len(chosen)} rounds: median {ours:.2f} ms, plain table {table:.2f} ms, "
            f"{table / ours:.1f} times as fast. With the working and the ways: {whole:.2f} ms."
        )
    print("Every answer agrees. Target: at least 3 times as fast, over all rounds.")


if __name__ == "__main__":
    main()
