"""Reading an option's value, and refusing a bad one in one line from the catalogue."""

import argparse
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, NoReturn

from reckon_voice.game.puzzle import FEWEST_TILES, TILE_VALUES
from reckon_voice.game.solver import MOST_TILES
from reckon_voice.language import Language
from reckon_voice.message import FaultError, message

# What argparse itself can say here, by its own gettext keys.
_ARGPARSE_WORDS = {
    "usage: ": "options.usage",
    "options": "options.options",
    "positional arguments": "options.positional",
    "show this help message and exit": "options.help",
    "argument %(argument_name)s: %(message)s": "options.about_argument",
    "unrecognized arguments: %s": "options.unknown",
    "the following arguments are required: %s": "options.required",
    "invalid choice: %(value)r (choose from %(choices)s)": "options.bad_choice",
    "expected one argument": "options.needs_value",
    "ignored explicit argument %r": "options.takes_no_value",
    "not allowed with argument %s": "options.clash",
}


class UsageError(FaultError):
    """Bad arguments."""


@contextmanager
def as_usage_error() -> Iterator[None]:
    try:
        yield
    except FaultError as error:
        raise UsageError(error.message) from error


def whole(allowed: range) -> Callable[[str], int]:
    def read(given: str) -> int:
        digits = re.sub(r",(?=\d{3}\b)", "", given.strip())
        if not re.fullmatch(r"\d{1,19}", digits) or int(digits) not in allowed:
            raise UsageError(message("cli.whole_number", least=allowed[0], most=allowed[-1]))
        return int(digits)

    return read


def tile_list(given: str) -> tuple[int, ...]:
    parts = re.split(r"\s*,\s*|\s+", given.strip(", "))
    tiles = tuple(int(part) if re.fullmatch(r"\d{1,9}", part) else 0 for part in parts)
    if not all(tile in TILE_VALUES for tile in tiles):
        raise UsageError(message("cli.tile_values", most=TILE_VALUES[-1]))
    if not FEWEST_TILES <= len(tiles) <= MOST_TILES:
        raise UsageError(
            message("cli.tile_count", least=FEWEST_TILES, most=MOST_TILES, given=len(tiles))
        )
    return tiles


class FlagParser(argparse.ArgumentParser):
    def __init__(self, language: Language, **options: Any) -> None:
        self.words, self._language = language.words, language
        vars(argparse)["_"] = self._argparse_words
        # An abbreviation that works today could clash with tomorrow's option.
        super().__init__(allow_abbrev=False, **options)

    def add(
        self, flag: str, does: str = "", value: str = "", group: Any = None, **options: Any
    ) -> None:
        """`does` and `value` are ids in the catalogue, for its help and the name of its value."""
        if value:
            options["metavar"] = self.words(value)
        if read := options.get("type"):
            options["type"] = self._worded(read)
        (group or self).add_argument(flag, help=self.words(does) if does else None, **options)

    def error(self, problem: str) -> NoReturn:
        raise UsageError(message("cli.see_help", problem=problem, command=self.prog))

    def _worded(self, read: Callable[[str], object]) -> Callable[[str], object]:
        @wraps(read, updated=())  # argparse names the type in its own refusal
        def worded(given: str) -> object:
            try:
                return read(given)
            except UsageError as error:
                raise argparse.ArgumentTypeError(self._language.text(error.message)) from None

        return worded

    def _argparse_words(self, key: str) -> str:
        return self.words(_ARGPARSE_WORDS[key]) if key in _ARGPARSE_WORDS else key


class Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version  # slow to import

        print(parser.prog, version("reckon-voice"))
        parser.exit()
