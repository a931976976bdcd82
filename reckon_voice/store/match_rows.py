"""The rounds of matches, and results against rivals, as they are recorded."""

import re
import sqlite3
from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple, TypeVar

from reckon_voice.game.levels import LARGE_COUNTS
from reckon_voice.game.match import ROUNDS, Deal, Occasion, Turn

_OCCASIONS = {each.value for each in Occasion}


class MatchRound(NamedTuple):
    """One round, from one player's side."""

    match_id: str
    finished_at: str  # ISO 8601, local time with its offset
    seed: int | None  # the match's. None if a deal was entered by hand
    rounds: int
    number: int
    clock: int | None
    large: int
    tiles: str  # in slot order, with spaces between
    target: int
    declared: int
    made: int | None  # 1 once shown, 0 if conceded, and None if it was not asked for
    points: int
    possible: int  # the best answer's points
    rival: str  # a computer, "friend", a player's identity, or empty
    rival_declared: int
    rival_made: int | None
    rival_points: int
    occasion: str

    @property
    def deal(self) -> Deal:
        return Deal(tuple(map(int, self.tiles.split())), self.target)

    @property
    def turns(self) -> list[Turn]:
        sides = [(self.declared, self.made), (self.rival_declared, self.rival_made)]
        turns = [Turn(number, None if made is None else bool(made)) for number, made in sides]
        return turns if self.rival else turns[:1]

    @property
    def is_playable(self) -> bool:
        has_cards = re.fullmatch(r"[1-9]\d{0,2}( [1-9]\d{0,2}){1,5}", self.tiles)
        is_known = self.occasion in _OCCASIONS and self.large in LARGE_COUNTS
        try:
            datetime.fromisoformat(self.finished_at)
        except ValueError:
            return False
        return bool(has_cards and is_known and self.rounds in ROUNDS)


class Tally(NamedTuple):
    """Results that no recorded rounds give."""

    source: str  # each counts once
    rival: str
    won: int = 0
    drawn: int = 0
    lost: int = 0

    def plus(self, lead: int, matches: int = 1) -> "Tally":
        """With a match that ended this many points ahead."""
        counts = zip(self[2:], (lead > 0, lead == 0, lead < 0), strict=True)
        return Tally(self.source, self.rival, *(n + matches * is_so for n, is_so in counts))


Row = TypeVar("Row", MatchRound, Tally)
_TABLES = {MatchRound: "match_rounds", Tally: "tallies"}


def insert_row(db: sqlite3.Connection, row: MatchRound | Tally) -> None:
    """Two games may hold one round. The first to finish it stands."""
    marks = ", ".join("?" * len(row))
    db.execute(f"INSERT OR IGNORE INTO {_TABLES[type(row)]} VALUES (NULL, {marks})", row)


def read_rows(kind: type[Row], wanted: Mapping[str, object], db: sqlite3.Connection) -> list[Row]:
    """Oldest first, without any that is damaged."""
    where = " AND ".join(["1", *(f"{name} = :{name}" for name in wanted)])
    query = f"SELECT {', '.join(kind._fields)} FROM {_TABLES[kind]} WHERE {where} ORDER BY id"
    types = tuple(kind.__annotations__.values())
    rows = (
        kind._make(row) for row in db.execute(query, wanted) if all(map(isinstance, row, types))
    )
    return [row for row in rows if isinstance(row, Tally) or row.is_playable]
