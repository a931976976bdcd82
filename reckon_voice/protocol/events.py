"""What the session reports. Events hold tiles and not words, so they can be worded again later."""

from collections.abc import Container
from enum import Enum, auto
from typing import Any, NamedTuple

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.visible_board import Board, Entry, Tile
from reckon_voice.protocol.sounds import Sound
from reckon_voice.protocol.views import View


class Notice(NamedTuple):
    """Ready-made words. They never hold the value of a tile that turns."""

    text: str
    short: str = ""  # for a braille line, when the text's first sentence will not do
    cue: Sound | None = None
    spoken: bool = True


class Opened(NamedTuple):
    view: View
    again: bool = False  # the player has come back to it, so its title is enough


class Dealt(NamedTuple):
    board: Board
    resumed: bool = False


class BoardRead(NamedTuple):
    board: Board


class Picked(NamedTuple):
    tile: Tile
    op: Op | None


class Stepped(NamedTuple):
    entry: Entry
    result: Tile


class Undone(NamedTuple):
    tiles: tuple[Tile, ...]


class Peeked(NamedTuple):
    tiles: tuple[Tile, ...]
    peeks_left: int


class Turned(NamedTuple):
    tiles: tuple[Tile, ...]


class Solved(NamedTuple):
    entry: Entry
    target: int
    steps: int
    seconds: float


class Sampled(NamedTuple):
    """A sound, played on request so that the player can learn it."""

    cue: Sound


class Request(Enum):
    """Something that only the app can do."""

    QUIT = auto()
    DOWNLOAD_MODEL = auto()
    FIND_DEVICES = auto()


Event = (
    Notice
    | Opened
    | Dealt
    | BoardRead
    | Picked
    | Stepped
    | Undone
    | Peeked
    | Turned
    | Solved
    | Sampled
    | Request
)


def refusal(text: str, short: str = "") -> Notice:
    return Notice(text, short, Sound.REFUSE)


def concealed(event: Event, face_up: Container[int]) -> Event:
    """The event as it may be told now: tiles that have turned since lose their values."""

    def walk(part: Any) -> Any:
        if isinstance(part, Tile):
            return part.face_down() if part.fleeting and part.id not in face_up else part
        if isinstance(part, tuple):
            return getattr(part, "_make", tuple)(map(walk, part))
        return part

    result: Event = walk(event)
    return result
