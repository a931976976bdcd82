"""Reading an option's value, and refusing a bad one in one line from the catalogue."""

import argparse
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from reckon_voice.game.puzzle import FEWEST_TILES, TILE_VALUES
from reckon_voice.game.solver import MOST_TILES
from reckon_voice.language.catalogue import text, words
from reckon_voice.message import FaultError, Message, message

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


class UsageError(Exception):
    """Bad arguments. The text is one plain line."""

    def __init__(self, what: Message | str) -> None:
        super().__init__(text(what))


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
            raise argparse.ArgumentTypeError(
                words("cli.whole_number", least=allowed[0], most=allowed[-1])
            )
        return int(digits)

    return read


def tile_list(given: str) -> tuple[int, ...]:
    parts = re.split(r"\s*,\s*|\s+", given.strip(", "))
    tiles = tuple(int(part) if re.fullmatch(r"\d{1,9}", part) else 0 for part in parts)
    if not all(tile in TILE_VALUES for tile in tiles):
        raise argparse.ArgumentTypeError(words("cli.tile_values", most=TILE_VALUES[-1]))
    if not FEWEST_TILES <= len(tiles) <= MOST_TILES:
        raise argparse.ArgumentTypeError(
            words("cli.tile_count", least=FEWEST_TILES, most=MOST_TILES, given=len(tiles))
        )
    return tiles


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        vars(argparse)["_"] = _argparse_words
        # An abbreviation that works today could clash with tomorrow's option.
        super().__init__(allow_abbrev=False, **options)

    def error(self, problem: str) -> NoReturn:
        raise UsageError(message("cli.see_help", problem=problem, command=self.prog))


class Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version  # slow to import

        print(parser.prog, version("reckon-voice"))
        parser.exit()


def _argparse_words(key: str) -> str:
    return words(_ARGPARSE_WORDS[key]) if key in _ARGPARSE_WORDS else key
