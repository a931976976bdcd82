"""Records and rounds with no session around them."""

import sqlite3
from contextlib import closing
from datetime import date
from itertools import count

from reckon_voice import deal, find_level, solve
from reckon_voice.game.position import SlotMove
from reckon_voice.session.state.round_manager import RoundManager
from reckon_voice.store.files import Troubles
from reckon_voice.store.played import Attempt, Played
from reckon_voice.store.records import RecordStore
from reckon_voice.store.saved_round import SaveFile
from tests.support.english import text

NORMAL = find_level()
DAY = date(2026, 3, 14)
_numbers = count(1)


def attempt(**changes):
    """A clean fewest-step solve of a puzzle not seen before."""
    number = next(_numbers)
    fields = ("2026-03-14T10:00:00+00:00", "reckon", "normal", "1 2 3 4 5 6", number, 1, 4)
    return Attempt(f"r{number}", *fields, True, 4, 60.0, 0, False, False)._replace(**changes)


def filled(home, *attempts):
    records = RecordStore(home, Troubles())
    for each in attempts:
        records.add(Played(each))
    return records


def fill_quickly(home, puzzles):
    """Solves whose seeds count from 0, each with its moves."""
    first = attempt(seed=0)
    filled(home, first)
    path = home / "records.sqlite3"
    with closing(sqlite3.connect(path)) as db, db:
        rows = (
            (n + 1, *first._replace(round_id=f"{n * 0x9E3779B97F4A7C15 % 2**64:x}", seed=n))
            for n in range(1, puzzles)
        )
        db.executemany(f"INSERT INTO puzzles VALUES ({', '.join('?' * 16)})", rows)
        db.execute(
            "REPLACE INTO plays SELECT id, '6 5 4 3 2 1', '0+1', '2*3 u 0+1', 0 FROM puzzles"
        )
    return path


def told(records):
    return " ".join(map(text, records.troubles.take()))


class Window:
    """One running game's hold on a folder."""

    def __init__(self, home, today=DAY):
        self.records = RecordStore(home, Troubles())
        file = SaveFile(home, self.records.troubles)
        self.rounds = RoundManager(self.records, file, lambda: 0.0, today=lambda: today)

    def begin(self, seed, level=NORMAL):
        self.rounds.begin(deal(level, seed))
        return self

    def resume(self):
        self.rounds.resume(self.rounds.suspended())
        return self

    def step(self):
        round_ = self.rounds.current
        values = [piece and piece.value for piece in round_.position.slots]
        step = solve([value for value in values if value], round_.puzzle.target).steps[0]
        first = values.index(step.larger)
        values[first] = None
        round_.play(SlotMove(first, step.op, values.index(step.smaller)))
        self.rounds.save()

    def solve(self):
        """Says whether it set a best time."""
        while not self.rounds.current.solved:
            self.step()
        return self.rounds.end()
