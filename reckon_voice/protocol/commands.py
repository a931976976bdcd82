"""What a player can ask for. Keys, clicks, typed lines and speech all become one of these."""

from dataclasses import dataclass

from reckon_voice.game.arithmetic import Op
from reckon_voice.protocol.actions import Action


@dataclass(frozen=True)
class Slot:
    """The tile in a slot, counted from 0."""

    index: int


@dataclass(frozen=True)
class Number:
    """The face-up tile with this value."""

    value: int


@dataclass(frozen=True)
class That:
    """The last result."""


TileRef = Slot | Number | That


@dataclass(frozen=True)
class Move:
    """A whole step, or any run of its pieces. A lone tile is always `first`."""

    first: TileRef | None = None
    op: Op | None = None
    second: TileRef | None = None
    stated: int | None = None  # the result, if the player gave one


@dataclass(frozen=True)
class Do:
    action: Action


@dataclass(frozen=True)
class Choose:
    """A menu item of the present screen."""

    key: str


@dataclass(frozen=True)
class Numbers:
    """Numbers given to a screen that asked for some."""

    values: tuple[int, ...]
    ends_with_target: bool = False  # as in "25 50 75 target 150"


@dataclass(frozen=True)
class LookUp:
    """Asks the coach for the picture words of some digits."""

    digits: str


@dataclass(frozen=True)
class Unsure:
    """Two or three readings that are too close to call, so the game asks."""

    options: tuple["Command", ...]


Command = Move | Do | Choose | Numbers | LookUp | Unsure
