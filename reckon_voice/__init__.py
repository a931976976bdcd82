"""Reckon Voice. The names in `__all__` are its public API, described in docs/api.md."""

from importlib import import_module

__all__ = ["LEVELS", "Records", "deal", "explain", "find_level", "solve"]

# Each name is loaded on first use. The command imports this file before it can answer
# Control C, so nothing slow may be imported here, not even `typing`.
TYPE_CHECKING = False
_MODULES = {
    "LEVELS": "game.levels",
    "Records": "public_records",
    "deal": "game.dealer",
    "explain": "public_explain",
    "find_level": "game.levels",
    "solve": "game.nearest",
}

if TYPE_CHECKING:
    from reckon_voice.game.dealer import deal
    from reckon_voice.game.levels import LEVELS, find_level
    from reckon_voice.game.nearest import solve
    from reckon_voice.public_explain import explain
    from reckon_voice.public_records import Records
else:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted([*globals(), *__all__])
