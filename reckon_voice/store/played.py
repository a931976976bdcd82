"""A finished or abandoned round, as it is recorded."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.position import SlotMove

Tried = tuple[SlotMove | None, ...]  # None is an undo
MOST_TRIED = 500  # so that a round's moves fit on one page of the database


class Attempt(NamedTuple):
    round_id: str
    finished_at: str  # ISO 8601, local time with its offset
    game: str
    level: str
    tiles: str  # ascending, with spaces between
    target: int
    seed: int | None
    fewest: int
    solved: bool  # false when abandoned, or finished after the solution was shown
    steps: int
    seconds: float
    peeks: int
    hinted: bool
    solution_shown: bool
    replay: bool = False  # the puzzle was solved, reviewed or helped with before


class Played(NamedTuple):
    """An attempt with its moves, which rounds from the first release lack."""

    attempt: Attempt
    dealt: tuple[int, ...] = ()  # in slot order
    moves: tuple[SlotMove, ...] = ()  # those standing at the end
    tried: Tried = ()
    daily: bool = False  # it was dealt on the day that its seed names

    def written_moves(self) -> tuple[str, str, str]:
        return " ".join(map(str, self.dealt)), write_moves(self.moves), write_moves(self.tried)

    @classmethod
    def read(cls, attempt: Attempt, dealt: str, moves: str, tried: str, daily: bool) -> "Played":
        tiles = tuple(map(int, re.findall("[0-9]{1,9}", dealt)))
        standing = tuple(move for move in read_moves(moves) if move)
        return cls(attempt, tiles, standing, read_moves(tried), daily)


def write_moves(moves: Iterable[SlotMove | None]) -> str:
    """As in "0+1 u 2*3": slots by number, and "u" for an undo."""
    return " ".join(f"{move.first}{move.op.value}{move.second}" if move else "u" for move in moves)


def read_moves(written: str) -> Tried:
    found = re.findall(r"([0-5])([-+*/])([0-5])|u", written)
    return tuple(SlotMove(int(a), Op(op), int(b)) if op else None for a, op, b in found)
