"""A level's records and progress, derived from its rows. SQLite does the counting, for speed."""

import sqlite3
from typing import NamedTuple

from reckon_voice.game.levels import Level

RECENT = 10  # solves that count as recent
CHARTED = 20

_LEVEL = "game = :game AND level = :name"
# A damaged time is text, which SQLite sorts after every number.
_FRESH = "solved AND NOT replay AND +seconds < 1e9"
_FEWEST = "solved AND NOT replay AND NOT hinted AND steps = fewest"


class Summary(NamedTuple):
    best_seconds: float | None = None
    solved: int = 0
    in_fewest: int = 0
    longest_run: int = 0


class Performance(NamedTuple):
    """How some solves went."""

    solves: int
    median_seconds: float
    share_in_fewest: float


class LevelStats(NamedTuple):
    """A level's four records, and how its recent solves compare. Replays are not compared."""

    summary: Summary = Summary()
    recent: Performance | None = None
    earlier: Performance | None = None
    times: tuple[float, ...] = ()  # the last few, oldest first


def read_level_stats(db: sqlite3.Connection, level: Level) -> LevelStats:
    names = {"game": level.game, "name": level.name}
    # `marks` has an "s" for each fresh solve with no help, and a space where help ended a run.
    best, solved, in_fewest, fresh, marks = db.execute(
        f"""SELECT min(CASE WHEN {_FRESH} AND NOT hinted THEN seconds END),
                   total(solved), total(was_fewest), total({_FRESH}),
                   group_concat(CASE WHEN helped THEN ' ' WHEN {_FRESH} THEN 's' END, '')
            FROM (SELECT solved, replay, hinted, seconds, {_FEWEST} AS was_fewest,
                         peeks OR hinted OR solution_shown AS helped
                  FROM puzzles WHERE {_LEVEL} ORDER BY id)""",
        names,
    ).fetchone()
    longest_run = max(map(len, (marks or "").split()), default=0)
    summary = Summary(best, int(solved), int(in_fewest), longest_run)
    latest = db.execute(
        f"""SELECT id, seconds, {_FEWEST} FROM puzzles WHERE {_LEVEL} AND {_FRESH}
            ORDER BY id DESC LIMIT {CHARTED}""",
        names,
    ).fetchall()
    if not latest:
        return LevelStats(summary)

    def form(condition: str, solves: int, of_them_fewest: float) -> Performance | None:
        if not solves:
            return None
        (median,) = db.execute(
            f"""SELECT avg(seconds) FROM (
                    SELECT seconds FROM puzzles WHERE {_LEVEL} AND {_FRESH} AND {condition}
                    ORDER BY seconds LIMIT {2 - solves % 2} OFFSET {(solves - 1) // 2})""",
            names,
        ).fetchone()
        return Performance(solves, median, of_them_fewest / solves)

    ids, _, were_fewest = zip(*latest[:RECENT], strict=True)
    return LevelStats(
        summary,
        form(f"id >= {ids[-1]}", len(ids), sum(were_fewest)),
        form(f"+id < {ids[-1]}", int(fresh) - len(ids), in_fewest - sum(were_fewest)),
        tuple(seconds for _, seconds, _ in reversed(latest)),
    )
