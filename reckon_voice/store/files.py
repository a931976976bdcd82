"""Where files are kept, and how they are written without ever leaving half of one."""

import os
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from reckon_voice.message import Message, message

APP_NAME = "reckon-voice"


class Folders(NamedTuple):
    data: Path
    config: Path
    logs: Path

    @classmethod
    def at(cls, home: Path) -> "Folders":
        return cls(home, home, home)

    @classmethod
    def find(cls) -> "Folders":
        if home := os.environ.get("RECKON_VOICE_HOME"):
            return cls.at(Path(home).expanduser().absolute())
        from platformdirs import PlatformDirs

        dirs = PlatformDirs(APP_NAME, appauthor=False)
        return cls(dirs.user_data_path, dirs.user_config_path, dirs.user_log_path)


class Troubles:
    """Storage faults that the player is yet to be told of. Each kind is reported once."""

    def __init__(self) -> None:
        self._waiting: list[Message] = []
        self._told: set[Message | str] = set()

    def report(self, fault: Message, kind: str = "") -> None:
        if (kind or fault) not in self._told:
            self._told.add(kind or fault)
            self._waiting.append(fault)

    def cannot_write(self, folder: Path) -> None:
        self.report(message("store.cannot_write", folder=folder), kind="disk")

    def take(self) -> list[Message]:
        waiting, self._waiting = self._waiting, []
        return waiting


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that a crash leaves either the old or the new one."""
    path = path.resolve()  # keep a player's symbolic link
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """Move a damaged file to a name that is not yet taken, and return that name."""
    stamp = datetime.now().strftime("%Y%m%d-%H%M%S")
    names = (path.with_stem(f"{path.stem}-damaged-{stamp}-{n}") for n in count(1))
    return path.rename(next(name for name in names if not name.exists()))
