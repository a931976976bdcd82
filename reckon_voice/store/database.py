"""The records file: its schema, and what happens when it is damaged, newer or unwritable."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from reckon_voice.message import message
from reckon_voice.store.files import Troubles, set_aside

T = TypeVar("T")

# Script N upgrades a file from version N to N + 1. Never edit one that has been released.
MIGRATIONS = (
    (
        """CREATE TABLE puzzles (
            id INTEGER PRIMARY KEY,
            round_id TEXT NOT NULL,
            finished_at TEXT NOT NULL,
            game TEXT NOT NULL,
            level TEXT NOT NULL,
            tiles TEXT NOT NULL,
            target INTEGER NOT NULL,
            seed INTEGER,
            fewest INTEGER NOT NULL,
            solved INTEGER NOT NULL,
            steps INTEGER NOT NULL,
            seconds REAL NOT NULL,
            peeks INTEGER NOT NULL,
            hinted INTEGER NOT NULL,
            solution_shown INTEGER NOT NULL,
            replay INTEGER NOT NULL
        )""",
        "CREATE INDEX by_round ON puzzles (round_id)",
        "CREATE INDEX by_deal ON puzzles (tiles, target)",
        "CREATE INDEX by_level ON puzzles (game, level)",
        "CREATE INDEX by_time ON puzzles (game, level, seconds) WHERE solved AND NOT replay",
    ),
)
VERSION = len(MIGRATIONS)

_LOCK_SECONDS = 2.0
# SQLITE_ERROR here means a table or column is missing.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class UnavailableError(Exception):
    """The file cannot be used just now. The reason has been reported to the player."""


class Database:
    """Connects for each transaction, so that two games can share the file."""

    def __init__(self, path: Path, troubles: Troubles) -> None:
        self.path = path
        self._troubles = troubles

    def run(self, work: Callable[[sqlite3.Connection], T], *, write: bool = False) -> T:
        try:
            try:
                return self._transact(work, write)
            except sqlite3.DatabaseError as error:
                if _code(error) not in _DAMAGE:
                    raise
                self._start_afresh()
                return self._transact(work, write)
        except (sqlite3.Error, OSError) as error:
            if _code(error) == sqlite3.SQLITE_BUSY:
                self._troubles.report(message("store.locked", path=self.path))
            else:
                self._troubles.cannot_write(self.path.parent)
            raise UnavailableError from error

    def _transact(self, work: Callable[[sqlite3.Connection], T], write: bool) -> T:
        if write:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        # Reading must not create the file.
        name = self.path if write or self.path.exists() else ":memory:"
        with closing(sqlite3.connect(name, timeout=_LOCK_SECONDS, isolation_level=None)) as db:
            is_old = self._version(db) < VERSION
            db.execute("BEGIN IMMEDIATE" if write or is_old else "BEGIN")
            # Asked again under the lock, in case another game has just upgraded the file.
            for version in range(self._version(db), VERSION):
                for statement in MIGRATIONS[version]:
                    db.execute(statement)
                db.execute(f"PRAGMA user_version = {version + 1}")
            result = work(db)
            db.execute("COMMIT")
            return result

    def _version(self, db: sqlite3.Connection) -> int:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            self._troubles.report(message("store.records_newer"))
            raise UnavailableError
        return max(version, 0)

    def _start_afresh(self) -> None:
        damaged = set_aside(self.path)
        rows = []
        with suppress(sqlite3.Error), closing(sqlite3.connect(damaged)) as db:
            for row in db.execute("SELECT * FROM puzzles"):
                rows.append(row)

        def restore(db: sqlite3.Connection) -> int:
            marks = ", ".join("?" * len(rows[0]))
            return db.executemany(f"INSERT OR IGNORE INTO puzzles VALUES ({marks})", rows).rowcount

        kept = 0
        with suppress(sqlite3.Error):
            kept = self._transact(restore, write=True) if rows else 0
        self._troubles.report(message("store.records_damaged", path=damaged, kept=kept))


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
