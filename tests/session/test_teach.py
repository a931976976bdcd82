"""The teaching screens, given ready-made takes."""

import json

import pytest

from reckon_voice.game.arithmetic import Op
from reckon_voice.language.parsing.teachable import as_spoken, main_phrases
from reckon_voice.protocol.commands import Declare, Take
from reckon_voice.protocol.takes import FIRST_WORDS, FRAME_SIZE
from tests.support.english import ENGLISH, GRAMMAR, OP_NAMES, SLOT_NAMES, parse
from tests.support.table import Table, best_moves, puzzle


def frames(value):
    return ((float(value),) * FRAME_SIZE,) * 10


def opened(home):
    table = Table(home, puzzle([25, 4, 3], 103), listen=True)
    table.context.teachable = lambda: main_phrases(ENGLISH)
    table.type("teach it my voice")
    return table


@pytest.fixture
def table(home):
    return opened(home)


def give(table, *values, **checks):
    for value in values:
        reply = table.told(table.session.handle(Take(frames(value), **checks), spoken=True))
    return reply


def test_three_takes_of_each_word_are_kept_as_it_goes(table, home):
    assert table.type("all the words").endswith("Say stop teaching.")
    assert table.type("skip word") == "Say yes."
    assert [give(table, n) for n in (1, 2, 3)] == ["Again.", "Once more.", "Say no."]
    assert table.type("skip word") == "Say go back."
    assert "Learnt 1 word" in table.type("stop teaching")
    later = opened(home)
    assert later.context.taught.phrases == {"yes": (frames(1), frames(2), frames(3))}
    assert later.type("the other words").endswith("Say stop teaching.")
    assert later.type("skip word") == "Say no."


def test_a_word_can_be_said_again(table):
    table.type("all", "skip")
    give(table, 1, 2, 3, 4)
    assert table.type("redo word") == "Say no."
    assert table.type("undo") == "Say yes."
    give(table, 5, 6, 7)
    assert table.context.taught.phrases["yes"] == (frames(5), frames(6), frames(7))


def test_an_odd_take_is_replaced_and_a_clash_is_told_once(table):
    table.type("choose a word", "fifteen")
    give(table, 1, 2)
    assert "different" in give(table, 3, odd=0)
    assert "sounds like fifty" in give(table, 4, clash="fifty")
    assert "Learnt 1 word" in give(table, 5, 6, 7, clash="fifty")
    assert table.context.taught.phrases["fifteen"] == (frames(5), frames(6), frames(7))


def test_only_the_words_it_misses(table):
    table.context.missed_phrases.update({"six": 2, "four": 1})
    assert table.type("list", "words it misses").endswith("Say six.")
    assert "Words it misses" not in give(table, 1, 2, 3) + table.type("list")


def test_forgetting(table, home):
    table.type("all", "skip")
    give(table, *range(6))
    assert "Forgot no" in table.type("cancel", "forget a word", "no")
    assert list(opened(home).context.taught.phrases) == ["yes"]
    (home / "taught-damaged-1.json").touch()
    table.type("forget my voice", "yes")
    assert (table.context.taught.phrases, list(home.glob("taught*"))) == ({}, [])


def test_each_player_has_their_own_voice(table):
    context = table.context
    context.taught.add("yes", [frames(1)])
    context.take_turn(context.players.add("Zoë"))
    assert context.taught.phrases == {}
    context.take_turn(context.host)
    assert list(context.taught.phrases) == ["yes"]


def test_a_lesson_turns_the_microphone_on(home):
    table = Table(home, puzzle([25, 4, 3], 103))
    table.context.teachable = lambda: main_phrases(ENGLISH)
    table.type("teach", "all")
    assert table.context.preferences.settings.listen


@pytest.mark.parametrize("takes", [[], [[]], [[[1.0]]], [[["x"] * 14]], [[[float("nan")] * 14]], 7])
def test_a_damaged_file_is_set_aside(home, takes):
    (home / "taught.json").write_text(json.dumps({"version": 1, "phrases": {"six": takes}}))
    table = opened(home)
    assert table.context.taught.phrases == {}
    assert len(list(home.glob("taught-damaged*"))) == 1


@pytest.mark.parametrize(
    ("typed", "spoken"),
    [
        *[("6", "six"), ("SIX", "six"), ("25", "twenty five"), ("twenty-five", "twenty five")],
        *[("+", "plus"), ("25*4", "twenty five times four"), ("peak", "peek"), ("b", "b")],
        *[("Reckon Normal", "reckon normal"), ("I'm stuck", "i'm stuck")],
        *[("banana", None), ("", None), ("../six", None), ("9" * 50, None)],
    ],
)
def test_a_word_is_taught_as_it_is_listened_for(typed, spoken):
    assert as_spoken(ENGLISH, typed) == spoken


def test_forgetting_a_word_by_voice_asks_first(table):
    table.context.taught.add("six", [frames(1)])
    assert "Forget six?" in table.say("list", "forget a word", "six")
    assert "six" in table.context.taught.phrases
    assert "Forgot six" in table.say("yes")


def test_the_first_words_go_from_launch_to_quitting(home):
    table, used = Table(home, listen=True), set()

    def say(*phrases):
        used.update(phrases)
        return table.say(" ".join(phrases))

    for phrase in ("three", "six", "one"):  # by voice, all the levels, Reckon Easy
        say(phrase)
    for first, sign, second in best_moves(home):
        one, other = (SLOT_NAMES["abcdef".index(slot)] for slot in (first, second))
        reply = say(one, OP_NAMES[Op(sign)], other)
    assert "Solved!" in reply
    for phrase in ("level", "teach it my voice", "go back", "quit", "yes"):
        say(phrase)
    assert table.update.effects
    assert used <= set(main_phrases(ENGLISH)[:FIRST_WORDS])
    assert main_phrases(ENGLISH)[FIRST_WORDS - 1] == "teach it my voice"


def test_any_number_can_be_declared_in_taught_words(home):
    (home / "settings.toml").touch()
    table = Table(home)
    table.type("television", "start")
    for number in range(101, 1000, 7):
        words = ["declare", *GRAMMAR.numbers.usual(number).replace(" and ", " ").split()]
        assert set(words) <= set(main_phrases(ENGLISH))
        assert parse(" ".join(words), table.session.view()) == Declare(number)
