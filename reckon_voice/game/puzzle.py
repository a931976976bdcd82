"""A puzzle: its tiles and target, and where they came from."""

from collections.abc import Sequence
from dataclasses import dataclass

from reckon_voice.game.levels import Level
from reckon_voice.game.solver import MOST_TILES, solve

TILE_VALUES = range(1, 1000)
TARGETS = range(1, 100_000)
FEWEST_TILES = 2


@dataclass(frozen=True)
class Puzzle:
    level: Level
    tiles: tuple[int, ...]  # in slot order
    target: int
    fewest: int
    seed: int | None = None  # None when entered by hand
    large: int | None = None  # the large cards asked for, in Countdown


def check_numbers(tiles: Sequence[int], target: int | None = None) -> None:
    """Raise ValueError, in words for a player, unless these are within the game's limits."""
    if not FEWEST_TILES <= len(tiles) <= MOST_TILES:
        raise ValueError(f"A puzzle has 2 to 6 tiles, not {len(tiles)}.")
    if not all(tile in TILE_VALUES for tile in tiles):
        raise ValueError("Tiles are whole numbers from 1 to 999.")
    if target is not None and target not in TARGETS:
        raise ValueError("The target is a whole number from 1 to 99,999.")


def puzzle_by_hand(level: Level, tiles: Sequence[int], target: int) -> Puzzle:
    """A player's own puzzle, or ValueError saying why it cannot be played."""
    check_numbers(tiles, target)
    fewest = solve(tiles, target).fewest
    if fewest is None:
        raise ValueError(f"Those tiles cannot make {target}. Choose another target.")
    if fewest == 0:
        raise ValueError(f"{target} is already one of the tiles. Choose another target.")
    return Puzzle(level, tuple(tiles), target, fewest)
