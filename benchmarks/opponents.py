"""How often each computer opponent is exact, and what it scores, over 1,000 rounds.

With `--skills`, prints the skills that give each its share, from other rounds.
"""

import statistics
import sys
import time

import numpy as np

from reckon_voice.game.dealer import deal_television
from reckon_voice.game.explanation import Explainer
from reckon_voice.game.levels import LARGE_COUNTS
from reckon_voice.game.match import points_for
from reckon_voice.game.opponents import LUCKS, OPPONENTS, declaration
from tests.game.test_opponents import SHARES

ROUNDS = 1000


def skills() -> None:
    seeds, eases = range(ROUNDS, 4 * ROUNDS), []
    for large in LARGE_COUNTS:
        deals = (deal_television(seed, large) for seed in seeds)
        found = (Explainer(tiles).explain(target) for tiles, target in deals)
        eases.append(np.array([each.ease if each else -99 for each in found]))
    for opponent, share in SHARES.items():
        # With no large card, more than 15% of rounds have no exact answer.
        shares = (min(share, np.mean(each > -99) - 0.01) for each in eases)
        needed = (
            -np.quantile(np.add.outer(e, LUCKS), 1 - s) for e, s in zip(eases, shares, strict=True)
        )
        print(f'"{opponent}": {tuple(round(float(each), 1) for each in needed)},')


def main() -> None:
    for opponent in OPPONENTS:
        points, seconds = [], []
        for seed in range(ROUNDS):
            tiles, target = deal_television(seed, seed % 5)
            start = time.process_time()
            points.append(points_for(declaration(opponent, tiles, target, seed), target))
            seconds.append(time.process_time() - start)
        by_cards = ", ".join(f"{points[n::5].count(10) / (ROUNDS / 5):.0%}" for n in range(5))
        print(
            f"{opponent}: exact {points.count(10) / ROUNDS:.1%} ({by_cards} with 0 to 4 large), "
            f"no points {points.count(0) / ROUNDS:.1%}, mean {statistics.mean(points):.1f} points, "
            f"median {statistics.median(seconds) * 1000:.0f} ms, slowest {max(seconds) * 1000:.0f}."
        )


if __name__ == "__main__":
    skills() if "--skills" in sys.argv else main()
