"""What the solver can tell a player: a hint, the solution, a review and their weakest operator."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from reckon_voice.game.arithmetic import Op, Step
from reckon_voice.game.limited_solver import solve_with
from reckon_voice.game.position import Position, SlotMove
from reckon_voice.game.round import Round
from reckon_voice.game.solver import Solution
from reckon_voice.game.visible_board import Entry

_FEWEST_CHANCES = 5
_LEAST_GAP = 0.25  # between its share found and that of the other operators together


class Hint(NamedTuple):
    steps_left: int
    ways: int
    entry: Entry


class DeadEnd(NamedTuple):
    undos: int  # back to the nearest position that can still be solved


class Walkthrough(NamedTuple):
    from_deal: bool  # because the present position is a dead end
    entries: tuple[Entry, ...]


class Review(NamedTuple):
    own: tuple[Step, ...]
    shortest: tuple[Step, ...]  # follows the player's steps for as long as they were best
    strayed_at: int | None  # the first step, counted from 1, that was on no shortest path
    lost_at: int | None  # the first step after which the target could not be made


def hint(round_: Round) -> Hint | DeadEnd:
    best = _solve(round_, round_.position.values)
    if best.steps:
        return Hint(len(best.steps), best.ways, _entries(round_, round_.position, best.steps)[0])
    dead = sum(_solve(round_, made.after.values).fewest is None for made in round_.history)
    return DeadEnd(undos=dead)


def walkthrough(round_: Round) -> Walkthrough:
    puzzle = round_.puzzle
    if steps := _solve(round_, round_.position.values).steps:
        return Walkthrough(False, _entries(round_, round_.position, steps))
    steps = _solve(round_, puzzle.tiles).steps
    return Walkthrough(True, _entries(round_, Position.dealt(puzzle.tiles), steps))


def review(round_: Round) -> Review:
    puzzle = round_.puzzle
    own = tuple(round_.steps)
    shortest = _solve(round_, puzzle.tiles).steps
    strayed_at = None
    for number, made in enumerate(round_.history, 1):
        rest = _solve(round_, made.after.values)
        if rest.fewest is None:
            return Review(own, shortest, strayed_at or number, lost_at=number)
        if number + rest.fewest == puzzle.fewest:
            shortest = own[:number] + rest.steps
        else:
            strayed_at = strayed_at or number
    return Review(own, shortest, strayed_at, lost_at=None)


def _solve(round_: Round, values: Sequence[int]) -> Solution:
    return solve_with(round_.puzzle.level.variant.operators, values, round_.puzzle.target)


def _entries(round_: Round, position: Position, steps: tuple[Step, ...]) -> tuple[Entry, ...]:
    """Place the solver's steps in slots, choosing a tile that stays face up if there is one."""
    entries = []
    for step in steps:
        pieces = [(slot, piece) for slot, piece in enumerate(position.slots) if piece]
        pieces.sort(key=lambda pair: round_.turns(pair[1]))
        first = next(slot for slot, piece in pieces if piece.value == step.larger)
        second = next(s for s, piece in pieces if piece.value == step.smaller and s != first)
        made = round_.made(position, SlotMove(first, step.op, second))
        entries.append(round_.entry(made))
        position = made.after
    return tuple(entries)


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
            _, best, strayed_at, _ = review(round_)
            shortest, right = list(best), strayed_at - 1 if strayed_at else right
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
