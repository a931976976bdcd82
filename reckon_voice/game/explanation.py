"""One model of how people see a round: which working they find, and whether they find any."""

from collections.abc import Iterable, Sequence
from math import exp, log, log1p
from typing import NamedTuple

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.clue_weights import CURVE, WEIGHTS
from reckon_voice.game.clues import clues
from reckon_voice.game.methods import Route, route_of
from reckon_voice.game.solver import MOST_TILES
from reckon_voice.game.workings import Workings


class Explanation(NamedTuple):
    routes: tuple[Route, ...]  # the likeliest first, and never none
    pulls: tuple[float, ...]  # how strongly each draws the eye

    @property
    def best(self) -> Route:
        return self.routes[0]

    @property
    def ease(self) -> float:
        """The log odds of `chance`. Many routes make a round easy, as one obvious route does."""
        total, (base, slope, bend) = sum(self.pulls), CURVE
        return base + slope * log(total) + bend * log1p(total)

    @property
    def chance(self) -> float:
        """That one of two contestants finds a working in 30 seconds."""
        return 1 / (1 + exp(-self.ease)) if self.best.steps else 1.0


class Explainer:
    def __init__(self, tiles: Iterable[int], operators: Sequence[Op] = tuple(Op)) -> None:
        self._workings, self._operators = Workings(tiles, operators), operators

    def explain(self, number: int, most_tiles: int = MOST_TILES) -> Explanation | None:
        """None if the tiles cannot make it, or only in a way that no method tells."""
        routes: Iterable[Route] = map(route_of, self._workings.of(number, most_tiles))
        if len(self._operators) < len(Op):  # "take 7 plus 4" needs a plus
            routes = (r for r in routes if all(step.op in self._operators for step in r.steps))
        scored = sorted(((self._score(r), r) for r in routes), key=lambda pair: -pair[0])
        if not scored:
            return None
        return Explanation(tuple(r for _, r in scored), tuple(exp(score) for score, _ in scored))

    def _score(self, route: Route) -> float:
        """Rounded, so that a tie is a tie on every Python."""
        return round(sum(WEIGHTS.get(clue, 0) for clue in clues(route, self._workings.tiles)), 2)


def explained(tiles: Iterable[int], number: int) -> Explanation:
    """Of a number that the tiles are known to make."""
    found = Explainer(tiles).explain(number)
    assert found
    return found
