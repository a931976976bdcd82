import pytest

from reckon_voice.game.dealer import deal_television
from reckon_voice.game.opponents import OPPONENTS, attempt
from tests.support.working import result_of

SHARES = {"beginner": 0.25, "regular": 0.55, "champion": 0.85}


@pytest.mark.parametrize("opponent", SHARES)
def test_each_is_exact_as_often_as_it_should_be_and_can_show_its_working(opponent, rounds=50):
    exact = 0
    for seed in range(rounds):
        tiles, target = deal_television(seed, seed % 5)
        declared, working = attempt(opponent, tiles, target, seed)
        assert declared in result_of(tiles, working)
        exact += declared == target
    assert exact / rounds == pytest.approx(SHARES[opponent], abs=0.07)


@pytest.mark.parametrize("opponent", OPPONENTS)
def test_nobody_misses_an_easy_one_and_only_the_champion_finds_the_famous_952(opponent):
    for seed in range(5):
        assert attempt(opponent, (100, 3, 6, 8, 1, 2), 306, seed).declared == 306
    found = attempt(opponent, (25, 50, 75, 100, 3, 6), 952, seed=0).declared
    assert (found == 952) == (opponent == "champion")
