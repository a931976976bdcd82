"""Fails each write, sync, rename and commit of a round in turn, as SQLite tests itself."""

import errno
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path

import pytest

from reckon_voice import Records, find_level
from reckon_voice.store import database
from reckon_voice.store.files import write_whole
from tests.support.stored import Window, fill_quickly, told

EASY = find_level("countdown", "easy")
FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"
STILL_WORKS = {"full": ("touch", "unlink"), "out of files": ("unlink",)}


class Killed(BaseException):
    pass


class Disk:
    """Fails its nth operation: once, or from then on as a full or dead disk or a killed game."""

    def __init__(self, nth, mode):
        self.nth, self.mode, self.done = nth, mode, []

    def guard(self, name, error):
        self.done.append(name)
        at = len(self.done) - 1
        if name in STILL_WORKS.get(self.mode, ()):
            return
        if at == self.nth or (at > self.nth and self.mode != "once"):
            raise Killed if self.mode == "killed" else error

    def failing(self, name, real):
        def call(*args, **options):
            self.guard(name, OSError(errno.ENOSPC, "No space left on device"))
            return real(*args, **options)

        return call

    @contextmanager
    def in_use(self):
        guard, full = self.guard, sqlite3.OperationalError("database or disk is full")
        full.sqlite_errorcode = sqlite3.SQLITE_FULL

        class Connection(sqlite3.Connection):
            def execute(self, statement, *values):
                verb = statement.split()[0]
                is_on_disk = super().execute("PRAGMA database_list").fetchone()[2]
                if is_on_disk and verb not in ("SELECT", "PRAGMA", "BEGIN"):
                    guard(verb, full)
                cursor = super().execute(statement, *values)
                if verb == "COMMIT":  # the last sync can fail when the commit has been made
                    guard("after COMMIT", full)
                return cursor

        with pytest.MonkeyPatch.context() as patch:
            for name in ("write_bytes", "write_text", "replace", "rename", "touch", "unlink"):
                patch.setattr(Path, name, self.failing(name, getattr(Path, name)))
            patch.setattr(os, "fsync", self.failing("fsync", os.fsync))
            patch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Connection))
            yield


STARTS = {
    "new": lambda folder: None,
    "returning": lambda folder: fill_quickly(folder, 1),
    "upgrading": lambda folder: shutil.copy(FORMAT_1 / "records.sqlite3", folder),
}


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("mode", ["once", "full", "out of files", "dead", "killed"])
def test_every_acknowledged_solve_is_there_once(tmp_path, start, mode):
    STARTS[start](original := _made(tmp_path / "original"))
    earlier = Records(shutil.copytree(original, tmp_path / "read")).history()
    for nth in count():
        home = shutil.copytree(original, tmp_path / str(nth))
        disk, window, is_acknowledged = Disk(nth, mode), Window(home), False
        with disk.in_use(), suppress(Killed):
            window.begin(77, EASY).solve()
            is_acknowledged = True
            warning = told(window.records)
            window.rounds.suspend()

        later = Window(home)
        history = list(later.records.attempts())
        solves = [row.solved for row in history[len(earlier) :]]
        assert history[: len(earlier)] == earlier, disk.done
        if solves:
            assert solves == [True] and later.rounds.suspended() is None, disk.done
        elif is_acknowledged:  # not even an empty file could be made
            assert mode in ("out of files", "dead") and "Cannot save" in warning, disk.done
            assert later.rounds.suspended() or "replace" not in disk.done[:nth]
        assert told(later.records) == ""
        if nth >= len(disk.done):
            break
    assert {"write_bytes", "fsync", "replace", "INSERT", "COMMIT"} <= set(disk.done)


def _made(folder):
    folder.mkdir()
    return folder


@pytest.mark.parametrize("lock", ["EXCLUSIVE", "IMMEDIATE"])
def test_solves_made_under_a_lock_are_recorded_in_order_by_the_next_game(home, lock, monkeypatch):
    monkeypatch.setattr(database, "_LOCK_SECONDS", 0.01)
    monkeypatch.setattr(database, "_LOCKED_AGAIN_SECONDS", 0.001)
    with closing(sqlite3.connect(fill_quickly(home, 1))) as other:
        other.execute(f"BEGIN {lock}")
        window = Window(home)
        for seed in range(1, 13):
            window.begin(seed, EASY).solve()
        window.rounds.suspend()
        assert told(window.records).count("locked") == 1
    played = Window(home).records.recent(12)
    assert [(each.attempt.seed, len(each.moves)) for each in played] == [
        (seed, 2) for seed in range(1, 13)
    ]
    assert not list(home.glob("unrecorded*"))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a file's size")
def test_a_solve_outlasts_a_disk_that_really_takes_no_more(home):
    fill_quickly(home, 1)
    script = """
import resource, sys, pathlib
from tests.support.stored import Window
window = Window(pathlib.Path(sys.argv[1])).begin(7)
resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
window.solve()
window.rounds.suspend()
"""
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", script, home], check=True, cwd=root, capture_output=True)
    assert len(list(home.glob("unrecorded*"))) == 1
    assert [(row.seed, row.solved) for row in Records(home).history()] == [(0, True), (7, True)]


def test_a_disk_that_fills_again_is_warned_of_again(home):
    window = Window(home).begin(1)
    for _ in range(2):
        with Disk(0, "full").in_use():
            window.rounds.save()
            window.rounds.save()
        assert told(window.records).count("Cannot save") == 1
        window.rounds.save()


def test_a_file_is_synced_before_it_replaces_another(home):
    with (disk := Disk(99, "once")).in_use():
        write_whole(home / "file", b"new")
    steps = [step for step in disk.done if step != "unlink"]
    assert steps == ["write_bytes", "fsync", "replace"]


@pytest.mark.parametrize(("blocks", "is_saved"), [(3, True), (99, False)])
def test_antivirus_that_briefly_holds_a_file_is_waited_for(home, monkeypatch, blocks, is_saved):
    window, tries, replace = Window(home).begin(1), count(), Path.replace

    def blocked(draft, path):
        if next(tries) < blocks:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", blocked)
    assert window.rounds.save() is is_saved
    assert ("Cannot save" in told(window.records)) is not is_saved
