import pytest
from hypothesis import given
from hypothesis import settings as examples
from hypothesis import strategies as st

from reckon_voice import LEVELS, deal, find_level
from reckon_voice.game.dealer import SEEDS
from reckon_voice.game.match import CLOCKS, ROUNDS, Terms
from reckon_voice.game.opponents import OPPONENTS
from reckon_voice.game.share_codes import length_of, match_code, puzzle_code, read_code

SEED = st.integers(0, 10**6) | st.integers(20_240_000, 20_660_000) | st.integers(0, SEEDS)
LARGE = st.integers(0, 4)


@examples(max_examples=60)
@given(st.sampled_from(LEVELS), SEED, LARGE)
def test_a_code_gives_the_same_puzzle(level, seed, large):
    puzzle = deal(level, seed, large)
    assert read_code(puzzle_code(puzzle)) == puzzle


@given(SEED, LARGE, *map(st.sampled_from, (ROUNDS, (None, *CLOCKS), (None, *OPPONENTS))))
def test_a_code_gives_the_same_match(seed, large, rounds, clock, computer):
    terms = Terms(seed, large, rounds, clock, computer)
    assert read_code(match_code(terms)) == terms


PINNED = {
    "111111375": deal(find_level(), 1),
    "587893296": deal(find_level("countdown", "hard"), 20261225, 2),
    "811941382998": Terms(123456, 2, 5, 45, "regular"),
    "922367535429124": deal(find_level(), 999_999_999),
}


@pytest.mark.parametrize("code", PINNED)
def test_codes_never_change(code):
    assert read_code(code) == PINNED[code]
    assert len(code) == length_of(code[0])


@pytest.mark.parametrize("code", PINNED)
def test_a_wrong_missing_or_swapped_digit_is_caught(code):
    slips = set()
    for at in range(len(code)):
        slips |= {code[:at] + digit + code[at + 1 :] for digit in ("", *"0123456789")}
        slips.add(code[:at] + code[at : at + 2][::-1] + code[at + 2 :])
    assert not any(map(read_code, slips - {code}))


def test_an_enormous_seed_has_no_code():
    assert puzzle_code(deal(find_level(), 2**62)) is None
