"""How often each computer opponent is exact, and what it scores, over 1,000 rounds."""

import statistics
import time

from reckon_voice.game.dealer import deal_television
from reckon_voice.game.match import points_for
from reckon_voice.game.opponents import OPPONENTS, attempt

ROUNDS = 1000


def main() -> None:
    for opponent in OPPONENTS:
        points, seconds = [], []
        for seed in range(ROUNDS):
            tiles, target = deal_television(seed, seed % 5)
            start = time.process_time()
            points.append(points_for(attempt(opponent, tiles, target, seed).declared, target))
            seconds.append(time.process_time() - start)
        by_cards = ", ".join(f"{points[n::5].count(10) / (ROUNDS / 5):.0%}" for n in range(5))
        print(
            f"{opponent}: exact {points.count(10) / ROUNDS:.1%} ({by_cards} with 0 to 4 large), "
            f"no points {points.count(0) / ROUNDS:.1%}, mean {statistics.mean(points):.1f} points, "
            f"slowest {max(seconds) * 1000:.0f} ms."
        )


if __name__ == "__main__":
    main()
