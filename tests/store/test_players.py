import pytest

from reckon_voice.message import FaultError
from reckon_voice.store.files import Folders, Troubles
from reckon_voice.store.players import Players
from tests.support.english import text

AWKWARD = ["../../x", "CON", "a/b\\c", "=1+1", "'; DROP TABLE puzzles", "{name}", "ب\u200cت", "李"]


@pytest.fixture
def players(home):
    return Players(Folders.at(home), Troubles())


def test_the_first_player_has_the_games_own_folder_and_needs_no_file(home, players):
    (first,) = players.all()
    assert (first.data, first.config, text(first.label)) == (home, home, "Player 1")
    assert not list(home.iterdir())


@pytest.mark.parametrize("name", AWKWARD)
def test_a_name_is_only_text(home, players, name):
    players.named(name)
    assert text(players.get(2).label) == name
    assert [path for path in home.parent.rglob("*") if path.is_file()] == [
        home / "players" / "2" / "player.json"
    ]


@pytest.mark.parametrize("typed", ["zoë o'neil", " ZOË\u00a0 O’NEIL ", "Zoe\u0308 O'Neil"])
def test_a_name_is_found_however_it_is_typed(players, typed):
    zoe = players.named("Zoë O'Neil")
    assert players.named(typed) == zoe
    with pytest.raises(FaultError):
        players.rename(players.get(), typed)


@pytest.mark.parametrize("name", ["", "  ", "x" * 41, "a\x1b[2J", "a\u202eb", "a\udcff"])
def test_a_name_that_cannot_be_shown_adds_no_one(players, name):
    with pytest.raises(FaultError):
        players.named(name)
    assert len(players.all()) == 1


def test_a_damaged_name_costs_only_the_name(home):
    players = Players(Folders.at(home), troubles := Troubles())
    (players.named("Ann").data / "player.json").write_bytes(b'{"version": 1, "name": "\\u001b"}')
    assert [text(player.label) for player in players.all()] == ["Player 1", "Player 2"]
    assert "name was damaged" in text(troubles.take()[0])
