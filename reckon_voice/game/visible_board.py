"""What a player may know of a round. A face-down tile has no value here."""

from typing import NamedTuple

from reckon_voice.game.arithmetic import Op, Step
from reckon_voice.game.levels import Level

SLOTS = 6


class Tile(NamedTuple):
    id: int  # stays with the tile through undo, and says nothing of its value
    slot: int
    value: int | None  # None when face down
    fleeting: bool = False  # face up now, but due to turn
    made: bool = False  # a result, not a dealt tile
    working: Step | None = None  # only on an open board
    is_open: bool = False  # on an open board, where a tile goes by its value

    def face_down(self) -> "Tile":
        return self._replace(value=None, fleeting=False)

    def lasting(self) -> "Tile":
        """The tile as it may be named in words that outlive its time face up."""
        return self.face_down() if self.fleeting else self


class Entry(NamedTuple):
    """A step as the log tells it: tiles in the order picked, with values only where allowed."""

    first: Tile
    op: Op
    second: Tile
    result: Tile


class Board(NamedTuple):
    level: Level
    target: int
    fewest: int
    slots: tuple[Tile | None, ...]
    log: tuple[Entry, ...] = ()
    peeks_left: int = 0
    previewing: bool = False

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return tuple(tile for tile in self.slots if tile)

    @property
    def face_up_values(self) -> tuple[int, ...]:
        return tuple(tile.value for tile in self.tiles if tile.value is not None)
