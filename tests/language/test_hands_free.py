"""Thinking aloud, declaring, settings and spelling, as words. The wordings are model-written."""

import pytest

from reckon_voice.game.match import Deal
from reckon_voice.language.parsing.typed_form import typed_form
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Adjust, Declare, Do, Move, Number, Numbers, Text
from reckon_voice.protocol.views import Kind, View
from reckon_voice.recognition.decoding.spoken_parser import SpokenParser
from reckon_voice.recognition.listen_mode import ListenMode
from reckon_voice.store.settings import SPECS
from tests.session.test_television import table_for
from tests.support.english import ENGLISH, GRAMMAR, parse, text
from tests.support.table import Table

DEAL = Deal((25, 5, 4, 10, 75, 3), 493)


def listener(view, **mode):
    return SpokenParser(ENGLISH, view, ListenMode(**mode))


def said(line, view, **mode):
    return listener(view, **mode).of(tuple(line.split()))


def meanings(lines, view, **mode):
    commands = {line: said(line, view, **mode) for line in lines}
    return {line: command and typed_form(command) for line, command in commands.items()}


def spelling_view(home):
    (home / "settings.toml").touch()
    table = Table(home)
    table.type("players", "change my name", "spell it")
    return table.session.view()


@pytest.fixture
def table(home):
    return table_for(home, DEAL)


@pytest.fixture
def board(table):
    """A television round's thinking board, with 78 made."""
    table.type("75+3")
    return table.session.view()


def test_musing_is_a_sum_with_a_doubt(board):
    musing = [
        "maybe five times four",
        "five fours no",
        "no not times four",
        "would five by four do",
    ]
    other = ["five times four", "five plus no times four", "maybe not", "don't take a chance"]
    other += ["five times four biscuits"]
    assert [line for line in musing + other if listener(board).is_musing(tuple(line.split()))] == (
        musing
    )
    assert listener(board, thinking=True).is_musing(("five", "times", "four"))


def test_a_denial_takes_back_a_step_or_answers_a_question(table, board):
    denials = ["no that's no good", "no not that", "that doesn't work", "no that's wrong"]
    assert {said(line, board) for line in denials} == {Do(Action.OOPS)}
    table.say("concede")
    assert {said(line, table.session.view()) for line in [*denials, "no"]} == {Do(Action.NO)}


def test_thinking_begins_even_beside_a_sum(board):
    lines = ["let me think five times four", "five times four no wait let me think"]
    lines += ["um i'm thinking", "let me see five fours"]
    assert {said(line, board) for line in lines} == {Do(Action.THINK)}
    assert said("hang on", board) == Do(Action.PAUSE)
    assert said("let me see the board", board) == Do(Action.BOARD)


def test_what_is_heard_while_thinking(board):
    talk = ["five times four", "five", "five fours plus ten", "no plus ten", "undo", "oops"]
    talk += ["that doesn't work", "hang on", "start from scratch", "okay so next", "four ninety"]
    talk += ["i can't remember the target", "i've got a hundred", "not ready five times four"]
    talk += ["let's go five times four"]
    meant = dict.fromkeys(talk) | {
        "okay i'm ready": "ready",
        "ready five times four": "ready",
        "what am i aiming for": "target",
        "how long left": "time",
        "what's in bravo": "read b",
        "pause please": "pause",
        "i've got four ninety": "declare 490",
        "declare a hundred": "declare 100",
        "i've got it": "declare 493",
    }
    assert meanings(meant, board, thinking=True) == meant


def test_a_working_comes_in_one_breath_or_in_pieces(board):
    pieces = {
        "twenty five times five is a hundred and twenty five": "25 * 5",
        "times four is five hundred": "* 4",
        "and take away the ten": "- 10",
    }
    meant = pieces | {" ".join(pieces): "((25 * 5) * 4) - 10", "add the five": "+ 5"}
    meant |= {"multiply that by four": "that * 4"}
    # Misheard words, which could be cut into steps.
    meant |= dict.fromkeys(["knock ten plus five", "five times four and take away that and"])
    assert meanings(meant, board) == meant


def test_a_working_is_waited_for(board):
    unfinished = ["times four is five hundred", "five times four and then", "multiply that by"]
    unfinished += ["five times four is twenty take away the", "i've got five hundred"]
    finished = ["five times four", "take away the ten", "i've got it", "pass me the"]
    growing = listener(board).may_grow
    assert [line for line in unfinished + finished if growing(tuple(line.split()))] == unfinished


@pytest.mark.parametrize("give", [parse, said])
def test_declaring_as_contestants_do(table, board, give):
    table.type("declare")
    numbers = table.session.view()
    for line in ("four ninety", "four hundred and ninety i think", "four ninety not written down"):
        assert (give(line, board), give(line, numbers)) == (Declare(490), Numbers((490,)))
    for view in (board, numbers):
        assert give("i've got four ninety", view) == Declare(490)
        assert {give(line, view) for line in ("i've got it", "i have it", "got it")} == {
            Declare(493)
        }


def test_other_numbers_declare_nothing(table, board):
    assert parse("482", board) == Move(Number(482))
    assert said("i need four ninety", board) is said("what about four ninety", board) is None
    table.type("25*5", "*4")
    assert parse("500", table.session.view()) == Move(Number(500))
    table.type("declare 490")
    assert parse("491", table.session.view()) == Move(Number(491))


@pytest.mark.parametrize("spec", [s for s in SPECS.values() if s.span], ids=lambda spec: spec.name)
def test_every_setting_that_takes_a_number_can_be_given_one(board, spec):
    meant, label = Adjust(spec.name, 80), text(spec.label).lower()
    for view in (board, View(Kind.MENU, "", first_number=1, numbers=range(999))):
        assert said(f"set {label} to eighty", view) == said(f"{label} eighty", view) == meant
        assert parse(typed_form(meant), view) == meant


def test_no_other_setting_is_listed():
    assert all(SPECS[name].span for name in GRAMMAR.adjusting.names)


def test_a_name_is_spelt_in_one_breath(home, board):
    view = spelling_view(home)
    assert said("alpha november november", view) == Text("ann")
    assert said("um juliet oscar space x ray", view) == Text("jo x")
    assert said("alpha", view) == view.items[0].command
    assert listener(view).may_grow(("alpha",))
    assert said("alpha november rain", view) is said("alpha november", board) is None
    assert parse("Mike Oscar", view) == Text("Mike Oscar")
