"""What a player has taught the game of their voice: a few takes of each phrase, as features."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from reckon_voice.message import message
from reckon_voice.protocol.takes import FRAME_SIZE, LONGEST_TAKE, TAKES, Frames
from reckon_voice.store.files import Troubles
from reckon_voice.store.json_file import JsonFile

Taught = Mapping[str, tuple[Frames, ...]]

_VERSION = 1
_LARGEST = 200


class TaughtTakes:
    def __init__(self, folder: Path, troubles: Troubles) -> None:
        self._folder = folder
        self._troubles = troubles
        self._file = JsonFile(
            folder / "taught.json",
            troubles,
            _VERSION,
            _read,
            newer=message("teach.newer"),
            damaged="teach.damaged",
        )
        self._phrases: Taught | None = None
        self._is_saved = True

    @property
    def phrases(self) -> Taught:
        """Read when first needed. Every change makes a new mapping."""
        if self._phrases is None:
            self._phrases = self._file.load() or {}
        return self._phrases

    def add(self, phrase: str, takes: Sequence[Frames]) -> bool:
        """A full set replaces the old takes, and fewer replace the oldest. False if not saved."""
        phrases = dict(self._latest())
        phrases[phrase] = (*phrases.get(phrase, ()), *takes)[-max(TAKES, len(takes)) :]
        return self._save(phrases)

    def forget(self, phrase: str) -> bool:
        return self._save({each: takes for each, takes in self._latest().items() if each != phrase})

    def forget_all(self) -> bool:
        """Copies that were set aside as damaged go too."""
        self._phrases = {}
        try:
            for path in self._folder.glob("taught*.json"):
                path.unlink()
        except OSError:
            self._troubles.cannot_write(self._folder)
            return False
        return True

    def _latest(self) -> Taught:
        """Another window, or the teach command, may have added to the file."""
        return (self._file.load() or {}) if self._is_saved else self.phrases

    def _save(self, phrases: Taught) -> bool:
        self._phrases = phrases
        self._is_saved = self._file.save({"phrases": phrases})
        return self._is_saved


def _read(fields: dict[str, Any]) -> Taught:
    phrases = {
        phrase: tuple(tuple(map(tuple, take)) for take in takes)
        for phrase, takes in fields["phrases"].items()
    }
    for phrase, takes in phrases.items():
        if not (phrase.strip() and phrase.isprintable() and takes and all(map(_is_take, takes))):
            raise ValueError(phrase)
    return phrases


def _is_take(take: Frames) -> bool:
    return 0 < len(take) <= LONGEST_TAKE and all(
        len(frame) == FRAME_SIZE and all(abs(value) < _LARGEST for value in frame) for frame in take
    )
