from functools import cache
from itertools import combinations

import pytest

from reckon_voice.game.arithmetic import Op, combine
from reckon_voice.game.levels import LEVELS
from reckon_voice.game.limited_solver import solve_with
from reckon_voice.game.practice import (
    PRACTICE,
    STAGES,
    STEPS,
    automatic_level,
    chosen_level,
    following,
    stored_level,
)
from reckon_voice.game.practice_dealer import FIRST_SEED, deal_practice
from reckon_voice.game.puzzle import check_numbers

OPERATOR_SETS = [each for count in range(1, 5) for each in combinations(Op, count)]


def signs(operators):
    return "".join(op.value for op in operators)


def boards_after(operators, board):
    for i, j in combinations(range(len(board)), 2):
        rest = [value for k, value in enumerate(board) if k not in (i, j)]
        for step in filter(None, (combine(board[i], op, board[j]) for op in operators)):
            yield tuple(sorted([*rest, step.result]))


@cache
def plain_fewest(operators, board, target):
    if target in board:
        return 0
    found = (plain_fewest(operators, after, target) for after in boards_after(operators, board))
    return min((steps + 1 for steps in found if steps is not None), default=None)


@pytest.mark.parametrize("operators", OPERATOR_SETS, ids=signs)
def test_the_limited_solver_agrees_with_a_plain_search(operators):
    for board in ((2, 3, 3, 8, 96), (1, 4, 6, 7), (2, 2, 5, 60)):
        for target in (1, 4, 5, 16, 17, 24, 35, 48, 77, 144):
            fewest, ways, steps = solve_with(operators, board, target)
            assert fewest == plain_fewest(operators, board, target)
            best = {
                after
                for after in boards_after(operators, board)
                if fewest and plain_fewest(operators, after, target) == fewest - 1
            }
            assert (ways, len(steps)) == (len(best), fewest or 0)
            assert {step.op for step in steps} <= set(operators)
    plain_fewest.cache_clear()


@pytest.mark.parametrize("operators", OPERATOR_SETS, ids=signs)
def test_every_choice_deals_a_puzzle_of_exactly_its_steps(operators):
    for size in (5, 20, 100):
        for steps in STEPS:
            level = chosen_level(operators, size, steps)
            assert stored_level(PRACTICE, level.name) == level
            puzzle = deal_practice(level, size + steps)
            check_numbers(puzzle.tiles, puzzle.target)
            assert solve_with(operators, puzzle.tiles, puzzle.target).fewest == steps
            assert sum(tile > size for tile in puzzle.tiles) <= 1


@pytest.mark.parametrize("operators", ["+", "-", "+-", "*"])
def test_a_one_step_sum_keeps_every_tile_within_its_size(operators):
    level = chosen_level(map(Op, operators), 10, 1)
    puzzles = [deal_practice(level, seed) for seed in range(50)]
    assert max(max(puzzle.tiles) for puzzle in puzzles) == 10
    assert len({(puzzle.tiles, puzzle.target) for puzzle in puzzles}) > 40


def test_practice_starts_from_make_7_from_3_and_4():
    puzzle = deal_practice(automatic_level(), FIRST_SEED)
    assert (puzzle.target, puzzle.tiles) == (7, (3, 4))
    assert puzzle.level not in LEVELS


def test_automatic_climbs_fast_until_a_miss_and_stays_within_its_stages():
    def stages(outcomes):
        results = []
        for succeeded in outcomes:
            results.append((following(results), succeeded == "y"))
        return [level.stage for level, _ in results]

    assert stages("yyynyyyy") == [1, 2, 3, 4, 3, 3, 3, 4]
    assert stages("nnn") == [1, 1, 1]
    assert stages("y" * 30)[-2:] == [STAGES, STAGES]


@pytest.mark.parametrize(
    "name", ["", "normal", "to5-steps1", "plus-to4-steps1", "plus-to5-steps6", "x-to5-steps1"]
)
def test_a_stored_name_that_is_no_level_is_refused(name):
    with pytest.raises(ValueError, match="Practice has"):
        stored_level(PRACTICE, name)
