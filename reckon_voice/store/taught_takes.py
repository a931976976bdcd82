"""What a player has taught the game of their voice: a few takes of each phrase, as features."""

from collections.abc import Mapping, Sequence
from typing import Any

from reckon_voice.protocol.takes import FRAME_SIZE, LONGEST_TAKE, TAKES, Frames
from reckon_voice.store.encoding import require
from reckon_voice.store.json_file import JsonFile

Taught = Mapping[str, tuple[Frames, ...]]

_LARGEST = 200


class TaughtTakes(JsonFile[Taught]):
    name, newer, damaged = "taught.json", "teach.newer", "teach.damaged"
    _phrases: Taught | None = None
    _is_saved = True

    def decode(self, fields: dict[str, Any]) -> Taught:
        phrases = {
            phrase: tuple(tuple(map(tuple, take)) for take in takes)
            for phrase, takes in fields["phrases"].items()
        }
        for phrase, takes in phrases.items():
            require(phrase.strip() and phrase.isprintable() and takes and all(map(_is_take, takes)))
        return phrases

    @property
    def phrases(self) -> Taught:
        """Read when first needed. Every change makes a new mapping."""
        if self._phrases is None:
            self._phrases = self.load() or {}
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
            for path in self.path.parent.glob("taught*.json"):
                path.unlink()
        except OSError:
            self.troubles.cannot_write(self.path.parent)
            return False
        return True

    def _latest(self) -> Taught:
        """Another window, or the teach command, may have added to the file."""
        return (self.load() or {}) if self._is_saved else self.phrases

    def _save(self, phrases: Taught) -> bool:
        self._phrases = phrases
        self._is_saved = self.write({"phrases": phrases})
        return self._is_saved


def _is_take(take: Frames) -> bool:
    return 0 < len(take) <= LONGEST_TAKE and all(
        len(frame) == FRAME_SIZE and all(abs(value) < _LARGEST for value in frame) for frame in take
    )
