"""A code and a name, said once each to the real recogniser."""

import pytest

from reckon_voice import deal, find_level
from tests.recognition.hearing import answer, commands_in
from tests.support.english import text
from tests.support.systems import needs_linux
from tests.support.table import Table


def talk(home, voice, *phrases):
    needs_linux("flite")
    (home / "settings.toml").touch()
    table = Table(home)
    for phrase in phrases:
        (command,) = commands_in(answer(phrase, 0.8, view=table.session.view(), voice=voice))
        table.session.handle(command, spoken=True)
    return table.context


@pytest.mark.parametrize("voice", ["slt", "awb"])
def test_a_code(home, voice):
    groups = ("five eight seven", "eight nine three", "two hundred and ninety six")
    puzzle = talk(home, voice, "enter a code", *groups).rounds.current.puzzle
    assert puzzle == deal(find_level("countdown", "hard"), 20261225, 2)


@pytest.mark.parametrize("voice", ["rms", "awb"])
def test_a_code_in_one_breath_on_the_start_screen(home, voice):
    said = "code five eight seven, eight nine three, two nine six"
    assert talk(home, voice, said).rounds.current.puzzle.seed == 20261225


@pytest.mark.parametrize("voice", ["rms", "slt"])
def test_calling_the_cards(home, voice):
    setting_up = ("television round", "large cards", "call each round", "start")
    context = talk(home, voice, *setting_up, "two large, four small", "read the cards", "declare")
    match = context.matches.load()
    assert match.terms.calls == (2,) and match.turns[0].is_committed


def test_a_new_players_name(home):
    asking = ("players", "add a player", "spell it", "juliet", "oscar", "done", "large digits")
    context = talk(home, "rms", *asking)
    assert (text(context.host.label), context.preferences.settings.large_digits) == ("Jo", True)
