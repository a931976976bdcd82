"""How moves are written in stored files, and the checks on what is read back from a save."""

import re
from collections.abc import Container, Iterable
from datetime import datetime
from typing import Any

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.position import SlotMove

Tried = tuple[SlotMove | None, ...]  # None is an undo
SEEDS = range(2**63)  # all that the records can hold


def timestamp() -> str:
    """Now, in ISO 8601, as local time with its offset."""
    return datetime.now().astimezone().isoformat(timespec="seconds")


def moves_to_text(moves: Iterable[SlotMove | None]) -> str:
    """As in "0+1 u 2*3": slots by number, and "u" for an undo."""
    return " ".join(f"{move.first}{move.op.value}{move.second}" if move else "u" for move in moves)


def moves_from_text(written: str) -> Tried:
    found = re.findall(r"([0-5])([-+*/])([0-5])|u", written)
    return tuple(SlotMove(int(a), Op(op), int(b)) if op else None for a, op, b in found)


def moves_to_json(moves: Iterable[SlotMove]) -> list[tuple[int, str, int]]:
    return [(first, op.value, second) for first, op, second in moves]


def moves_from_json(moves: Any) -> tuple[SlotMove, ...]:
    return tuple(SlotMove(integer(first), Op(op), integer(second)) for first, op, second in moves)


def integer(value: Any, allowed: Container[int] | None = None) -> int:
    require(type(value) is int and value >= 0 and (allowed is None or value in allowed))
    return int(value)


def integer_or_none(value: Any, allowed: Container[int] | None = None) -> int | None:
    return None if value is None else integer(value, allowed)


def duration(seconds: Any) -> float:
    require(0 <= seconds < 10**9)
    return float(seconds)


def require(condition: object) -> None:
    if not condition:
        raise ValueError("not a valid save")
