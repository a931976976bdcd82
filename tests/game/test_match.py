from collections import Counter

import pytest

from reckon_voice.game.dealer import deal_television
from reckon_voice.game.match import NOTHING, Deal, Match, Stage, Terms, points_for


def two_people(rounds=1):
    return Match(Terms(1, rounds=rounds, by_hand=Deal((100, 5, 3), 500)), (1, 2))


def test_the_deal_keeps_to_the_deck_and_never_changes():
    targets = set()
    for seed in range(5000):
        tiles, target = deal_television(seed, seed % 5)
        assert len(tiles) == 6
        assert sum(tile in (25, 50, 75, 100) for tile in tiles) == seed % 5
        assert all(n <= (2 if tile <= 10 else 1) for tile, n in Counter(tiles).items())
        targets.add(target)
    assert (min(targets), max(targets)) == (101, 999)
    assert deal_television(1, 1) == ((100, 7, 3, 6, 10, 9), 915)


@pytest.mark.parametrize(("away", "points"), [(0, 10), (1, 7), (5, 7), (6, 5), (10, 5), (11, 0)])
def test_points(away, points):
    assert points_for(500 + away, 500) == points_for(500 - away, 500) == points


def test_declaring_nothing_scores_nothing_beside_a_small_target():
    assert points_for(NOTHING, 3) == 0


@pytest.mark.parametrize(
    ("declared", "shown", "points"),
    [
        ((500, 503), {0: True}, [10, 0]),
        ((508, 497), {1: True}, [0, 7]),
        ((503, 497), {0: True, 1: True}, [7, 7]),
        ((503, 497), {0: False, 1: True}, [0, 7]),
        ((500, 508), {0: False, 1: True}, [0, 5]),
        ((500, 508), {0: False, 1: False}, [0, 0]),
        ((500, 511), {0: False}, [0, 0]),
        ((NOTHING, 520), {}, [0, 0]),
    ],
)
def test_who_shows_their_working_and_who_scores(declared, shown, points):
    match = two_people()
    for seat, number in enumerate(declared):
        assert match.next_up() == (Stage.THINKING, seat)
        match.declare(seat, number, is_on_board=False)
    for seat, made in shown.items():
        assert (match.next_up(), match.totals()) == ((Stage.SHOWING, seat), [0, 0])
        match.turns[seat].made = made
    assert match.is_over
    assert match.totals() == points


def test_players_take_turns_to_go_first_and_points_add_up():
    match, firsts, deals = two_people(rounds=5), [], set()
    while True:
        firsts.append(match.next_up()[1])
        deals.add(match.deal)
        for seat in match.order:
            match.declare(seat, match.deal.target + seat * (match.number > 1), is_on_board=True)
        if match.is_over:
            break
        match.next_round()
    assert (firsts, len(deals), match.totals()) == ([0, 1, 0, 1, 0], 5, [50, 10])


def test_the_computer_scores_when_a_nearer_player_concedes():
    match = Match(Terms(1, computer="champion", by_hand=Deal((100, 5), 501)))
    match.declare(0, 501, is_on_board=False)
    assert match.next_up() == (Stage.SHOWING, 0)
    match.turns[0].made = False
    assert match.totals() == [0, 7]
