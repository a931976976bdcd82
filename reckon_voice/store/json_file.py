"""A small JSON file with a version, for something that is saved again and again."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from reckon_voice.message import FaultError, Message, message
from reckon_voice.store.files import Troubles, set_aside, write_whole

T = TypeVar("T")

_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError, FaultError)


class JsonFile(Generic[T]):
    """A damaged file is set aside, and a newer one is never touched. Faults go to `troubles`."""

    def __init__(
        self,
        path: Path,
        troubles: Troubles,
        version: int,
        decode: Callable[[dict[str, Any]], T],
        *,
        newer: Message,
        damaged: str,
    ) -> None:
        """`decode` raises at fields that it cannot use. The message `damaged` takes a path."""
        self.path = path
        self._troubles = troubles
        self._version = version
        self._decode = decode
        self._newer = newer
        self._damaged = damaged
        self._is_newer = False

    def load(self) -> T | None:
        try:
            fields = json.loads(self.path.read_bytes())
            if fields["version"] <= self._version:
                return self._decode(fields)
            self._is_newer = True
            self._troubles.report(self._newer)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError:
            self._troubles.report(message("store.cannot_read", path=self.path), self.path)
        except _MALFORMED:
            try:
                self._troubles.report(message(self._damaged, path=set_aside(self.path)))
            except OSError:
                self._troubles.cannot_write(self.path.parent, self.path)
        return None

    def save(self, fields: dict[str, Any]) -> bool:
        if self._is_newer:
            return False
        try:
            write_whole(self.path, json.dumps({"version": self._version, **fields}).encode())
        except OSError:
            self._troubles.cannot_write(self.path.parent, self.path)
            return False
        self._troubles.wrote(self.path)
        return True

    def delete(self) -> None:
        if not self._is_newer:
            with suppress(OSError):
                self.path.unlink()
