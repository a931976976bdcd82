"""The command line. Scripts depend on these names, so they may be added to but never changed."""

import argparse
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from reckon_voice.game.levels import COUNTDOWN, LARGE_CARDS, LEVELS, RECKON, Level, find_level
from reckon_voice.game.puzzle import TARGETS, check_numbers

_SEEDS = range(2**63)
_COUNTS = range(1, 10**9)


class UsageError(Exception):
    """Bad arguments. The text is one plain line."""


@contextmanager
def as_usage_error() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise UsageError(error) from error


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    is_bare = not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version"))
    return build_parser().parse_args(["play", *argv] if is_bare else argv)


def chosen_level(args: argparse.Namespace) -> Level:
    needs_countdown = args.large is not None or args.level == "tricky"
    game = args.game or (COUNTDOWN if needs_countdown else RECKON)
    if game == RECKON and args.large is not None:
        raise UsageError("--large is for Countdown only.")
    with as_usage_error():
        return find_level(game, args.level or "normal")


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="reckon-voice",
        description="A mental-arithmetic puzzle that can be played without eyes or without hands.",
        epilog="With no command it plays. See reckon-voice play --help for the options.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)

    def command(name: str, run: str, does: str) -> argparse.ArgumentParser:
        subparser: argparse.ArgumentParser = commands.add_parser(name, help=does, description=does)
        subparser.set_defaults(run=run)
        return subparser

    _add_play_options(command("play", "play:play", "play the game"))

    solve = command("solve", "puzzles:solve_command", "print a shortest solution")
    _add_tiles(solve)
    _add_target(solve, required=True)
    _add_json(solve)

    deal = command("deal", "puzzles:deal_command", "print puzzles")
    _add_deal_options(deal)
    deal.add_argument("--count", type=_whole(_COUNTS), default=1, metavar="N", help="how many")
    _add_json(deal)

    records = command("records", "records:records_command", "print your records")
    add_player(records)
    forms = records.add_mutually_exclusive_group()
    _add_json(forms)
    forms.add_argument("--csv", action="store_true", help="print every puzzle, as CSV")

    coach = command("coach", "puzzles:coach_command", "look up picture words, or print the lesson")
    coach.add_argument("terms", nargs="*", metavar="NUMBER_OR_WORD")

    hear = command("hear", "recognition:hear_command", "print the command in each recording")
    _add_tiles(hear)
    _add_json(hear)
    add_player(hear)
    hear.add_argument("files", nargs="+", metavar="FILE.wav")

    model = command(
        "model", "recognition:install_command", "install the speech model for voice control"
    )
    model.add_argument("action", choices=["install"], help="download it, or copy it with --from")
    model.add_argument("--from", dest="source", type=Path, metavar="ZIP_OR_FOLDER")
    _add_speech(model)

    _add_speech(command("doctor", "doctor:doctor", "check this computer, and say what to mend"))
    return parser


def _add_play_options(parser: argparse.ArgumentParser) -> None:
    source = _add_deal_options(parser)
    source.add_argument("--resume", action="store_true", help="go on with the saved puzzle")
    _add_tiles(source, required=False)
    _add_target(parser, required=False)
    add_player(parser)
    parser.add_argument("--view", type=str.lower, choices=["board", "line"])
    _add_speech(parser)
    parser.add_argument("--timing", type=str.lower, choices=["standard", "slow", "self-paced"])
    toggle = argparse.BooleanOptionalAction
    parser.add_argument("--voice", action=toggle, help="take spoken commands")
    parser.add_argument("--scan", action=toggle, help="move the cursor by itself, for one switch")
    parser.add_argument(
        "--download-model",
        action="store_true",
        help="agree now to download the speech model, if voice control needs it",
    )


def _add_deal_options(parser: argparse.ArgumentParser) -> Any:
    """Returns the group of options that each choose the puzzle."""
    names = list(dict.fromkeys(level.name for level in reversed(LEVELS)))[::-1]
    parser.add_argument("--game", type=str.lower, choices=[RECKON, COUNTDOWN])
    parser.add_argument("--level", type=str.lower, choices=names)
    large = _whole(range(len(LARGE_CARDS) + 1))
    parser.add_argument("--large", type=large, metavar="0-4", help="large cards, in Countdown")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--seed", type=_whole(_SEEDS), metavar="N", help="the same deal every time")
    source.add_argument("--daily", action="store_true", help="today's puzzle")
    return source


def _add_tiles(parser: Any, required: bool = True) -> None:
    parser.add_argument("--tiles", type=_tiles, required=required, metavar="25,50,75,100,3,6")


def _add_target(parser: argparse.ArgumentParser, required: bool) -> None:
    parser.add_argument("--target", type=_whole(TARGETS), required=required, metavar="N")


def _add_json(parser: Any) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object on each line")


def add_player(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--player", metavar="NAME", help="who is playing; a new name adds a player")


def _add_speech(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--speech", type=str.lower, choices=["builtin", "screen-reader", "off"])


def _whole(allowed: range) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = re.sub(r",(?=[0-9]{3}\b)", "", text.strip())
        if not re.fullmatch("[0-9]{1,19}", digits) or int(digits) not in allowed:
            raise argparse.ArgumentTypeError(
                f"give a whole number from {allowed[0]} to {allowed[-1]:,}"
            )
        return int(digits)

    return read


def _tiles(text: str) -> tuple[int, ...]:
    parts = re.split(r"\s*,\s*|\s+", text.strip(", "))
    tiles = tuple(int(part) if re.fullmatch("[0-9]{1,9}", part) else 0 for part in parts)
    try:
        check_numbers(tiles)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{error} Separate them with commas") from error
    return tiles


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today could clash with tomorrow's option.
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}. See {self.prog} --help.")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version  # slow to import

        print(parser.prog, version("reckon-voice"))
        parser.exit()
