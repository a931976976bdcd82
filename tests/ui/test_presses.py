"""Keys as they really arrive: held, doubled, dictated, or as sequences that we do not know."""

import pytest

from tests.support.rig import Rig, said
from tests.support.table import puzzle
from tests.support.terminal import RIGHT
from tests.support.tremor import play_with_a_tremor

RECKON = puzzle([25, 4, 3, 7, 10, 2], 217)
SHORT = puzzle([25, 4, 3], 103)
COSTLY_SEEDS = (5, 6)  # on the first, the tremor hits a costly key


def steps(rig):
    return len(rig.context.rounds.current.history)


@pytest.mark.parametrize(
    ("first_repeat", "rate", "bounce_ms"),
    [(0.25, 30, 0), (0.66, 25, 0), (1, 10, 0), (0.5, 30, 300)],
)
def test_a_held_key_is_one_press(home, first_repeat, rate, bounce_ms):
    with Rig(home, RECKON, real_pace=True, speech="off", bounce_ms=bounce_ms) as rig:
        rig.tap("a", "*", "b", "c", "+", "d")
        rig.wait(4)
        rig.hold(" ", 3.5, first_repeat, rate)  # long enough for the tiles to turn again
        assert rig.session.view().board.peeks_left == 1
        rig.hold("\x7f", 2, first_repeat, rate)
        assert steps(rig) == 1


@pytest.mark.parametrize(("bounce_ms", "moves"), [(0, 6), (300, 1)])
def test_a_held_arrow_moves_on_unless_a_bounce_delay_is_set(home, bounce_ms, moves):
    with Rig(home, RECKON, real_pace=True, bounce_ms=bounce_ms) as rig:
        assert len(said(rig.hold(RIGHT, 1, 0.5, 10))) == moves


def test_a_key_pressed_again_on_purpose_counts_each_time(home):
    with Rig(home, RECKON, real_pace=True) as rig:
        rig.tap("a", "+", "b", "+", "c", "+", "d")
        rig.tap("\x7f", "\x7f", "\x7f", gap=0.2)
        assert steps(rig) == 0


@pytest.mark.parametrize("gap", [0.02, 0.15, 0.4])
def test_a_doubled_enter_on_the_winning_tile_shows_the_score(home, gap):
    with Rig(home, SHORT, real_pace=True) as rig:
        rig.tap("a", "*", "b", "+", RIGHT)
        rig.tap("\r", "\r", gap=gap)
        rig.wait(1)
        assert "Your score" in rig.text
        rig.tap("\r")
        assert "Target" in rig.text


@pytest.mark.parametrize("keys", [("a", "*", "b"), ("a", "*", RIGHT, "\r")])
def test_a_doubled_key_does_not_cut_off_or_turn_a_result(home, keys):
    with Rig(home, RECKON, real_pace=True, timing="self-paced") as rig:
        rig.tap(*keys[:-1])
        heard = rig.tap(keys[-1], keys[-1], gap=0.15) + rig.wait(0.5)
        assert heard[-1].startswith("100 in alpha")
        assert rig.session.face_up()


@pytest.mark.parametrize("words", ["any", "Eight equals", "mm hmm", "no", "Quite so"])
def test_dictated_words_do_no_harm(home, words):
    with Rig(home, RECKON, real_pace=True) as rig:
        rig.tap("a", "+", "b")
        heard = rig.tap(*words, gap=0.01) + rig.wait(2)
        assert (rig.running, rig.session.view().id, steps(rig)) == (True, "play", 1)
        assert not rig.context.preferences.settings.listen
        assert len(said(heard)) == 1


@pytest.mark.parametrize("ending", [[], ["\r"], [1.0, "\r"]])
def test_a_dictated_step_is_made_with_or_without_enter(home, ending):
    with Rig(home, RECKON, real_pace=True, timing="self-paced") as rig:
        rig.tap("7 times", " 10", gap=0.3)
        for each in ending:
            rig.tap(each) if isinstance(each, str) else rig.wait(each)
        rig.wait(1)
        assert "70 in delta" in rig.text
        assert rig.session.view().hand.slot is None


@pytest.mark.parametrize(("keys", "result"), [("a*b", 100), ("1*2", 100), ("25*3", 75)])
def test_quick_slots_still_pick(home, keys, result):
    with Rig(home, RECKON, real_pace=True) as rig:
        rig.press(keys)
        rig.wait(1)
        assert f"{result} in alpha" in rig.text


UNKNOWN = ["\x1b[99;7Z", "\x1b[?62;4c", "\x1b[117;5u", "\x1bn", "\x1bO2R", "\x1b]11;rgb:0/0\x07"]


@pytest.mark.parametrize("sequence", UNKNOWN)
@pytest.mark.parametrize("view", ["board", "line"])
def test_an_unknown_sequence_is_dropped_whole(home, view, sequence):
    with Rig(home, RECKON, view=view, timing="self-paced") as rig:
        rig.type("a+b")
        rig.press("\t" * (view == "board") + "a+")
        rig.press(sequence)
        rig.press("c\r")
        rig.wait(1)
        assert "32 in alpha" in rig.text


def test_a_key_with_a_modifier_is_taken_as_that_key(home):
    with Rig(home, RECKON) as rig:
        rig.press("a+b")
        assert said(rig.press("\x1b[1;3D")) == ["More"]
        rig.press("\x1b[1;3C")
        assert said(rig.press("\x1b[13;2u")) == ["29 in alpha, picked"]
        assert steps(rig) == 1


def test_a_tremor_loses_no_puzzle_and_no_peek(home):
    assert play_with_a_tremor(home, COSTLY_SEEDS)[:3] == (2, 0, 0)


def test_the_tremor_would_cost_without_the_answer_for_unsteady_hands(home):
    played = play_with_a_tremor(home, COSTLY_SEEDS, is_protected=False)
    assert played.peeks_lost + played.puzzles_lost > 0
