"""Matches are saved, recorded once, and carried over from the first format."""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.match import Match, Stage, Terms, Turn
from reckon_voice.game.position import SlotMove
from reckon_voice.session.television.match_start import start_match
from reckon_voice.store.files import Troubles
from reckon_voice.store.saved_match import MatchFile
from tests.support.match_kills import play_under_kills
from tests.support.table import Table

FIXTURES = Path(__file__).parents[1] / "fixtures"
FIXTURE = FIXTURES / "match-1.json"


def under_way():
    match = Match(Terms(7, 2, 5, 45), (1, 3))
    match.declare(0, match.deal.target, is_on_board=True)
    match.declare(1, 0, is_on_board=False)
    match.next_round()
    match.turns[1] = Turn(moves=(SlotMove(0, Op.PLUS, 2),), seconds=12.5)
    return match


def load(folder, text):
    (folder / "match.json").write_text(text)
    saved = MatchFile(folder, Troubles(), carry_over=lambda _: None).load()
    return saved and saved.match


def opened(home, **how):
    (home / "settings.toml").touch()
    return Table(home, **how)


def playing(home, guest=None, **terms):
    table = opened(home)
    terms = Terms(**{"seed": 7, "rounds": 5, "computer": None if guest else "regular"} | terms)
    table.told(table.session.news(start_match(table.context, terms, guest, may_ask=False)))
    return table


def lose(table, rounds):
    return table.type(*["concede", "next"] * (rounds - 1), "concede")


def test_the_first_format_opens_whole(tmp_path):
    match = load(tmp_path, FIXTURE.read_text())
    assert match == under_way()
    assert (match.totals(), match.next_up()) == ([10, 0], (Stage.THINKING, 1))


def test_its_tallies_and_rounds_go_into_both_players_records_once(home):
    (home / "players" / "3").mkdir(parents=True)
    for _ in range(2):
        shutil.copy(FIXTURE, home / "match.json")
        records = opened(home).type("records")
        assert "10 of a possible 10 points, in 1 round." in records
        assert "Against Beginner: 2 won, 0 drawn, 1 lost." in records
    table = opened(home, resume=True)
    assert "33 seconds left" in table.type("ready")
    assert "0 of a possible 10" in table.type("menu", "players", "player 3", "records")
    (home / "match.json").write_text("{")
    assert "Against Beginner: 2 won" in opened(home).type("records")


def test_a_finished_match_that_was_in_the_tallies_is_not_counted_again(home):
    fields = json.loads(FIXTURE.read_bytes())
    fields["terms"]["computer"], fields["people"] = "beginner", [1]
    won, passed = fields["rounds"][0]
    fields["rounds"] = [[won, passed], *[[passed, passed]] * 4]
    (home / "match.json").write_text(json.dumps(fields))
    records = opened(home).type("records")
    assert "in 5 rounds" in records and "Beginner: 2 won, 0 drawn, 1 lost." in records


@pytest.mark.parametrize("field", ["terms", "people", "rounds", "is_clock_chosen"])
def test_a_bad_field_in_the_first_format_does_not_cost_its_tallies(home, field):
    fields = json.loads(FIXTURE.read_bytes())
    del fields[field]
    (home / "match.json").write_text(json.dumps(fields))
    assert "damaged" in opened(home).opening
    assert "Against Beginner: 2 won, 0 drawn, 1 lost." in opened(home).type("records")


def test_tallies_and_rounds_wait_while_the_records_are_locked(home, monkeypatch):
    monkeypatch.setattr("reckon_voice.store.database._LOCK_SECONDS", 0.01)
    monkeypatch.setattr("reckon_voice.store.database._LOCKED_AGAIN_SECONDS", 0)
    lose(playing(home, rounds=1), 1)
    shutil.copy(FIXTURE, home / "match.json")
    with closing(sqlite3.connect(home / "records.sqlite3")) as db:
        db.execute("BEGIN EXCLUSIVE")
        lose(playing(home, seed=8), 5)
        playing(home, seed=9)
    records = opened(home).type("records")
    assert "in 7 rounds" in records and "Beginner: 2 won" in records
    assert "Regular: 0 won, 0 drawn, 2 lost." in records
    assert not list(home.glob("unrecorded*"))


def test_damaged_records_keep_their_matches(home):
    shutil.copy(FIXTURE, home / "match.json")
    lose(playing(home), 5)
    before = opened(home).type("records")
    (home / "match.json").unlink()
    path = home / "records.sqlite3"
    path.write_bytes(bytes(100) + path.read_bytes()[100:])
    table = opened(home)
    assert "damaged" in table.opening and table.type("records") == before


