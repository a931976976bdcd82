import json
from pathlib import Path

import pytest

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.match import Match, Stage, Terms, Turn
from reckon_voice.game.position import SlotMove
from reckon_voice.store.files import Troubles
from reckon_voice.store.saved_match import MatchFile

FIXTURE = Path(__file__).parents[1] / "fixtures" / "match-1.json"


def under_way():
    match = Match(Terms(7, 2, 5, 45), (1, 3))
    match.declare(0, match.deal.target, is_on_board=True)
    match.declare(1, 0, is_on_board=False)
    match.next_round()
    match.turns[1] = Turn(moves=(SlotMove(0, Op.PLUS, 2),), seconds=12.5)
    return match


def load(folder, text):
    (folder / "match.json").write_text(text)
    return MatchFile(folder, Troubles()).load()


def test_the_first_format_opens_whole(tmp_path):
    match = load(tmp_path, FIXTURE.read_text())
    assert match == under_way()
    assert MatchFile(tmp_path, Troubles()).tallies() == {"beginner": (2, 0, 1)}
    assert (match.totals(), match.next_up()) == ([10, 0], (Stage.THINKING, 1))


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


@pytest.mark.parametrize("wrong", [None, "x", -1, 1.5, [], {}, [[]], True, float("nan")])
def test_any_wrong_field_is_refused_or_harmless(wrong, tmp_path):
    refused = 0
    for *path, last in filter(None, places(json.loads(FIXTURE.read_bytes()))):
        holder = fields = json.loads(FIXTURE.read_bytes())
        for key in path:
            holder = holder[key]
        holder[last] = wrong
        if (match := load(tmp_path, json.dumps(fields))) is None:
            refused += 1
        else:
            assert len(match.totals()) == len(match.seats)
    assert refused > 20


@pytest.mark.parametrize(
    ("data", "fault", "can_save"),
    [(b'{"vers', "match.damaged_file", True), (b'{"version": 2}', "match.newer_file", False)],
)
def test_a_file_that_cannot_be_read_is_reported_and_kept(tmp_path, data, fault, can_save):
    (tmp_path / "match.json").write_bytes(data)
    file = MatchFile(tmp_path, troubles := Troubles())
    assert file.save(under_way()) == can_save
    assert [told.id for told in troubles.take()] == [fault]
    assert data in [path.read_bytes() for path in tmp_path.iterdir()]


def test_each_finished_match_is_counted_once(tmp_path):
    file = MatchFile(tmp_path, Troubles())
    for seed in (1, 2):
        turns = [[Turn(0), Turn(0)] for _ in range(5)]
        match = Match(Terms(seed, rounds=5, computer="regular"), rounds=turns)
        turns[0][1] = Turn(match.deal_of(1).target if seed == 1 else 0, made=True)
        assert file.save(match)
        assert file.save(match)
    file.save(under_way())
    assert file.tallies() == {"regular": (0, 1, 1)}


def test_only_an_unfinished_match_can_be_resumed(tmp_path):
    file = MatchFile(tmp_path, Troubles())
    file.save(under_way())
    assert file.suspended() == under_way()
    (finished := Match(Terms(8))).declare(0, 0, is_on_board=False)
    file.save(finished)
    assert (file.load(), file.suspended()) == (finished, None)
