"""Deals puzzles from a seed.

Players share seeds, so a seed must give the same puzzle in every release and on every Python.
That is why chance comes from SHA-256 and not from the `random` module.
"""

from collections.abc import Sequence
from datetime import date
from hashlib import sha256
from typing import TypeVar

from reckon_voice.game.levels import (
    COUNTDOWN,
    DEFAULT_LARGE,
    LARGE_CARDS,
    LARGE_COUNTS,
    RECKON_TILES,
    SMALL_CARDS,
    TELEVISION,
    Level,
)
from reckon_voice.game.puzzle import Puzzle
from reckon_voice.game.solver import MOST_TILES, Search, groups

T = TypeVar("T")

SEEDS = 10**9
SHORT_SEEDS = 10**6  # a puzzle with one of these has a nine-digit share code
# Tiles that miss this many targets in a row make few or none, and are put back.
_TARGETS_TRIED = 12


def deal(level: Level, seed: int, large: int = DEFAULT_LARGE) -> Puzzle:
    """The puzzle for this seed. `large` counts only in Countdown."""
    if large not in LARGE_COUNTS:
        raise ValueError("Choose 0 to 4 large cards.")
    chance = Chance(f"{level.game} {level.name} {seed}")
    is_countdown = level.game == COUNTDOWN
    while True:
        tiles = _cards(chance, large) if is_countdown else chance.draw(RECKON_TILES, level.tiles)
        if target := _choose_target(level, tiles, chance):
            return Puzzle(
                level, tuple(tiles), target, level.fewest, seed, large if is_countdown else None
            )


def deal_television(seed: int, large: int = DEFAULT_LARGE) -> tuple[tuple[int, ...], int]:
    """Six cards, and a target drawn with no regard to them, which they may not reach."""
    chance = Chance(f"television {seed}")
    return tuple(_cards(chance, large)), chance.draw(TELEVISION.targets, 1)[0]


def next_seed(seed: int) -> int:
    """The seed that follows in a series. It visits every seed before any comes again."""
    return (seed * 314_159_261 + 271_828_183) % SEEDS


def daily_seed(day: date) -> int:
    """The date as a number, so that the day's puzzle can be replayed later as a seed."""
    return day.year * 10_000 + day.month * 100 + day.day


class Chance:
    """Draws that depend only on the key."""

    def __init__(self, key: str) -> None:
        self._state = key.encode()

    def draw(self, pool: Sequence[T], count: int) -> list[T]:
        """Up to `count` items of the pool, none taken twice."""
        left = list(pool)
        drawn = []
        for _ in range(min(count, len(left))):
            self._state = sha256(self._state).digest()
            drawn.append(left.pop(int.from_bytes(self._state, "big") % len(left)))
        return drawn


def _cards(chance: Chance, large: int) -> list[int]:
    return chance.draw(LARGE_CARDS, large) + chance.draw(SMALL_CARDS, MOST_TILES - large)


def _choose_target(level: Level, tiles: list[int], chance: Chance) -> int | None:
    board = tuple(sorted(tiles))
    search = Search(tabulate_up_to=level.fewest)
    candidates = set(level.targets)
    for size in range(1, level.fewest + 1):
        for group in groups(board, size):
            candidates -= search.values(group)
    for target in chance.draw(sorted(candidates), _TARGETS_TRIED):
        if any(search.makes(group, target) for group in groups(board, level.fewest + 1)):
            return target
    return None
