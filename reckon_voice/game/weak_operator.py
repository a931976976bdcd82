"""Finds the operator whose steps a player most often fails to find."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from reckon_voice.game import advice
from reckon_voice.game.arithmetic import Op
from reckon_voice.game.round import Round

_FEWEST_CHANCES = 5
_LEAST_GAP = 0.25  # between its share found and that of the other operators together


class WeakOperator(NamedTuple):
    op: Op
    found: int
    needed: int


def weak_operator(rounds: Iterable[Round]) -> WeakOperator | None:
    """Each step of a shortest solution is needed. It is found if made before any wrong turn."""
    found, needed = Counter[Op](), Counter[Op]()
    for round_ in rounds:
        shortest, right = round_.steps, len(round_.history)
        if not round_.solved or right > round_.puzzle.fewest:
            review = advice.review(round_)
            shortest = list(review.shortest)
            right = review.strayed_at - 1 if review.strayed_at else right
        needed.update(step.op for step in shortest)
        if not (round_.hinted or round_.solution_shown):
            found.update(step.op for step in shortest[:right])

    def gap(op: Op) -> float:
        others = needed.total() - needed[op]
        if min(others, needed[op]) < _FEWEST_CHANCES:
            return 0
        return (found.total() - found[op]) / others - found[op] / needed[op]

    weakest = max(Op, key=gap)
    if gap(weakest) < _LEAST_GAP:
        return None
    return WeakOperator(weakest, found[weakest], needed[weakest])
