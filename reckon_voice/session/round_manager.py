"""The life of a round: dealt, saved after each action, and recorded when it ends."""

import os
from collections.abc import Callable
from datetime import datetime

from reckon_voice.game.dealer import SEEDS, deal, next_seed
from reckon_voice.game.levels import DEFAULT_LARGE, Level, find_level
from reckon_voice.game.puzzle import Puzzle
from reckon_voice.game.round import Round
from reckon_voice.game.timers import Clock
from reckon_voice.store.records import Attempt, RecordStore
from reckon_voice.store.saved_round import SavedRound, SaveFile


def random_seed() -> int:
    return int.from_bytes(os.urandom(8), "big") % SEEDS


class RoundManager:
    def __init__(
        self,
        records: RecordStore,
        file: SaveFile,
        clock: Clock,
        seeds: Callable[[], int] = random_seed,
    ) -> None:
        self._records = records
        self._file = file
        self._clock = clock
        self._seeds = seeds
        self._series: int | None = None
        self._round_id = ""
        self._previous_row: Attempt | None = None
        self.level = find_level()
        self.large = DEFAULT_LARGE
        self.current: Round | None = None
        self.previous: Round | None = None

    def follow_series(self, seed: int) -> None:
        """Deal from this seed on, in the order that the `deal` command prints."""
        self._series = seed

    def deal(self, level: Level | None = None, large: int | None = None) -> Puzzle:
        """A fresh puzzle, by default of the kind last played."""
        seed = self._seeds() if self._series is None else self._series
        if self._series is not None:
            self._series = next_seed(seed)
        return deal(level or self.level, seed, self.large if large is None else large)

    def suspended(self) -> SavedRound | None:
        saved = self._file.load()
        # A crash can come between recording a solve and clearing its save.
        return None if saved is None or self._records.has_solved(saved.round_id) else saved

    def begin(self, puzzle: Puzzle) -> Round:
        """Start a puzzle, giving up the one in play and any that was waiting to be resumed."""
        was_playing = self.current is not None
        self.end()
        if not was_playing and (saved := self.suspended()):
            self._record(_row(saved.round_id, Round(saved.puzzle, self._clock, saved.progress)))
        return self._take_up(os.urandom(16).hex(), Round(puzzle, self._clock))

    def resume(self, saved: SavedRound) -> Round:
        return self._take_up(saved.round_id, Round(saved.puzzle, self._clock, saved.progress))

    def save(self, *, moved: bool = True) -> bool:
        """Unless the player has moved, leave alone a round that another game saved since."""
        round_ = self.current
        if round_ is None or round_.solved or not (moved or self._file.holds(self._round_id)):
            return False
        return self._file.save(SavedRound(self._round_id, round_.puzzle, round_.progress()))

    def suspend(self) -> bool:
        """Leave for now, and say whether the round in play can be resumed."""
        is_saved = self.save(moved=False)
        if self.current and not is_saved:
            self._record(_row(self._round_id, self.current))  # another game has saved over it
        self._records.flush()
        return is_saved

    def end(self) -> bool:
        """Record the round in play, solved or not, and say whether it set a best time."""
        if self.current is None:
            return False
        self.current.watch.freeze(True)
        self.previous, self.current = self.current, None
        self._previous_row = _row(self._round_id, self.previous)
        is_best = self._record(self._previous_row)
        self._file.clear(self._round_id)
        return is_best

    def note_review(self) -> None:
        """A review shows the solution, so a later solve of that puzzle is only a replay."""
        if (row := self._previous_row) and not row.solved:
            self._record(row._replace(replay=True))

    def _take_up(self, round_id: str, round_: Round) -> Round:
        puzzle = round_.puzzle
        self._round_id, self.current, self.level = round_id, round_, puzzle.level
        self.large = DEFAULT_LARGE if puzzle.large is None else puzzle.large
        self.save()
        return round_

    def _record(self, row: Attempt | None) -> bool:
        return row is not None and self._records.add(row)


def _row(round_id: str, round_: Round) -> Attempt | None:
    """A puzzle entered by hand has no seed, and is not recorded."""
    puzzle = round_.puzzle
    if puzzle.seed is None:
        return None
    return Attempt(
        round_id,
        datetime.now().astimezone().isoformat(timespec="seconds"),
        puzzle.level.game,
        puzzle.level.name,
        " ".join(map(str, sorted(puzzle.tiles))),
        puzzle.target,
        puzzle.seed,
        puzzle.fewest,
        round_.solved and not round_.solution_shown,
        len(round_.history),
        round(round_.seconds, 3),
        round_.peeks,
        round_.hinted,
        round_.solution_shown,
    )
