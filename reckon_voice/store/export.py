"""The history as a CSV file."""

from datetime import date
from itertools import count
from pathlib import Path

from reckon_voice.message import FaultError, Message, message
from reckon_voice.store.files import drafting, put_in_place
from reckon_voice.store.records import RecordStore


def export_history(records: RecordStore, folder: Path, day: date) -> Message:
    """Write the day's export, and say where it is or why there is none."""
    path = folder / f"history-{day.isoformat()}.csv"
    try:
        with drafting(path) as draft:
            with draft.open("w", encoding="utf-8", newline="") as file:
                lines = records.write_csv(file) + 1
            # An earlier export with more in it may be the only copy of those puzzles.
            names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
            chosen = next(name for name in names if _lines_in(name) <= lines)
            put_in_place(draft, chosen)
    except FaultError as error:
        records.troubles.withdraw(error.message)
        return message("store.not_exported", reason=error.message)
    except OSError:
        return message("store.cannot_export", path=path)
    return message("store.exported", path=chosen)


def _lines_in(path: Path) -> int:
    if not path.exists():
        return 0
    with path.open("rb") as file:
        return sum(1 for _ in file)
