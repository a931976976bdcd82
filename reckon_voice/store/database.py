"""The records file, and what happens when it is missing, old, damaged, newer or locked."""

import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from reckon_voice.message import FaultError, Message, message
from reckon_voice.store import schema
from reckon_voice.store.files import Troubles, cannot_write, damaged_name, replacing, sync_folder

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_LOCK_SECONDS = 2.0
_LOCKED_AGAIN_SECONDS = 0.05  # a lock that outlasted one wait must not freeze every later step
_SMALLEST_PAGE = 512
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_SQL_ERRORS = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)


class _DamagedError(Exception):
    pass


class Database:
    """Connects for each transaction, so that two games can share the file.

    `read` and `write` raise FaultError. Damage is repaired on the way, and told to `troubles`.
    """

    def __init__(self, path: Path, troubles: Troubles) -> None:
        self.path = path
        self._troubles = troubles
        self._timeout = _LOCK_SECONDS

    def read(self, work: Work[T]) -> T:
        return self._run(lambda: self._read(work), message("store.cannot_read", path=self.path))

    def write(self, work: Work[T]) -> T:
        result = self._run(lambda: self._write(work), cannot_write(self.path.parent))
        self._timeout = _LOCK_SECONDS
        self._troubles.wrote(self.path)
        return result

    def _run(self, attempt: Callable[[], T], otherwise: Message) -> T:
        try:
            try:
                return attempt()
            except _DamagedError:
                otherwise = message("store.cannot_mend", path=self.path)
                self._repair()
                return attempt()
        except (sqlite3.Error, OSError, _DamagedError) as error:
            if isinstance(error, TimeoutError) or _code(error) == sqlite3.SQLITE_BUSY:
                self._timeout = _LOCKED_AGAIN_SECONDS
                raise FaultError(message("store.locked", path=self.path)) from error
            raise FaultError(otherwise) from error

    def _read(self, work: Work[T]) -> T:
        if not self.path.exists():  # reading must not create it
            return _in_memory(None, work)
        with self._opened() as db:
            if schema.version_of(db) == schema.latest_version():
                db.execute("BEGIN")
                return work(db)
        try:
            return self._write(work)
        except (OSError, sqlite3.OperationalError):
            # An old file that cannot be upgraded just now can still be read.
            self._timeout = _LOCKED_AGAIN_SECONDS
            with self._opened() as db:
                return _in_memory(db, work)

    def _write(self, work: Work[T]) -> T:
        with self._write_lock():
            if not self.path.exists():
                # Made whole or not at all, so that an empty file always means damage.
                with self._new_file():
                    pass
            with self._opened() as db:
                db.execute("BEGIN IMMEDIATE")
                if (version := schema.version_of(db)) < schema.latest_version():
                    self._back_up(version)
                    schema.migrate(db)
                result = work(db)
                db.execute("COMMIT")
                return result

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        with closing(_connect(self.path, self._timeout)) as db:
            try:
                if schema.version_of(db) > schema.latest_version():
                    raise FaultError(message("store.records_newer"))
                # SQLite takes an empty file for a new one, and pads a cut page with zeros.
                if (size := self.path.stat().st_size) == 0 or size % _SMALLEST_PAGE:
                    raise _DamagedError
                db.execute("PRAGMA synchronous = EXTRA")  # or a power cut can undo a commit
                yield db
            except sqlite3.Error as error:
                if _code(error) not in (*_DAMAGE, *_SQL_ERRORS):
                    raise
                db.rollback()
                if _code(error) in _DAMAGE or not _is_intact(db):
                    raise _DamagedError from error
                raise FaultError(message("store.cannot_use", path=self.path)) from error

    @contextmanager
    def _write_lock(self) -> Iterator[None]:
        """Keeps other games from writing. SQLite's own lock cannot cover replacing its file."""
        from filelock import FileLock  # slow to import, and not needed for reading

        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_name(".records.lock"), timeout=self._timeout):
            yield

    @contextmanager
    def _new_file(self) -> Iterator[sqlite3.Connection]:
        with replacing(self.path) as draft, closing(_connect(draft)) as db:
            db.execute("BEGIN")
            schema.migrate(db)
            yield db
            db.execute("COMMIT")
        sync_folder(self.path.parent)

    def _back_up(self, version: int) -> None:
        with (
            replacing(self.path.with_stem(f"{self.path.stem}-version-{version}")) as draft,
            closing(_connect(self.path)) as source,
            closing(_connect(draft)) as backup,
        ):
            source.backup(backup)

    def _repair(self) -> None:
        """The damaged file keeps its place until its successor and its copy are both safe."""
        from reckon_voice.store.salvage import salvage

        damaged = self.path.stat()
        with self._write_lock():
            if self.path.stat().st_ino != damaged.st_ino:
                return  # another game repaired it while we waited
            copy = damaged_name(self.path)
            with self._new_file() as db:
                kept = salvage(self.path, db)
                with replacing(copy) as draft:
                    shutil.copyfile(self.path, draft)
        self._troubles.report(message("store.records_damaged", path=copy, kept=kept))


def _connect(path: Path | str, seconds: float = _LOCK_SECONDS) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=seconds, isolation_level=None)
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


def _in_memory(source: sqlite3.Connection | None, work: Work[T]) -> T:
    with closing(_connect(":memory:")) as db:
        if source:
            source.backup(db)
        schema.migrate(db)
        return work(db)


def _is_intact(db: sqlite3.Connection) -> bool:
    try:
        return schema.has_its_tables(db)
    except sqlite3.Error as error:
        if _code(error) in (*_DAMAGE, *_SQL_ERRORS):
            return False
        raise


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
