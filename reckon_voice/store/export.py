"""The history as a CSV file."""

import io
from datetime import date
from pathlib import Path

from reckon_voice.message import Message, message
from reckon_voice.store.files import write_whole
from reckon_voice.store.records import RecordStore


def export_history(records: RecordStore, folder: Path, day: date) -> Message:
    """Write the day's export, and say where it is or why there is none."""
    path = folder / f"history-{day.isoformat()}.csv"
    text = io.StringIO()
    records.write_csv(text)
    try:
        write_whole(path, text.getvalue().encode())
    except OSError:
        return message("store.cannot_export", path=path)
    return message("store.exported", path=path)
