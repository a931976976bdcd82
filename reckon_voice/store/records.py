"""The records store: one row for each finished or abandoned puzzle."""

import csv
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TextIO

from reckon_voice.game.levels import Level
from reckon_voice.store.database import Database, UnavailableError
from reckon_voice.store.files import Troubles
from reckon_voice.store.level_stats import LevelStats, Summary, read_level_stats


class Attempt(NamedTuple):
    round_id: str
    finished_at: str  # ISO 8601, local time with its offset
    game: str
    level: str
    tiles: str  # ascending, with spaces between
    target: int
    seed: int | None
    fewest: int
    solved: bool  # false when abandoned, or finished after the solution was shown
    steps: int
    seconds: float
    peeks: int
    hinted: bool
    solution_shown: bool
    replay: bool = False  # the answer was known: solved before, shown, or seen in a review


class RecordStore:
    """Faults never raise: they are added to `troubles`."""

    def __init__(self, folder: Path, troubles: Troubles) -> None:
        self.troubles = troubles
        path = folder / "records.sqlite3"
        self._database = Database(path, self.troubles)
        self._unwritten: list[Attempt] = []

    def summary(self, level: Level) -> Summary:
        return self.level_stats(level).summary

    def history(self) -> list[Attempt]:
        """Every recorded puzzle, oldest first."""
        rows = self._select(f"SELECT {_COLUMNS} FROM puzzles ORDER BY id")
        flags = [i for i, kind in enumerate(Attempt.__annotations__.values()) if kind is bool]
        return [
            Attempt._make(bool(cell) if i in flags else cell for i, cell in enumerate(row))
            for row in rows
        ]

    def write_csv(self, file: TextIO) -> None:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(Attempt._fields[1:])
        writer.writerows(attempt[1:] for attempt in self.history())

    def level_stats(self, level: Level) -> LevelStats:
        try:
            return self._database.run(lambda db: read_level_stats(db, level))
        except UnavailableError:
            return LevelStats()

    def has_solved(self, round_id: str) -> bool:
        return bool(self._select("SELECT 1 FROM puzzles WHERE round_id = ? AND solved", round_id))

    def add(self, attempt: Attempt) -> bool:
        """Record a puzzle, and say whether it beat the best time."""
        self._unwritten.append(attempt)
        return self.flush()

    def flush(self) -> bool:
        """Write what is waiting. After a fault it waits for the next try."""
        is_best = False
        with suppress(UnavailableError):
            while self._unwritten:
                is_best = self._database.run(lambda db: _insert(db, self._unwritten[0]), write=True)
                del self._unwritten[0]
        return is_best and not self._unwritten

    def _select(self, query: str, *values: str) -> list[sqlite3.Row]:
        try:
            return self._database.run(lambda db: db.execute(query, values).fetchall())
        except UnavailableError:
            return []


_COLUMNS = ", ".join(Attempt._fields)


def _insert(db: sqlite3.Connection, attempt: Attempt) -> bool:
    def exists(condition: str) -> bool:
        query = f"SELECT 1 FROM puzzles WHERE {condition}"
        return db.execute(query, attempt._asdict()).fetchone() is not None

    # Two games may hold one round. It gets one row, and its first solve wins.
    if exists("solved AND round_id = :round_id"):
        return False
    db.execute("DELETE FROM puzzles WHERE round_id = ? AND NOT solved", [attempt.round_id])
    # The plus signs stop SQLite from scanning the whole level by its index.
    replay = attempt.replay or exists(
        "(solved OR solution_shown OR replay) AND tiles = :tiles AND target = :target"
        " AND +game = :game AND +level = :level"
    )
    beaten = exists(
        "solved AND NOT replay AND NOT hinted"
        " AND game = :game AND level = :level AND seconds <= :seconds"
    )
    marks = ", ".join("?" * len(attempt))
    db.execute(
        f"INSERT INTO puzzles ({_COLUMNS}) VALUES ({marks})", attempt._replace(replay=replay)
    )
    return attempt.solved and not (attempt.hinted or replay or beaten)
