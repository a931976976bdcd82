"""The people who play at this computer, each with folders of their own.

The first player has the game's own folders. Each other has a numbered folder under `players`.
A name is kept inside a file and is never part of a path, so it can be any text.
"""

import os
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from reckon_voice.message import FaultError, Message, message
from reckon_voice.store.files import Folders, Troubles, cannot_write
from reckon_voice.store.json_file import JsonFile

FIRST = 1
LONGEST_NAME = 40
_ID_FILE = "id-" + "[0-9a-f]" * 16
_JOINERS = "\u200c\u200d"  # invisible, but part of Persian and Indian spelling and of emoji


class Player(NamedTuple):
    number: int
    name: str  # empty until they give one
    data: Path
    config: Path

    @property
    def label(self) -> Message:
        if self.name:
            return message("players.name", name=self.name)
        return message("players.numbered", number=self.number)


class Players:
    def __init__(self, folders: Folders, troubles: Troubles) -> None:
        self._folders = folders
        self._troubles = troubles

    def all(self) -> list[Player]:
        numbers = {FIRST}
        with suppress(OSError):
            names = [path.name for path in (self._folders.data / "players").iterdir()]
            numbers |= {int(name) for name in names if name.isdecimal() and name[0] != "0"}
        return [self.get(number) for number in sorted(numbers)]

    def get(self, number: int = FIRST) -> Player:
        player = self.unnamed(number)
        return player._replace(name=_NameFile(player.data, self._troubles).load() or "")

    def identity(self, number: int) -> str:
        """It tells a player from a later one with their number. Empty if there is none."""
        if number == FIRST:
            return "first"
        folder = self.unnamed(number).data
        with suppress(OSError):
            if not any(folder.glob(_ID_FILE)):
                (folder / f"id-{os.urandom(8).hex()}").touch()  # a full disk still takes it
            return min(folder.glob(_ID_FILE)).name.removeprefix("id-")
        return "unmarked" if os.path.isdir(folder) else ""  # noqa: PTH112, it never raises

    def by_identity(self) -> dict[str, Player]:
        return {self.identity(player.number): player for player in self.all()}

    def find(self, name: str) -> Player | None:
        key = _key(name)
        return next((player for player in self.all() if key and _key(player.name) == key), None)

    def named(self, name: str) -> Player:
        """The player with this name, who is added if need be. Raises FaultError."""
        return self.find(name) or self.add(name)

    def add(self, name: str | None = None) -> Player:
        """Without a name, a player is known by number. Raises FaultError."""
        name = None if name is None else self._free_name(name)
        try:
            player = self._claim_folder()
        except OSError as error:
            raise FaultError(cannot_write(self._folders.data)) from error
        try:
            return self.rename(player, name) if name else player
        except FaultError:
            with suppress(OSError):
                player.data.rmdir()
            raise

    def rename(self, player: Player, name: str) -> Player:
        """Raises FaultError."""
        name = self._free_name(name, player.number)
        if not _NameFile(player.data, self._troubles).write({"name": name}):
            self._troubles.withdraw(cannot_write(player.data))
            raise FaultError(cannot_write(player.data))
        return player._replace(name=name)

    def _free_name(self, name: str, owner: int | None = None) -> str:
        name = clean_name(name)
        if (holder := self.find(name)) and holder.number != owner:
            raise FaultError(message("players.taken", name=holder.name))
        return name

    def _claim_folder(self) -> Player:
        numbers = count(self.all()[-1].number + 1)
        while True:
            player = self.unnamed(next(numbers))
            player.data.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError):  # another game has just taken this number
                player.data.mkdir()
                return player

    def unnamed(self, number: int = FIRST) -> Player:
        """A player's folders, without reading anything."""
        within = Path() if number == FIRST else Path("players", str(number))
        return Player(number, "", self._folders.data / within, self._folders.config / within)


class _NameFile(JsonFile[str]):
    name, newer, damaged = "player.json", "players.newer", "players.damaged"

    def decode(self, fields: dict[str, Any]) -> str:
        return clean_name(fields["name"])


def clean_name(name: str) -> str:
    """Raises FaultError for what cannot be shown or spoken."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if len(name) > LONGEST_NAME:
        raise FaultError(message("players.too_long", most=LONGEST_NAME))
    if not all(letter.isprintable() or letter in _JOINERS for letter in name):
        raise FaultError(message("players.unprintable"))
    if not name.strip(_JOINERS):
        raise FaultError(message("players.empty"))
    return name


def _key(name: str) -> str:
    """The same for a name however it is capitalised, spaced or typed."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())
