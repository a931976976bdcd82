"""The round in progress, kept as its deal and its list of moves."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.levels import LARGE_CARDS
from reckon_voice.game.limited_solver import can_make_in
from reckon_voice.game.position import SlotMove
from reckon_voice.game.practice import stored_level
from reckon_voice.game.puzzle import Puzzle, check_numbers
from reckon_voice.game.round import Progress, Round
from reckon_voice.message import Message, message
from reckon_voice.store.files import Troubles
from reckon_voice.store.json_file import JsonFile
from reckon_voice.store.played import Tried, read_moves, write_moves

VERSION = 1
_LONGEST_SECONDS = 10**9


class SavedRound(NamedTuple):
    round_id: str
    puzzle: Puzzle
    progress: Progress
    tried: Tried = ()
    daily: bool = False  # it was dealt on the day that its seed names

    @property
    def title(self) -> Message:
        level = self.puzzle.level.label
        return message("daily.named", level=level) if self.daily else level


class SaveFile:
    def __init__(self, folder: Path, troubles: Troubles) -> None:
        self._file = JsonFile(
            folder / "round.json",
            troubles,
            VERSION,
            _round,
            newer=message("store.round_newer"),
            damaged="store.round_damaged",
        )

    def load(self) -> SavedRound | None:
        return self._file.load()

    def save(self, saved: SavedRound) -> bool:
        return self._file.save(_fields(saved))

    def holds(self, round_id: str) -> bool:
        """False once another game has saved over this round."""
        with suppress(OSError):
            return json.dumps(round_id).encode() in self._file.path.read_bytes()
        return False

    def clear(self, round_id: str) -> None:
        if self.holds(round_id):
            self._file.delete()


def decode(data: bytes) -> SavedRound:
    return _round(json.loads(data))


def _fields(saved: SavedRound) -> dict[str, Any]:
    puzzle, progress = saved.puzzle, saved.progress
    return {
        "id": saved.round_id,
        "game": puzzle.level.game,
        "level": puzzle.level.name,
        "tiles": puzzle.tiles,
        "target": puzzle.target,
        "seed": puzzle.seed,
        "large": puzzle.large,
        **progress._asdict(),
        "moves": [(a, op.value, b) for a, op, b in progress.moves],
        "undone": [(a, op.value, b) for a, op, b in progress.undone],
        "tried": write_moves(saved.tried),
        "daily": saved.daily,
    }


def _round(fields: dict[str, Any]) -> SavedRound:
    """Raises for anything but a round that can be played on."""
    puzzle, progress = _puzzle(fields), _progress(fields)
    # The first release wrote neither of these.
    tried = read_moves(fields.get("tried", "")) or progress.moves
    saved = SavedRound(fields["id"], puzzle, progress, tried, bool(fields.get("daily")))
    _require(re.fullmatch("[0-9A-Za-z]{1,32}", saved.round_id))
    _require(progress.peeks <= puzzle.level.peeks)
    _require(progress.preview_left is None or puzzle.level.preview_seconds)
    # Replaying the moves proves that they are legal.
    _require(not Round(puzzle, lambda: 0.0, progress).solved)
    return saved


def _puzzle(fields: dict[str, Any]) -> Puzzle:
    tiles, target = tuple(map(_whole, fields["tiles"])), _whole(fields["target"])
    check_numbers(tiles, target)
    seed, large = (
        None if fields[key] is None else _whole(fields[key]) for key in ("seed", "large")
    )
    level = stored_level(fields["game"], fields["level"])
    operators = level.variant.operators
    fewest = next((n for n in range(len(tiles)) if can_make_in(operators, tiles, target, n)), 0)
    _require(fewest and (large or 0) <= len(LARGE_CARDS))
    return Puzzle(level, tiles, target, fewest, seed, large)


def _progress(fields: dict[str, Any]) -> Progress:
    moves, undone = (
        tuple(SlotMove(_whole(a), Op(op), _whole(b)) for a, op, b in fields[key])
        for key in ("moves", "undone")
    )
    return Progress(
        moves,
        undone,
        _seconds(fields["seconds"]),
        _whole(fields["peeks"]),
        bool(fields["hinted"]),
        bool(fields["solution_shown"]),
        None if fields["preview_left"] is None else _seconds(fields["preview_left"]),
    )


def _whole(value: Any) -> int:
    _require(type(value) is int and 0 <= value < 2**63)
    return int(value)


def _seconds(value: Any) -> float:
    _require(0 <= value < _LONGEST_SECONDS)
    return float(value)


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("not a saved round")
