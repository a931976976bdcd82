"""What a player's recorded rounds say: their stage in Practice, and their daily streak."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from reckon_voice.game.dealer import daily_seed
from reckon_voice.game.levels import LEVELS, Level
from reckon_voice.game.practice import PracticeLevel, following, stored_level
from reckon_voice.game.puzzle import Puzzle
from reckon_voice.game.round import Progress, Round
from reckon_voice.message import Message, message
from reckon_voice.store.played import Played
from reckon_voice.store.records import RecordStore

LOOK_BACK = 100  # practice rounds
_GLANCE_SECONDS = 5


def attempted(history: Iterable[Played]) -> Iterator[Round]:
    """The rounds that tell of the player's skill, played again from their moves."""
    seen = set()
    for played in history:
        attempt = played.attempt
        was_helped = attempt.hinted or attempt.solution_shown
        was_skipped = not (played.tried or was_helped) and attempt.seconds < _GLANCE_SECONDS
        # Not `attempt.replay`, which is also true of a small sum that comes up again by chance.
        deal = (attempt.game, attempt.level, attempt.seed, played.dealt)
        if not played.dealt or was_skipped or deal in seen:
            continue
        seen.add(deal)
        with suppress(ValueError):  # a damaged row, or a kind of round with no level
            level = stored_level(attempt.game, attempt.level)
            puzzle = Puzzle(level, played.dealt, attempt.target, attempt.fewest)
            progress = Progress(
                played.moves, hinted=attempt.hinted, solution_shown=attempt.solution_shown
            )
            yield Round.replayed(puzzle, progress)


def automatic_results(history: Iterable[Played]) -> list[tuple[PracticeLevel, bool]]:
    return [
        (level, round_.solved and not (round_.hinted or round_.solution_shown))
        for round_ in attempted(history)
        if isinstance(level := round_.puzzle.level, PracticeLevel) and level.stage
    ]


def next_automatic(history: Iterable[Played]) -> PracticeLevel:
    return following(automatic_results(history))


def last_chosen(history: Iterable[Played]) -> PracticeLevel | None:
    chosen = None
    for played in history:
        with suppress(ValueError):
            level = stored_level(played.attempt.game, played.attempt.level)
            if isinstance(level, PracticeLevel) and not level.stage:
                chosen = level
    return chosen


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
