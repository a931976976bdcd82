"""What the screens do for a player who speaks."""

import pytest

from reckon_voice.protocol.commands import Adjust, Text
from tests.support.table import Table


@pytest.fixture
def table(home):
    (home / "settings.toml").touch()
    return Table(home, listen=True)


def give(table, command):
    return table.told(table.session.handle(command, spoken=True))


@pytest.mark.parametrize("way_there", ["list", "help", "next", "next, pause", "settings, rate"])
def test_a_setting_is_given_a_number_on_any_screen(table, home, way_there):
    table.type(*way_there.split(", "))
    assert give(table, Adjust("rate", 200)) == "Speech rate: 200."
    assert table.session.view().id in ("start", "play", "settings")
    assert Table(home).context.preferences.settings.rate == 200


def test_a_number_that_a_setting_cannot_have_is_refused(table):
    before = table.context.preferences.settings
    assert give(table, Adjust("rate", 20)) == "Give one number from 80 to 450."
    assert "not a number" in give(table, Adjust("listen", 0))
    assert table.context.preferences.settings == before


def test_letters_said_in_one_breath_are_read_back_and_can_be_added_to(table):
    table.say("players", "change my name", "spell it")
    assert give(table, Text("ann")) == "So far: Ann"
    assert table.words[0].speech == "alpha, november, november. So far: Ann."
    give(table, Text("ie"))
    assert table.words[0].speech == "india, echo. So far: Annie."
    table.say("undo", "done")
    assert table.context.host.name == "Anni"
