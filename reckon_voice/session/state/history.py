"""What a player's recorded rounds say: their stage in Practice, their misses, and their streak."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from itertools import product, starmap
from typing import NamedTuple

from reckon_voice.game.dealer import daily_seed
from reckon_voice.game.drills import DRILL, SET_SIZE, DrillLevel, drill_level, set_of
from reckon_voice.game.levels import LEVELS, Level
from reckon_voice.game.match import Deal, points_for
from reckon_voice.game.practice import PracticeLevel, following, stored_level
from reckon_voice.game.puzzle import Puzzle
from reckon_voice.game.round import Progress, Round
from reckon_voice.message import Message, message
from reckon_voice.store.match_rows import MatchRound
from reckon_voice.store.played import Attempt, Played
from reckon_voice.store.records import RecordStore

LOOK_BACK = 100  # practice rounds
_GLANCE_SECONDS = 5
_DAY = timedelta(1)
_LONGEST_JOURNEY = timedelta(hours=36)
_SUMMER_TIME = timedelta(hours=1)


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


def latest_misses(history: Iterable[Played], matches: Iterable[MatchRound]) -> list[Deal]:
    """Full-size rounds whose exact answer was not found unaided, the latest first."""
    exact = (row for row in matches if row.possible == points_for(row.target, row.target))
    missed = [(row.finished_at, row.deal) for row in exact if row.turns[0].shown != row.target]
    for played in history:
        for round_ in attempted([played]):
            puzzle, was_helped = round_.puzzle, round_.hinted or round_.solution_shown
            if puzzle.is_full_size and (was_helped or not round_.solved):
                missed.append((played.attempt.finished_at, Deal(puzzle.tiles, puzzle.target)))
    return list(dict.fromkeys(deal for _, deal in sorted(missed, reverse=True)))


def set_result(level: Level, records: RecordStore) -> Message | None:
    """At the end of a drill's set: how many were solved at the first attempt, with no help."""
    if not (isinstance(level, DrillLevel) and level.place == SET_SIZE):
        return None
    attempts = _first_attempts_at_drills(records)
    while attempts and attempts[-1].level != level.name:  # it has been replayed since
        attempts.pop()
    unaided = {each.level: each.solved and not each.hinted for each in attempts}
    solved = sum(unaided.get(name, False) for name in set_of(level.drill))
    return message("drills.result", solved=solved, count=SET_SIZE)


def next_in_set(drill: str, records: RecordStore) -> DrillLevel:
    """The place after the last that was played."""
    levels = set_of(drill)
    played = [levels[a.level] for a in _first_attempts_at_drills(records) if a.level in levels]
    return played[-1].following if played else drill_level(drill)


def _first_attempts_at_drills(records: RecordStore) -> list[Attempt]:
    firsts: dict[tuple[str, int | None], Attempt] = {}
    for attempt, *_ in records.recent(LOOK_BACK, DRILL):
        firsts.setdefault((attempt.level, attempt.seed), attempt)
    return list(firsts.values())


class Streak(NamedTuple):
    done: list[Level]  # today
    days: int  # in a row, up to today or, until that is done, yesterday
    is_match_done: bool = False  # today

    @property
    def lines(self) -> tuple[Message, ...]:
        return (message("daily.streak", count=self.days),) if self.days else ()


def streak_on(today: date, now: datetime, records: RecordStore) -> Streak:
    solved, times = records.dailies_solved(), defaultdict(list)
    for daily in solved:
        times[daily.seed].append(daily.finished_at)
    day, later = today, times.get(daily_seed(today), [now.isoformat()])
    days = int(daily_seed(today) in times)
    while True:
        day -= _DAY
        if daily_seed(day) not in times:
            day -= _DAY
            if not any(starmap(_travelled, product(times.get(daily_seed(day), ()), later))):
                break
        days, later = days + 1, times[daily_seed(day)]
    kinds = {(daily.game, daily.level) for daily in solved if daily.seed == daily_seed(today)}
    return Streak([lv for lv in LEVELS if (lv.game, lv.name) in kinds], days, ("", "") in kinds)


def _travelled(before: str, after: str) -> bool:
    """Whether a date between these two times was skipped by going east."""
    with suppress(ValueError, TypeError):  # a damaged row
        one, other = datetime.fromisoformat(before), datetime.fromisoformat(after)
        gained = other.replace(tzinfo=None) - one.replace(tzinfo=None) - (other - one)
        return gained > _SUMMER_TIME and other - one < _LONGEST_JOURNEY
    return False
