"""Solves every Countdown card set for every target, and checks the counts against known ones.

The totals were published by the andywarduk/countdown_numbers project. The split by fewest steps
is from a separate count.
"""

import sys
from collections import Counter
from itertools import combinations

from reckon_voice.game.levels import LARGE_CARDS, SMALL_CARDS
from reckon_voice.game.solver import Search, groups

TARGETS = frozenset(range(100, 1000))
KNOWN = {
    "card sets": 13_243,
    "sets that make every target": 1_226,
    "sets that make none": [(1, 1, 2, 2, 3, 3)],
    "solvable pairs": 10_871_986,
    "hardest target, and the sets that make it": (947, 9_017),
    "pairs by fewest steps, 0 to 5": [3_982, 60_855, 704_282, 3_146_280, 4_597_513, 2_359_074],
    "unsolvable pairs": 1_046_714,
}


def count() -> list[object]:
    boards = sorted(set(combinations(sorted(SMALL_CARDS + LARGE_CARDS), 6)))
    by_steps, makers = [0] * 6, Counter[int]()
    perfect, hopeless = 0, []
    for board in boards:
        search, left = Search(), set(TARGETS)
        for steps in range(6):
            for group in groups(board, steps + 1):
                made = left & search.values(group) if left else left
                by_steps[steps] += len(made)
                left = left - made
        makers.update(TARGETS - left)
        perfect += not left
        hopeless += [board] if left == TARGETS else []
    solvable = sum(by_steps)
    unsolvable = len(boards) * len(TARGETS) - solvable
    return [
        len(boards),
        perfect,
        hopeless,
        solvable,
        makers.most_common()[-1],
        by_steps,
        unsolvable,
    ]


def main() -> int:
    found = dict(zip(KNOWN, count(), strict=True))
    for name, value in found.items():
        print(
            f"{name}: {value}.", "Agrees." if value == KNOWN[name] else f"Expected {KNOWN[name]}."
        )
    return 0 if found == KNOWN else 1


if __name__ == "__main__":
    sys.exit(main())
