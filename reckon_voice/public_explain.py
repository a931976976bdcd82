"""`explain` as docs/api.md offers it, with the plan in words."""

from collections.abc import Iterable
from typing import NamedTuple

from reckon_voice.game.arithmetic import Step
from reckon_voice.game.explanation import Explainer, explained
from reckon_voice.game.nearest import nearest
from reckon_voice.game.sentences import sentence
from reckon_voice.game.solver import checked_board
from reckon_voice.language import Language, load_language


class Explained(NamedTuple):
    steps: tuple[Step, ...]
    method: str | None
    plan: str
    chance: float
    nearest: int
    away: int


def explain(tiles: Iterable[int], target: int) -> Explained:
    """The working that a person is likeliest to find, for the target or else the nearest number."""
    return explain_in(load_language(), tiles, target)


def explain_in(language: Language, tiles: Iterable[int], target: int) -> Explained:
    if not (board := checked_board(tiles, target)):
        raise ValueError("There is nothing to explain without a tile.")
    exact = Explainer(board).explain(target)
    route = (exact or explained(board, nearest(board, target).value)).best
    method, value = route.method and route.method.value, route.whole.value
    chance, plan = exact.chance if exact else 0.0, language.text(sentence(route))
    return Explained(route.steps, method, plan, chance, value, abs(value - target))
