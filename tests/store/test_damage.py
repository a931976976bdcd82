"""Damage costs only the damaged rows."""

import sqlite3
from contextlib import closing

import pytest

from reckon_voice import Records
from reckon_voice.store.salvage import _TABLE_LEAF
from tests.support.stored import NORMAL, attempt, fill_quickly, filled, told

PUZZLES, PAGE = 5000, 4096


@pytest.fixture(scope="module")
def healthy(tmp_path_factory):
    return fill_quickly(tmp_path_factory.mktemp("healthy"), PUZZLES).read_bytes()


def assert_nearly_all_come_back(folder, damaged):
    (folder / "records.sqlite3").write_bytes(damaged)
    records = filled(folder, attempt(seed=PUZZLES))
    seeds = [row.seed for row in records.attempts()]
    assert len(seeds) >= 0.95 * PUZZLES
    assert seeds == sorted(set(seeds)) and seeds[-1] == PUZZLES
    assert records.summary(NORMAL).solved == len(seeds)
    assert sum(bool(played.tried) for played in records.recent(PUZZLES)) >= 0.9 * PUZZLES
    assert len(seeds) > PUZZLES or "could still be read" in told(records)


def test_with_a_page_zeroed_nearly_every_row_comes_back(healthy, tmp_path):
    """Every page that is not a leaf, and some that are. The benchmark zeroes them all in turn."""
    starts = range(0, len(healthy), PAGE)
    leaves = [start for start in starts if healthy[start] in (_TABLE_LEAF, 10)]
    for start in sorted({*starts} - {*leaves} | {*leaves[::100]}):
        (folder := tmp_path / str(start)).mkdir()
        assert_nearly_all_come_back(folder, healthy[:start] + bytes(PAGE) + healthy[start + PAGE :])


@pytest.mark.parametrize("cut", [1, 100, 512, PAGE, 3 * PAGE + 7])
def test_with_the_end_cut_nearly_every_row_comes_back(healthy, home, cut):
    assert_nearly_all_come_back(home, healthy[:-cut])


def without_a_column(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("ALTER TABLE puzzles RENAME COLUMN peeks TO looks")
    return path.read_bytes()


@pytest.mark.parametrize(
    "damage", [lambda _: b"not a database" * 99, lambda _: b"", without_a_column]
)
def test_a_damaged_file_is_kept_whole_and_the_player_is_told(home, damage):
    path = fill_quickly(home, 3)
    path.write_bytes(damaged := damage(path))

    records = filled(home, attempt(seconds=1.0))

    assert records.summary(NORMAL).best_seconds == 1
    (kept,) = home.glob("records-damaged-*")
    assert kept.read_bytes() == damaged
    assert f"was damaged. It is kept as {kept}" in told(records)


@pytest.mark.parametrize(
    "spoil",
    [
        "finished_at = CAST(x'3230ff36' AS TEXT)",
        "finished_at = x'00'",
        "level = '=1+1'",
        "seconds = 'slow'",
        "solved = 'yes'",
    ],
)
def test_one_bad_cell_costs_one_row(home, spoil):
    with closing(sqlite3.connect(fill_quickly(home, 5))) as db, db:
        db.execute(f"UPDATE puzzles SET {spoil} WHERE seed = 2")
    records = Records(home)
    assert [row.seed for row in records.history()] == [0, 1, 3, 4]
    assert records.troubles.take() == ["1 damaged puzzle was left out."]
    assert set(filled(home).level_stats(NORMAL).times) == {60}


def test_a_newer_file_is_left_untouched_and_solves_wait_for_the_update(home):
    path = fill_quickly(home, 1)
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = path.read_bytes()

    records = filled(home, attempt(), attempt())

    assert path.read_bytes() == before
    assert told(records).count("newer version") == 1
    assert len(list(home.glob("unrecorded,*"))) == 2
