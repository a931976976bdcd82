"""Reckon Voice. The names in `__all__` are its public API, described in docs/api.md."""

from reckon_voice.game.dealer import deal
from reckon_voice.game.levels import LEVELS, find_level
from reckon_voice.game.nearest import solve
from reckon_voice.public_records import Records

__all__ = ["LEVELS", "Records", "deal", "find_level", "solve"]
