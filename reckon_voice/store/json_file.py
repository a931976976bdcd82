"""A small JSON file with a version, for something that is saved again and again."""

import json
from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from reckon_voice.message import FaultError, Message, message
from reckon_voice.store.files import Troubles, damaged_name, write_whole

T = TypeVar("T")

MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError, FaultError)


class JsonFile(ABC, Generic[T]):
    """A damaged file is set aside, and a newer one is never touched. Faults go to `troubles`."""

    name: str
    version = 1
    newer: str  # the id of a message
    damaged: str  # and of one that takes a path

    def __init__(self, folder: Path, troubles: Troubles) -> None:
        self.path = folder / self.name
        self.troubles = troubles
        self._is_newer = False

    @abstractmethod
    def decode(self, fields: dict[str, Any]) -> T:
        """Raises at fields that it cannot use."""

    def load(self) -> T | None:
        try:
            fields = json.loads(self.path.read_bytes())
            if fields["version"] <= self.version:
                return self.decode(fields)
            self._is_newer = True
            self.troubles.report(Message(self.newer))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError:
            self.troubles.report(message("store.cannot_read", path=self.path), self.path)
        except MALFORMED:
            try:
                kept = self.path.rename(damaged_name(self.path))
                self.troubles.report(message(self.damaged, path=kept))
            except OSError:
                self.troubles.cannot_write(self.path.parent, self.path)
        return None

    def write(self, fields: dict[str, Any]) -> bool:
        if self._is_newer:
            return False
        try:
            write_whole(self.path, json.dumps({"version": self.version, **fields}).encode())
        except OSError:
            self.troubles.cannot_write(self.path.parent, self.path)
            return False
        self.troubles.wrote(self.path)
        return True

    def holds(self, name: str) -> bool:
        """Whether it has this id in it. False once another game has saved over it."""
        with suppress(OSError):
            return json.dumps(name).encode() in self.path.read_bytes()
        return False

    def delete(self) -> None:
        if not self._is_newer:
            with suppress(OSError):
                self.path.unlink()
