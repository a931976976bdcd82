import pytest

from reckon_voice import Records, find_level
from tests.support.english import text
from tests.support.table import Table

EASY = find_level("reckon", "easy")


@pytest.fixture
def table(home):
    (home / "settings.toml").write_text('view = "line"\nrate = 300\n', encoding="utf-8")
    return Table(home)


def test_someone_alone_is_never_asked_or_named(home, table):
    assert "player" not in (table.opening + table.type("easy") + table.solve()).lower()
    assert not list(home.glob("player*"))


def test_each_player_has_their_own_settings_records_and_saved_round(home, table):
    table.type("easy")
    table.solve()
    table.type("next", "a+b", "quit")

    table = Table(home)
    assert "How do you want to play?" in table.type("players", "add", "Mike")
    table.type("one switch")
    assert [*map(text, table.session.view().lines)] == ["Playing as Mike."]
    settings = table.context.preferences.settings
    assert (settings.rate, settings.scanning) == (175, True)
    table.type("records")
    assert "No puzzles solved" in text(table.session.view().lines[0])
    table.type("back", "countdown normal")
    table.home = home / "players" / "2"
    table.solve()
    table.type("export")

    assert "resume Reckon Easy, with 1 step" in table.type("level", "players", "player 1", "yes")
    assert table.context.preferences.settings.rate == 300
    assert [row.game for row in Records(home).history()] == ["reckon"]
    assert [row.game for row in Records(table.home).history()] == ["countdown"]
    assert [path.parent for path in home.rglob("*.csv")] == [table.home]


def test_a_name_can_be_spelled_and_mended(table):
    table.type("players", "rename", "spell it", "alpha", "x", "undo", "november", "n", "done")
    assert text(table.context.players.get().label) == "Ann"


def test_a_name_that_is_taken_is_refused_and_asked_for_again(table):
    table.context.players.add("Ann")
    assert "already a player called Ann" in table.type("players", "add", "ANN")
    assert "Anne is added" in table.type("Anne")


def test_a_spoken_change_of_player_is_confirmed(table):
    table.context.players.add("Ann")
    assert "Change to Ann?" in table.say("players", "ann")
    assert "Playing as Ann" in table.say("yes")


@pytest.mark.parametrize("name", ["{who} %s", "<speak>&", "[[rate 9]]", "李", "Back", "7"])
def test_any_name_is_shown_as_given_and_can_be_chosen_by_its_number(table, name):
    table.context.players.add(name)
    assert f"Playing as {name}." in table.type("players", "1")


def test_a_turn_changes_the_settings_and_not_the_stores(home, table):
    context = table.context
    ann, bob = context.players.add("Ann"), context.players.add("Bob")
    (ann.config / "settings.toml").write_text("rate = 100", encoding="utf-8")
    rounds, rates = context.rounds, []
    for player in (bob, ann, context.host):
        context.take_turn(player)
        rates.append(context.preferences.settings.rate)
    assert rates == [300, 100, 300]  # Bob has no settings yet, so he gets those in force
    assert context.rounds is rounds


def test_an_opponent_can_be_added_while_setting_up_a_match(table):
    table.type("television", "opponent", "new player", "Bob", "one switch")
    assert table.session.view().id == "television"
    assert "Bob" in table.type("list")
    assert not table.context.preferences.settings.scanning
    assert table.context.stored_preferences(table.context.players.get(2)).settings.scanning
