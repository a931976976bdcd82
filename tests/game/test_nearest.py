import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.nearest import plain_nearest
from reckon_voice import solve
from reckon_voice.game.dealer import deal_television
from tests.support.working import result_of


def check(tiles, target):
    answer = solve(tiles, target)
    assert (answer.nearest, len(answer.nearest_steps)) == plain_nearest(tiles, target)
    assert answer.nearest in result_of(tiles, answer.nearest_steps)
    assert answer.away == abs(answer.nearest - target)
    exact = (len(answer.steps), answer.nearest_steps)
    assert (answer.fewest, answer.steps) == ((None, ()) if answer.away else exact)
    return answer.away


def test_it_agrees_with_a_plain_search_on_television_rounds(rounds=100):
    misses = [check(*deal_television(seed, seed % 5)) for seed in range(rounds)]
    assert sum(away > 0 for away in misses) > 0.05 * rounds
    assert max(misses) > 10


@settings(max_examples=150)
@given(
    st.lists(st.integers(1, 12) | st.integers(1, 999), min_size=1, max_size=5),
    st.integers(1, 200) | st.integers(1, 99_999),
)
def test_it_agrees_on_any_tiles_and_target(tiles, target):
    check(tiles, target)


@pytest.mark.parametrize(
    ("tiles", "target", "nearest"),
    [([10, 2], 11, 10), ([6, 2], 10, 8), ([10, 2], 16, 12), ([1, 1, 1, 1, 1, 1], 99_999, 9)],
)
def test_a_tie_goes_to_fewer_steps_and_then_to_the_lower(tiles, target, nearest):
    assert solve(tiles, target).nearest == nearest


def test_an_answer_still_unpacks_as_a_released_solution():
    assert solve([1, 1], 9) == solve([], 9) == (None, 0, ())


@pytest.mark.parametrize(
    ("tiles", "target"), [([1, "2"], 3), ([1, None], 3), (None, 3), (7, 3), ([1, 2], "3")]
)
def test_anything_but_whole_numbers_is_a_value_error(tiles, target):
    with pytest.raises(ValueError, match="six tiles"):
        solve(tiles, target)
