import random
import re
from itertools import permutations

import pytest

from reckon_voice import explain, solve
from reckon_voice.game.arithmetic import Op, combine
from reckon_voice.game.clue_weights import WEIGHTS
from reckon_voice.game.clues import clues
from reckon_voice.game.dealer import deal_television
from reckon_voice.game.explanation import Explainer, explained
from reckon_voice.game.methods import route_of
from reckon_voice.game.sentences import grades, sentence
from reckon_voice.game.workings import Workings, working_of
from tests.support.english import text
from tests.support.working import OPERATORS, result_of

SIGNS = {"plus": "+", "minus": "-", "times": "*", "divided": "/"}


def worked(words, start=None):
    """Reads "8 plus 9 is 17, times 25" from left to right, and checks each result on the way."""
    value, sign, steps = start, None, []
    for word in re.findall(r"\w+", words):
        if word.isdigit() and sign == "is":
            assert value == int(word), words
        elif word.isdigit() and sign:
            result = OPERATORS[sign](value, int(word))
            steps.append((*sorted((value, int(word))), sign, result))
            value = result
        elif word.isdigit():
            value = int(word)
        if word != "by":
            sign = "is" if word == "is" else SIGNS.get(word)
    return value, steps


def follow(plan):
    """What a listener ends with, and the steps that they are told. It knows only the words."""
    if why := re.match(r"(.*), too (high|low)\. (So|But) ", plan):
        value, steps = follow(plan[why.end() :])
        assert (worked(why[1])[0] > value) == (why[2] == "high"), plan
        return value, steps
    value, steps = 0, []
    for part in re.split(r"\. |, and (?=add|take)", plan):
        lead, number, top, how = re.fullmatch(
            r"(\D*)(\d+)(?:(?:, as| is) ([^:]*))?(?:: (.*?))?\.?", part
        ).groups()
        made = [worked(each) for each in (how, top) if each]
        assert not made or made[-1][0] == int(number), plan
        steps += [step for _, told in made for step in told]
        word = "minus" if "take" in lead else "plus"
        value, last = worked(f"{word} {number}", value) if value else (int(number), [])
        steps += last
    return value, steps


def check_round(tiles, target):
    found, best = explain(tiles, target), solve(tiles, target)
    assert (found.nearest, found.away) == (best.nearest, best.away)
    assert found.nearest in result_of(tiles, found.steps)
    assert (0 < found.chance <= 1) if not found.away else found.chance == 0
    if found.steps:
        value, told = follow(found.plan)
        assert value == found.nearest, found.plan
        steps = [(s.smaller, s.larger, s.op.value, s.result) for s in found.steps]
        assert sorted(told) == sorted(steps), found.plan
    return found


def test_seeded_rounds_are_legal_add_up_and_have_a_method():
    found = [check_round(*deal_television(seed, seed % 5)) for seed in range(60)]
    assert sum(each.method is not None for each in found) >= 54


@pytest.mark.parametrize(
    "wrong",
    [
        "Aim for 500: 25 times 5 times 3. Then take 10.",
        "Aim for 425: 9 plus 8 is 16, times 25. Then add 4.",
        "50 times 3 is 150, too high. But 165 is 55 times 3: 50 plus 5 is 55.",
        "Aim for 300: 100 times 3. Then add 3: 4 plus 1.",
    ],
)
def test_the_listener_notices_a_sentence_that_does_not_add_up(wrong):
    with pytest.raises(AssertionError):
        follow(wrong)


