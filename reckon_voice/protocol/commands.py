"""What a player can ask for. Keys, clicks, typed lines and speech all become one of these."""

from dataclasses import replace

from reckon_voice.frozen import Frozen
from reckon_voice.game.arithmetic import Op
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.takes import Frames

LONGEST_LINE = 1000  # characters that may be typed as one command


class Slot(Frozen):
    """The tile in a slot, counted from 0."""

    index: int


class Number(Frozen):
    """The face-up tile with this value."""

    value: int


class That(Frozen):
    """The last result."""


TileRef = Slot | Number | That


class Move(Frozen):
    """A whole step, or any run of its pieces. A lone tile is always `first`."""

    first: TileRef | None = None
    op: Op | None = None
    second: TileRef | None = None
    stated: int | None = None  # the result, if the player gave one


def join(held: Move | None, piece: Move) -> Move:
    """The move so far, once a piece is added to what was held. A piece may also start afresh."""
    if held is None:
        return piece
    if piece.first is None:
        return replace(piece, first=held.first)
    if piece.op is None and held.op is not None:
        return Move(held.first, held.op, piece.first)
    return piece


class Earlier(Frozen):
    """The result of an earlier part of the same chain, counted from 0."""

    part: int


class Part(Frozen):
    """One step of a chain. With no `first`, it goes on from the picked tile or the last result."""

    first: TileRef | Earlier | None
    op: Op
    second: TileRef | Earlier
    stated: int | None = None


class Chain(Frozen):
    """Two or more steps, made all together or not at all. Here the order of tiles matters."""

    parts: tuple[Part, ...]


class Correction(Frozen):
    """What was meant in place of the last pick or step, as in "no, plus six"."""

    piece: Move


class Read(Frozen):
    """Asks what is in one slot, counted from 0."""

    slot: int


class Declare(Frozen):
    """The number that a player says they have made, in a television round."""

    value: int


class DeclareWorking(Frozen):
    """A working in place of a number, which declares its result."""

    working: Move | Chain


class Code(Frozen):
    """A line with a friend's code in it, or the start of one."""

    text: str


class Adjust(Frozen):
    """Gives a setting a number, as in "set speech rate to two hundred"."""

    setting: str
    value: int


class Text(Frozen):
    """A whole typed line, for a screen that asked for a name or a code."""

    text: str


class Take(Frozen):
    """One saying of the phrase that is being taught."""

    frames: Frames
    odd: int | None = None  # of a full set, the take that is unlike the rest
    clash: str | None = None  # a taught phrase that the full set sounds like
    pause: float = 0.0  # with a full set: the seconds that this speaker may need between words


class Do(Frozen):
    action: Action


class Choose(Frozen):
    """A menu item of the present screen."""

    key: str


class Numbers(Frozen):
    """Numbers given to a screen that asked for some."""

    values: tuple[int, ...]
    ends_with_target: bool = False  # as in "25 50 75 target 150"


class LookUp(Frozen):
    """Asks the coach for the picture words of some digits."""

    digits: str


class Unsure(Frozen):
    """Two or three readings that are too close to call, so the game asks."""

    options: tuple["Command", ...]


Command = (
    Move
    | Chain
    | Correction
    | Read
    | Declare
    | DeclareWorking
    | Code
    | Adjust
    | Text
    | Take
    | Do
    | Choose
    | Numbers
    | LookUp
    | Unsure
)


def makes_a_step(command: Command) -> bool:
    """Or a piece of one, or may do."""
    if isinstance(command, Unsure):
        return any(map(makes_a_step, command.options))
    return isinstance(command, Move | Chain | Correction) or command == Do(Action.REDO)
