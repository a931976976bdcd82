import csv
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reckon_voice import solve

HINTS = Path(__file__).parents[1] / "fixtures" / "hints.tsv"


def moves(board):
    """Every legal step from a sorted board, with the board that it leaves."""
    for i, j in combinations(range(len(board)), 2):
        a, b, rest = board[j], board[i], board[:i] + board[i + 1 : j] + board[j + 1 :]
        for rank, result in enumerate((a + b, a - b, a * b, 0 if a % b else a // b)):
            if result:
                text = f"{a} {'+-*/'[rank]} {b} = {result}"
                yield (-a, result, rank), text, tuple(sorted((*rest, result)))


def plain_search(tiles, target):
    @cache
    def fewest(board):
        if target in board:
            return 0
        return 1 + min((fewest(after) for _, _, after in moves(board)), default=99)

    board = tuple(sorted(tiles))
    best = sorted(move for move in moves(board) if fewest(move[2]) == fewest(board) - 1)
    hint = best[0][1] if best and 0 < fewest(board) < 99 else None
    return (
        fewest(board) if fewest(board) < 99 else None,
        len({m[2] for m in best}) * bool(hint),
        hint,
    )


def summary(solution):
    return solution.fewest, solution.ways, str(solution.steps[0]) if solution.steps else None


def test_it_agrees_with_the_reference_hints():
    rows = list(csv.DictReader(HINTS.read_text().splitlines(), delimiter="\t"))
    assert len(rows) > 50
    for row in rows:
        found = solve(map(int, row["tiles"].split(",")), int(row["target"]))
        fewest = int(row["fewest"]) if row["fewest"] else None
        assert summary(found) == (fewest, int(row["ways"]), row["hint"] or None), row


TILES = st.integers(1, 10) | st.sampled_from([25, 50, 75, 100]) | st.integers(1, 999)


@settings(max_examples=200)
@given(st.lists(TILES, min_size=2, max_size=5), st.integers(1, 400))
def test_it_agrees_with_a_plain_search(tiles, target):
    assert summary(solve(tiles, target)) == plain_search(tiles, target)


@settings(max_examples=8)
@given(st.lists(TILES, min_size=6, max_size=6), st.integers(100, 999))
def test_it_agrees_with_a_plain_search_on_six_tiles(tiles, target):
    assert summary(solve(tiles, target)) == plain_search(tiles, target)


@given(st.lists(TILES, min_size=2, max_size=6), st.integers(1, 999))
def test_its_steps_can_be_played_to_the_target(tiles, target):
    solution, board = solve(tiles, target), tuple(sorted(tiles))
    for step in solution.steps:
        board = {text: after for _, text, after in moves(board)}[str(step)]
    assert (target in board) == (solution.fewest is not None)


@pytest.mark.parametrize("tiles", [[0, 5], [-1, 5], [2.5, 5], [1] * 7])
def test_it_refuses_what_is_not_a_board(tiles):
    with pytest.raises(ValueError, match="six tiles"):
        solve(tiles, 10)