@pytest.mark.parametrize(
    ("tiles", "target", "method", "plan"),
    [
        ("25 10 4 8 5 6", 490, "near", "Aim for 500: 25 times 5 times 4. Then take 10."),
        (
            "50 3 3 8 4 1",
            303,
            "build",
            "Aim for 300: 3 plus 3 is 6, times 50. Then add 3: 4 minus 1.",
        ),
        ("25 8 7 4 9 4", 429, "build", "Aim for 425: 9 plus 8 is 17, times 25. Then add 4."),
        (
            "75 6 10 9",
            654,
            "tweak",
            "75 times 10 is 750, too high. "
            "So aim for 660: 75 minus 9 is 66, times 10. Then take 6.",
        ),
        ("9 8 7", 504, "factors", "504 is 9 times 8 times 7."),
        ("50 25 75 6", 448, "large", "Aim for 450: 75 times 6. Then take 2: 50 divided by 25."),
        ("100 7", 107, "near", "Start from 100, and add 7."),
        ("100 7", 7, None, "7 is already one of the tiles."),
    ],
)
def test_a_persons_working(tiles, target, method, plan):
    found = check_round([*map(int, tiles.split())], target)
    assert (found.method, found.plan) == (method, plan)


def test_any_working_that_a_player_makes_can_be_told():
    """However wasteful, since Review gives a solve back in these words."""
    chance = random.Random(1)
    for seed in range(1500):
        board, steps = list(tiles := deal_television(seed, seed % 5)[0]), []
        while board[1:]:
            one, other = chance.sample(board, 2)
            if step := combine(one, chance.choice(list(Op)), other):
                board, steps = result_of(board, [step]), [*steps, step]
        if sum(made == board[0] for made in (*tiles, *(s.result for s in steps))) == 1:
            route = route_of(working_of(tiles, steps))
            assert result_of(tiles, route.steps) == board
            assert follow(text(sentence(route)))[0] == board[0]


def test_the_three_grades():
    def told(tiles, target):
        return [text(grade) for grade in grades(explained(tiles, target).best)]

    assert told((25, 10, 4, 8, 5, 6), 490) == [
        *("Aim for 500.", "Make 500, then take 10.", "Next, 25 × 5 = 125.")
    ]
    assert told((25, 8, 7, 4, 9, 4), 429)[1] == "Make 425 as 17 times 25, then add 4."
    assert told((9, 8, 7), 504)[0] == "9 divides the target."
    assert told((50, 5, 3), 165)[:2] == ["Aim for 55.", "165 is 55 times 3."]


def test_the_order_of_the_cards_and_of_a_sum_makes_no_new_working():
    assert len({explain(tiles, 114) for tiles in permutations((100, 5, 9))}) == 1
    assert len(Workings((100, 5, 9)).of(114)) == len(Workings((2, 3, 7)).of(42)) == 1
    assert len(Workings((100, 5, 3, 2, 7)).of(107, most_tiles=3)) == 2


def test_every_shortest_solution_is_among_the_workings():
    for seed in range(20):
        tiles, target = deal_television(seed, seed % 5)
        if (steps := solve(tiles, target).steps) and len({*tiles, *(s.result for s in steps)}) == (
            len(tiles) + len(steps)
        ):
            assert working_of(tiles, steps) in Workings(tiles).of(target)


def test_every_clue_has_a_weight():
    """One that is renamed without fitting again would count for nothing."""
    for seed in range(15):
        tiles, target = deal_television(seed, seed % 5)
        routes = found.routes if (found := Explainer(tiles).explain(target)) else ()
        assert {clue for route in routes for clue in clues(route, tiles)} <= set(WEIGHTS)


def test_the_chance_is_high_for_an_easy_round_and_low_for_the_famous_one():
    assert explain((100, 3, 6, 8, 1, 2), 306).chance > 0.95
    assert explain((25, 50, 75, 100, 3, 6), 952).chance < 0.1


def test_only_the_operators_on_offer_are_used():
    assert Explainer((20, 7, 4), [Op.MINUS]).explain(9) is None
    best = Explainer((2, 2, 5), [Op.PLUS]).explain(4).best
    assert best.steps == (combine(2, Op.PLUS, 2),)


@pytest.mark.parametrize("tiles", [[], [0, 1], [1.5, 2], range(1, 9), None])
def test_what_is_no_round_is_refused(tiles):
    with pytest.raises(ValueError, match="tile"):
        explain(tiles, 10)


def test_numbers_of_any_size_are_explained():
    assert check_round([10**400, 25, 3, 2], 25 * 10**400 + 3).away == 0
