"""Computer opponents, who miss as a person does: by not seeing the harder workings.

Each step costs some effort, as it would in the head. In each round an opponent has so much
effort to spend, by its skill and its luck, and declares the nearest number within that.
"""

from collections.abc import Sequence
from typing import NamedTuple

from reckon_voice.game.arithmetic import Op, Step
from reckon_voice.game.dealer import Chance
from reckon_voice.game.levels import large_cards_in
from reckon_voice.game.nearest import mask_splits, nearest, subsets
from reckon_voice.game.solver import MOST_TILES

# The effort that each has on an average day, with 0 to 4 large cards. It is set so that they are
# exact in 25%, 55% and 85% of rounds whatever the cards: see benchmarks/opponents.py.
_EFFORT = {
    "beginner": (40, 33, 33, 34, 40),
    "regular": (54, 44, 42, 46, 55),
    "champion": (105, 62, 54, 68, 100),
}
OPPONENTS = tuple(_EFFORT)
_LUCK_PERCENT = range(75, 126)
# Nobody holds a larger number than this on the way to a three-figure target.
_LARGEST = 10_000
_EASIEST = 10
_FIRST_LOOK = 40
_OPS = tuple(Op)


class ComputerAnswer(NamedTuple):
    declared: int
    working: tuple[Step, ...]


class _Way(NamedTuple):
    effort: int
    working: tuple[Step, ...]


_Ways = dict[int, _Way]  # by the value made


def attempt(opponent: str, tiles: Sequence[int], target: int, seed: int) -> ComputerAnswer:
    """What this opponent finds. The same round and seed always give the same answer."""
    large = large_cards_in(tiles)
    luck = Chance(f"{opponent} {seed}").draw(_LUCK_PERCENT, 1)[0]
    limit = _EFFORT[opponent][large] * luck // 100
    best = abs(nearest(tiles, target).value - target)
    # Easy workings first: they are the ones a person would find, and far fewer to search.
    for effort_now in (*range(_FIRST_LOOK, limit - 10, 20), limit):
        found = _best_within(effort_now, tiles, target)
        if abs(found.declared - target) == best:
            break
    return found


def _best_within(limit: int, tiles: Sequence[int], target: int) -> ComputerAnswer:
    """The nearest number that takes no more effort than the limit, by its easiest working."""
    ways = {1 << index: {tile: _Way(0, ())} for index, tile in enumerate(tiles)}
    for size in range(2, len(tiles) + 1):
        wanted = range(1, max(_LARGEST, 2 * target))
        if size == MOST_TILES:  # nothing more can be done with these, so only near ones count
            wanted = range(max(1, target - 10), target + 11)
        for subset in subsets(len(tiles), size):
            ways[subset] = {}
            for small, large in mask_splits(subset):
                _join(ways[large], ways[small], ways[subset], limit, wanted)
        if any(target in made for made in ways.values()):
            break
    _, _, value, subset = min(
        (abs(value - target), way.effort, value, subset)
        for subset, made in ways.items()
        for value, way in made.items()
    )
    return ComputerAnswer(value, ways[subset][value].working)


def _effort(step: Step) -> int:
    """How hard a step is in the head. Adding a small card is 10."""
    if step.op in (Op.PLUS, Op.MINUS):
        cost = 10 if _is_easy(step.smaller) else 15
    elif step.op is Op.TIMES:
        cost = _product_effort(step.larger, step.smaller)
    else:
        # A division is the same sum backwards, and harder to spot.
        cost = 8 + _product_effort(max(step.result, step.smaller), min(step.result, step.smaller))
    return cost + (20 if max(step.larger, step.result) > 1100 else 0)


def _join(ones: _Ways, others: _Ways, made: _Ways, limit: int, wanted: range) -> None:
    for b, other in others.items():
        for a, one in ones.items():
            spent = one.effort + other.effort
            if spent + _EASIEST > limit:
                continue
            high, low = (a, b) if a > b else (b, a)
            results = (high + low, high - low, high * low, 0 if high % low else high // low)
            for op, result in zip(_OPS, results, strict=True):
                if result not in wanted or result in (a, b):
                    continue
                to_beat = made[result].effort if result in made else limit + 1
                if spent + _EASIEST < to_beat:
                    step = Step(high, op, low, result)
                    if (total := spent + _effort(step)) < to_beat:
                        made[result] = _Way(total, (*one.working, *other.working, step))


def _product_effort(larger: int, smaller: int) -> int:
    if smaller in (1, 2, 10) or larger == 100 or (smaller <= 12 and _is_easy(larger)):
        return 10
    if smaller <= 12:
        return 20 if larger < 100 else 25
    return 28 if _is_easy(larger) or _is_easy(smaller) else 45


def _is_easy(number: int) -> bool:
    return number <= 12 or number % 25 == 0 or number % 10 == 0
