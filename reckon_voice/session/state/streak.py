"""The daily puzzles: those done today, and the run of days with one done."""

from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from reckon_voice.game.dealer import daily_seed
from reckon_voice.game.levels import LEVELS, Level
from reckon_voice.message import Message, message
from reckon_voice.store.records import RecordStore


class Streak(NamedTuple):
    done: list[Level]  # today
    days: int  # in a row, up to today or, until that is done, yesterday

    @property
    def lines(self) -> tuple[Message, ...]:
        return (message("daily.streak", count=self.days),) if self.days else ()


def streak_on(today: date, records: RecordStore) -> Streak:
    solved = records.dailies_solved()
    seeds = {seed for seed, _, _ in solved}
    last = today if daily_seed(today) in seeds else today - timedelta(1)
    days = next(n for n in count() if daily_seed(last - timedelta(n)) not in seeds)
    return Streak([lv for lv in LEVELS if (daily_seed(today), lv.game, lv.name) in solved], days)
