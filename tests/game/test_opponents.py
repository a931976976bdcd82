import pytest

from reckon_voice import explain
from reckon_voice.game.dealer import deal_television
from reckon_voice.game.opponents import OPPONENTS, declaration

SHARES = {"beginner": 0.25, "regular": 0.55, "champion": 0.85}


@pytest.mark.parametrize("opponent", SHARES)
def test_each_is_exact_as_often_as_it_should_be_and_can_show_its_working(opponent, rounds=50):
    exact = 0
    for seed in range(rounds):
        tiles, target = deal_television(seed, seed % 5)
        declared = declaration(opponent, tiles, target, seed)
        assert explain(tiles, declared).away == 0
        exact += declared == target
    assert exact / rounds == pytest.approx(SHARES[opponent], abs=0.8 / rounds**0.5)


@pytest.mark.parametrize("opponent", OPPONENTS)
def test_nobody_misses_an_easy_one_and_only_the_champion_finds_the_famous_952(opponent):
    def found(tiles, target):
        return [declaration(opponent, tiles, target, seed) == target for seed in range(8)]

    assert all(found((100, 3, 6, 8, 1, 2), 306))
    assert any(found((25, 50, 75, 100, 3, 6), 952)) == (opponent == "champion")


def test_an_easy_long_working_is_found_more_often_than_a_hard_short_one():
    def times_found(tiles, target):
        return sum(declaration("regular", tiles, target, seed) == target for seed in range(10))

    assert times_found((50, 3, 3, 8, 4, 1), 303) == 10  # 50 × (3 + 3) + 4 − 1
    assert times_found((75, 8, 9, 4), 871) == 0  # (75 − 8) × (9 + 4)