@pytest.mark.parametrize("spoil", ["tiles = '1'", "points = 'x'", "finished_at = ''", "large = 9"])
def test_one_bad_cell_costs_one_round(home, spoil):
    lose(playing(home), 5)
    (home / "match.json").unlink()
    with closing(sqlite3.connect(home / "records.sqlite3")) as db, db:
        db.execute(f"UPDATE match_rounds SET {spoil} WHERE number = 2")
    assert "in 4 rounds" in opened(home).type("records")


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


@pytest.mark.parametrize("fixture", [FIXTURE, FIXTURES / "format-3" / "match.json"], ids=["1", "2"])
@pytest.mark.parametrize("wrong", [None, "x", -1, 1.5, [], {}, [[]], True, float("nan")])
def test_any_wrong_field_is_refused_or_harmless(wrong, fixture, tmp_path):
    refused = 0
    for *path, last in filter(None, places(json.loads(fixture.read_bytes()))):
        holder = fields = json.loads(fixture.read_bytes())
        for key in path:
            holder = holder[key]
        holder[last] = wrong
        if (match := load(tmp_path, json.dumps(fields))) is None:
            refused += 1
            for kept in tmp_path.glob("*damaged*"):
                kept.unlink()
        else:
            assert len(match.totals()) == len(match.seats)
    assert refused > 15


@pytest.mark.parametrize(
    ("data", "fault", "can_save"),
    [(b'{"vers', "was damaged", True), (b'{"version": 3}', "newer version", False)],
)
def test_a_file_that_cannot_be_read_is_reported_and_kept(home, data, fault, can_save):
    (home / "match.json").write_bytes(data)
    table = opened(home)
    assert fault in table.opening
    assert table.context.matches.save(under_way()) == can_save
    assert data in [path.read_bytes() for path in home.iterdir()]


@pytest.mark.parametrize("first_then", ["closes", "waits", "moves", "skips"])
@pytest.mark.parametrize("second_then", ["closes", "plays again"])
def test_a_match_finished_in_another_window_stays_finished(home, first_then, second_then):
    first = playing(home)
    first.type("next" if first_then == "skips" else "time")
    second = opened(home, resume=True)
    lose(second, 5)
    second.type("next" if second_then == "plays again" else "score")
    second.session.close()
    saved = opened(home).context.matches.load()
    if first_then in ("moves", "skips"):
        reply = first.type("yes" if first_then == "skips" else "concede")
        assert "another window" in reply and "Regular wins" in reply
    elif first_then == "waits":
        first.wait(1)
        first.wait(40)
    first.session.close()
    table = opened(home)
    assert table.context.matches.load() == saved
    records = table.type("records")
    assert "in 5 rounds" in records and "0 won, 0 drawn, 1 lost" in records


def test_of_two_windows_in_one_round_the_last_to_move_is_kept(home):
    first, second = playing(home), opened(home, resume=True)
    second.type("a+b")
    first.type("c+d", "e+f")
    second.session.close()
    assert len(opened(home, resume=True).board.log) == 2


def test_a_crash_between_the_records_and_the_save_loses_nothing(home):
    table = playing(home)
    before = (home / "match.json").read_bytes()
    table.type("concede")
    (home / "match.json").write_bytes(before)
    assert "0 points" in opened(home, resume=True).opening


def test_a_newcomer_does_not_inherit_a_removed_rivals_match(home):
    players = opened(home).context.players
    bo = players.add("Bo")
    playing(home, bo.number, rounds=1).type("concede", "ready", "concede")
    playing(home, bo.number).type("concede", "ready", "concede", "next")
    shutil.rmtree(bo.data)
    assert players.add("Cy").number == bo.number
    table = opened(home, resume=True)
    assert "has been removed" in table.opening and "has been removed" in table.type("resume")
    assert "Start: 5 rounds alone" in table.type("television")
    assert "Against removed players: 0 won, 1 drawn" in table.type("records")
    assert not (bo.data / "records.sqlite3").exists()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks")
def test_with_two_windows_and_kills_no_round_is_lost_or_counted_twice(home):
    """`python -m benchmarks.storage matches` plays 300."""
    found = play_under_kills(home, matches=2)
    assert found.told >= 8 and found.kills
    assert (found.lost, found.doubled, found.damaged) == (0, 0, 0)
