"""Computer opponents, who find a round as easy or as hard as contestants do.

In each round an opponent has a reach, by its skill and its luck. It declares the nearest number
whose ease is within that reach.
"""

from collections.abc import Sequence
from itertools import combinations
from math import log

from reckon_voice.game.dealer import Chance
from reckon_voice.game.levels import large_cards_in
from reckon_voice.game.nearest import nearest
from reckon_voice.game.solver import MOST_TILES

# Log odds above two contestants together, with 0 to 4 large cards. They are set so that each is
# exact in 25%, 55% and 85% of rounds whatever the cards: see benchmarks/opponents.py.
_SKILL = {
    "beginner": (-1.4, -3.1, -2.6, -2.3, -2.5),
    "regular": (0.6, -1.0, -0.5, 0.0, 0.3),
    "champion": (4.0, 1.6, 1.8, 2.8, 3.9),
}
OPPONENTS = tuple(_SKILL)
LUCKS = tuple(log(percent / (100 - percent)) for percent in range(10, 91))
_FURTHEST = 10
_SETTLING = 0.3  # each number further out is this much easier to come upon


def declaration(opponent: str, tiles: Sequence[int], target: int, seed: int) -> int:
    """The same round and seed always give the same number."""
    from reckon_voice.game.explanation import Explainer  # a launch need not wait for it

    explainer = Explainer(tiles)
    (luck,) = Chance(f"{opponent} {seed}").draw(LUCKS, 1)
    reach = _SKILL[opponent][large_cards_in(tiles)] + luck
    for away in range(_FURTHEST + 1):
        # Nobody spends all six cards on a miss.
        numbers = sorted(number for number in {target - away, target + away} if number > 0)
        found = [explainer.explain(number, MOST_TILES - bool(away)) for number in numbers]
        easiest = max(filter(None, found), key=lambda each: each.ease, default=None)
        if easiest and easiest.ease + reach + away * _SETTLING > 0:
            return easiest.best.whole.value
    guesses = (nearest(pair, target).value for pair in combinations(tiles, 2))
    return min(guesses, key=lambda number: (abs(number - target), number))
