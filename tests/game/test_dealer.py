import json
from collections import Counter
from datetime import date
from pathlib import Path

import pytest

from reckon_voice import LEVELS, deal, find_level, solve
from reckon_voice.game.dealer import daily_seed, next_seed

PINNED = json.loads((Path(__file__).parents[1] / "fixtures" / "deals.json").read_text())
SMALL, LARGE = set(range(1, 11)), {25, 50, 75, 100}
# Tiles, lowest and highest target, and fewest steps.
RULES = {
    "Reckon Easy": (5, 10, 99, 3),
    "Reckon Normal": (6, 100, 299, 4),
    "Reckon Hard": (6, 300, 999, 5),
    "Countdown Easy": (6, 100, 999, 2),
    "Countdown Normal": (6, 100, 999, 3),
    "Countdown Tricky": (6, 100, 999, 4),
    "Countdown Hard": (6, 100, 999, 5),
}


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.title)
def test_deals_meet_the_levels_rules(level, deals=40):
    count, lowest, highest, fewest = RULES[level.title]
    seen = set()
    for seed in range(deals):
        large = seed % 5
        puzzle = deal(level, seed, large)
        tiles = Counter(puzzle.tiles)
        assert len(puzzle.tiles) == count
        assert lowest <= puzzle.target <= highest
        assert solve(puzzle.tiles, puzzle.target).fewest == puzzle.fewest == fewest
        if level.game == "reckon":
            assert len(tiles) == count
            assert set(tiles) <= SMALL | {15, 20, 25}
        else:
            assert sum(tiles[card] for card in LARGE) == large
            assert all(n <= (2 if card in SMALL else card in LARGE) for card, n in tiles.items())
        seen.add((puzzle.tiles, puzzle.target))
    assert len(seen) > 0.95 * deals


@pytest.mark.parametrize("pin", PINNED, ids=lambda pin: f"{pin['game']}-{pin['level']}")
def test_seeded_and_daily_deals_never_change(pin):
    seed = daily_seed(date.fromisoformat(pin["day"])) if "day" in pin else pin["seed"]
    puzzle = deal(find_level(pin["game"], pin["level"]), seed, pin["large"])
    assert (list(puzzle.tiles), puzzle.target) == (pin["tiles"], pin["target"])


def test_the_series_of_seeds_never_changes():
    assert [next_seed(0), next_seed(1), next_seed(20261225)] == [271828183, 585987444, 744782908]
