"""Finished rounds that wait on disk, because the records file could not take them.

Each is one file. Its name is the record, because a full disk still takes an empty file. The moves
go inside if there is room.
"""

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, get_type_hints

from reckon_voice.store.files import sync_folder
from reckon_voice.store.played import Attempt, Played


class Waiting(NamedTuple):
    place: int
    path: Path
    played: Played


class Unrecorded:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def waiting(self) -> list[Waiting]:
        """Oldest first."""
        found = []
        with suppress(OSError):
            for path in self._folder.glob("unrecorded,*"):
                with suppress(ValueError, OSError):  # not ours, or another game has just taken it
                    found.append(_read(path))
        return sorted(found, key=lambda waiting: waiting.place)

    def keep(self, played: Played) -> None:
        """Raises OSError if even an empty file cannot be made."""
        place = max((waiting.place for waiting in self.waiting()), default=0) + 1
        cells = ("unrecorded", place, *played.attempt, played.daily)
        path = self._folder / ",".join(map(_written, cells))
        path.touch()
        with suppress(OSError):
            path.write_text("\n".join(played.written_moves()) + "\n", encoding="utf-8")
        sync_folder(self._folder)


def _written(value: object) -> str:
    # Windows allows no colon in a name.
    return str(int(value) if isinstance(value, bool) else value).replace(":", "_")


def _read(path: Path) -> Waiting:
    _, place, *cells, daily = path.name.replace("_", ":").split(",")
    kinds = get_type_hints(Attempt).values()
    attempt = Attempt._make(_value(kind, cell) for kind, cell in zip(kinds, cells, strict=True))
    lines = path.read_text(encoding="utf-8", errors="replace").split("\n")
    dealt, moves, tried = lines[:3] if len(lines) > 3 else ("", "", "")
    return Waiting(int(place), path, Played.read(attempt, dealt, moves, tried, daily == "1"))


def _value(kind: Any, cell: str) -> Any:
    if kind in (str, float):
        return kind(cell)
    return cell == "1" if kind is bool else None if cell == "None" else int(cell)
