import csv
import io
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from reckon_voice import Records, find_level
from reckon_voice.language.catalogue import text
from reckon_voice.store.files import Troubles
from reckon_voice.store.level_stats import Summary
from reckon_voice.store.records import Attempt, RecordStore

NORMAL = find_level()
_numbers = count(1)


def attempt(**changes):
    """A clean fewest-step solve of a puzzle not seen before."""
    number = next(_numbers)
    fields = ("2026-03-14T10:00:00+00:00", "reckon", "normal", "1 2 3 4 5 6", number, 1, 4)
    return Attempt(f"r{number}", *fields, True, 4, 60.0, 0, False, False)._replace(**changes)


def filled(home, *attempts):
    records = RecordStore(home, Troubles())
    for each in attempts:
        records.add(each)
    return records


@pytest.mark.parametrize(
    ("middle", "expected"),
    [
        ({"seconds": 10.0}, Summary(10, 3, 3, 3)),
        ({"steps": 5}, Summary(60, 3, 2, 3)),
        ({"peeks": 1, "seconds": 10.0}, Summary(10, 3, 3, 1)),
        ({"hinted": True, "seconds": 10.0}, Summary(60, 3, 2, 1)),
        ({"solved": False, "seconds": 10.0}, Summary(60, 2, 2, 2)),
        ({"solved": False, "peeks": 1}, Summary(60, 2, 2, 1)),
        ({"solved": False, "solution_shown": True}, Summary(60, 2, 2, 1)),
        ({"level": "hard", "peeks": 1}, Summary(60, 2, 2, 2)),
    ],
)
def test_the_four_records_follow_the_rules(home, middle, expected):
    filled(home, attempt(), attempt(**middle), attempt())
    assert Records(home).summary(NORMAL) == expected


def test_a_replay_counts_but_sets_no_best_time(home):
    records = filled(home, attempt(target=123))
    assert not records.add(attempt(target=123, seconds=5.0))
    assert records.summary(NORMAL) == Summary(60, 2, 2, 2)
    assert records.add(attempt(seconds=59.0))


def test_recent_solves_are_set_against_the_earlier_ones(home):
    earlier = [attempt(seconds=100.0 + n, steps=5) for n in range(5)]
    stats = filled(home, *earlier, *(attempt(seconds=30.0) for _ in range(10))).level_stats(NORMAL)
    assert stats.recent == (10, 30, 1)
    assert stats.earlier == (5, 102, 0)


def test_the_history_exports_as_csv(home):
    file = io.StringIO()
    filled(home, attempt(), attempt(solved=False)).write_csv(file)
    rows = list(csv.DictReader(file.getvalue().splitlines()))
    assert [(row["solved"], row["tiles"]) for row in rows] == [
        ("True", "1 2 3 4 5 6"),
        ("False", "1 2 3 4 5 6"),
    ]


def test_reading_creates_nothing(home):
    assert Records(home).summary(NORMAL) == Summary()
    assert not list(home.iterdir())


def overwrite_the_end(path):
    data = path.read_bytes()
    return data[:-20_000] + b"\xff" * 20_000


@pytest.mark.parametrize(
    "damage",
    [lambda path: b"not a database" * 99, lambda path: path.read_bytes()[:5000], overwrite_the_end],
)
def test_a_damaged_file_is_set_aside_whole_and_the_player_is_told(home, damage):
    filled(home, *(attempt(finished_at="x" * 400) for _ in range(120)))
    path = home / "records.sqlite3"
    path.write_bytes(damaged := damage(path))

    records = filled(home, attempt(seconds=1.0))

    assert records.summary(NORMAL).best_seconds == 1
    (kept,) = home.glob("records-damaged-*")
    assert kept.read_bytes() == damaged
    (told,) = map(text, records.troubles.take())
    assert "damaged" in told
    assert str(kept) in told


def test_rows_that_can_still_be_read_are_carried_over(home):
    filled(home, *(attempt(finished_at="x" * 400) for _ in range(120)))
    path = home / "records.sqlite3"
    path.write_bytes(overwrite_the_end(path))
    assert 50 < Records(home).summary(NORMAL).solved < 120


def test_a_newer_file_is_left_untouched(home):
    filled(home, attempt())
    path = home / "records.sqlite3"
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = path.read_bytes()

    records = filled(home, attempt(), attempt())

    assert list(home.iterdir()) == [path]
    assert path.read_bytes() == before
    (told,) = map(text, records.troubles.take())
    assert "newer version" in told


def test_a_record_waits_out_a_lock(home):
    records = filled(home, attempt())
    with closing(sqlite3.connect(home / "records.sqlite3")) as other:
        other.execute("BEGIN EXCLUSIVE")
        records.add(attempt())
    assert "locked" in text(records.troubles.take()[0])
    records.flush()
    assert Records(home).summary(NORMAL).solved == 2
