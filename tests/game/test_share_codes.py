import re

import pytest
from hypothesis import given
from hypothesis import settings as examples
from hypothesis import strategies as st

from reckon_voice import LEVELS, deal, find_level
from reckon_voice.game.dealer import SEEDS, SHORT_SEEDS
from reckon_voice.game.finding_codes import codes_in
from reckon_voice.game.match import CLOCKS, ROUNDS, Terms
from reckon_voice.game.opponents import OPPONENTS
from reckon_voice.game.share_codes import (
    challenge_code,
    length_of,
    match_code,
    puzzle_code,
    read_code,
)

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


@given(st.data(), SEED, st.sampled_from(ROUNDS), st.sampled_from((None, *CLOCKS)), st.booleans())
def test_a_code_gives_the_same_challenge(data, seed, rounds, clock, is_called):
    def each_round(values):
        return tuple(data.draw(values) for _ in range(rounds))

    terms = Terms(min(seed, SEEDS - 1), data.draw(LARGE), rounds, clock)
    if is_called:
        terms = terms._replace(seed=seed % SHORT_SEEDS, large=None, calls=each_round(LARGE))
    aways = enumerate(each_round(st.none() | st.integers(-10, 10)), 1)
    made = tuple(0 if away is None else terms.deal_of(n).target + away for n, away in aways)
    code = challenge_code(terms._replace(friend=made))
    found = read_code(code)
    assert found.deals_like(terms) and (found.friend, found.clock) == (made, clock)
    assert len(code) <= {1: 18, 5: 21, 10: 33}[rounds]


@pytest.mark.parametrize(("rounds", "is_called"), [(1, 0), (5, 0), (5, 1), (10, 0), (10, 1)])
def test_the_highest_challenge_of_each_form_fits(rounds, is_called):
    terms = Terms(SEEDS - 1, 4, rounds, 120)
    if is_called:
        terms = Terms(SHORT_SEEDS - 1, None, rounds, 120, calls=(*[4] * (rounds - 1), 3))
    made = tuple(terms.deal_of(number + 1).target + 10 for number in range(rounds))
    terms = terms._replace(friend=made, friend_clock=120)
    assert read_code(challenge_code(terms)) == terms


def test_no_puzzles_code_begins_as_a_challenges_does():
    assert puzzle_code(deal(find_level("countdown", "hard"), 20_649_999, 4)) < "78"


PINNED = {
    "111111375": deal(find_level(), 1),
    "587893296": deal(find_level("countdown", "hard"), 20261225, 2),
    "811941382998": Terms(123456, 2, 5, 45, "regular"),
    "922367535429124": deal(find_level(), 999_999_999),
    "791111113423828543562": Terms(572, 1, 5, 30, friend=(224, 0, 552, 443, 300), friend_clock=30),
    "781113121841188926556": Terms(
        572, None, 5, None, calls=(0, 1, 2, 3, 4), friend=(224, 0, 552, 443, 300)
    ),
}


@pytest.mark.parametrize("code", PINNED)
def test_codes_never_change(code):
    assert read_code(code) == PINNED[code]
    assert len(code) == length_of(code[:3])


@pytest.mark.parametrize("code", PINNED)
def test_a_wrong_missing_or_swapped_digit_is_caught(code):
    slips = set()
    for at in range(len(code)):
        slips |= {code[:at] + digit + code[at + 1 :] for digit in ("", *"0123456789")}
        slips.add(code[:at] + code[at : at + 2][::-1] + code[at + 2 :])
    assert not any(map(read_code, slips - {code}))
    in_threes = (" ".join(re.findall(".{1,3}", slip)) for slip in slips - {code})
    assert not any(codes_in(f"26/12/2026 Code {slip} 19:42") for slip in in_threes)


def test_an_enormous_seed_has_no_code():
    assert puzzle_code(deal(find_level(), 2**62)) is None
