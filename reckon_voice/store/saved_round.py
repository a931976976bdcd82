"""The round in progress, kept as its deal and its list of moves."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.levels import LARGE_CARDS, find_level
from reckon_voice.game.position import SlotMove
from reckon_voice.game.puzzle import Puzzle, check_numbers
from reckon_voice.game.round import Progress, Round
from reckon_voice.game.solver import solve
from reckon_voice.message import message
from reckon_voice.store.files import Troubles, set_aside, write_whole

VERSION = 1
_LONGEST_SECONDS = 10**9


class SavedRound(NamedTuple):
    round_id: str
    puzzle: Puzzle
    progress: Progress


class NewerVersionError(Exception):
    pass


class SaveFile:
    def __init__(self, folder: Path, troubles: Troubles) -> None:
        self._path = folder / "round.json"
        self._troubles = troubles
        self._is_newer = False

    def load(self) -> SavedRound | None:
        try:
            return decode(self._path.read_bytes())
        except OSError:
            pass
        except NewerVersionError:
            self._is_newer = True
            self._troubles.report(message("store.round_newer"))
        except ValueError:
            with suppress(OSError):
                kept = set_aside(self._path)
                self._troubles.report(message("store.round_damaged", path=kept))
        return None

    def save(self, saved: SavedRound) -> bool:
        if self._is_newer:
            return False
        try:
            write_whole(self._path, encode(saved))
        except OSError:
            self._troubles.cannot_write(self._path.parent)
            return False
        return True

    def holds(self, round_id: str) -> bool:
        """False once another game has saved over this round."""
        try:
            return json.dumps(round_id).encode() in self._path.read_bytes()
        except OSError:
            return False

    def clear(self, round_id: str) -> None:
        if self.holds(round_id):
            with suppress(OSError):
                self._path.unlink()


def encode(saved: SavedRound) -> bytes:
    puzzle, progress = saved.puzzle, saved.progress
    fields = {
        "version": VERSION,
        "id": saved.round_id,
        "game": puzzle.level.game,
        "level": puzzle.level.name,
        "tiles": puzzle.tiles,
        "target": puzzle.target,
        "seed": puzzle.seed,
        "large": puzzle.large,
        **progress._asdict(),
    }
    return json.dumps(fields, default=lambda op: op.value).encode()


def decode(data: bytes) -> SavedRound:
    """Raises ValueError for anything but a round that can be played on."""
    try:
        fields = json.loads(data)
        if _whole(fields["version"]) > VERSION:
            raise NewerVersionError
        saved = SavedRound(fields["id"], _puzzle(fields), _progress(fields))
        _require(isinstance(saved.round_id, str) and saved.round_id.isalnum())
        _require(saved.progress.peeks <= saved.puzzle.level.peeks)
        _require(saved.progress.preview_left is None or saved.puzzle.level.preview_seconds)
        # Replaying the moves proves that they are legal.
        _require(not Round(saved.puzzle, lambda: 0.0, saved.progress).solved)
    except (LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError("not a saved round") from error
    return saved


def _puzzle(fields: dict[str, Any]) -> Puzzle:
    tiles, target = tuple(map(_whole, fields["tiles"])), _whole(fields["target"])
    check_numbers(tiles, target)
    seed, large = (
        None if fields[key] is None else _whole(fields[key]) for key in ("seed", "large")
    )
    fewest = solve(tiles, target).fewest or 0
    _require(fewest and (large or 0) <= len(LARGE_CARDS))
    return Puzzle(find_level(fields["game"], fields["level"]), tiles, target, fewest, seed, large)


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
