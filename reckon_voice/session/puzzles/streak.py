"""The daily habit: what is done today, and the streak."""

from datetime import timedelta
from itertools import count
from typing import NamedTuple

from reckon_voice.game.dealer import daily_seed
from reckon_voice.game.levels import LEVELS, Level
from reckon_voice.message import Message, message
from reckon_voice.session.context import Context


class Habit(NamedTuple):
    done: list[Level]  # today
    streak: int  # days in a row, up to today or, until that is done, yesterday

    @property
    def lines(self) -> tuple[Message, ...]:
        return (message("daily.streak", count=self.streak),) if self.streak else ()


def habit_of(context: Context) -> Habit:
    solved, today = context.records.dailies_solved(), context.today()
    seeds = {seed for seed, _, _ in solved}
    last = today if daily_seed(today) in seeds else today - timedelta(1)
    streak = next(n for n in count() if daily_seed(last - timedelta(n)) not in seeds)
    return Habit([lv for lv in LEVELS if (daily_seed(today), lv.game, lv.name) in solved], streak)
