"""The command line. Scripts depend on these names, so they may be added to but never changed."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from reckon_voice.cli.usage import Parser, UsageError, Version, tile_list, whole
from reckon_voice.game.levels import COUNTDOWN, LARGE_CARDS, LEVELS, RECKON, Level, find_level
from reckon_voice.game.match import CLOCK_SECONDS, ROUNDS
from reckon_voice.game.puzzle import TARGETS
from reckon_voice.language.catalogue import words
from reckon_voice.message import message

__all__ = ["UsageError", "build_parser", "chosen_level", "parse_arguments"]

_SEEDS = range(2**63)
_COUNTS = range(1, 10**9)


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    is_bare = not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version"))
    argv = ["play", *argv] if is_bare else argv
    return build_parser(only_play=argv[0] == "play").parse_args(_join_tiles(argv))


def chosen_level(args: argparse.Namespace) -> Level:
    needs_countdown = args.large is not None or args.level == "tricky"
    game = args.game or (COUNTDOWN if needs_countdown else RECKON)
    if game == RECKON and needs_countdown:
        option = "--level tricky" if args.large is None else "--large"
        raise UsageError(message("cli.countdown_only", option=option))
    return find_level(game, args.level or "normal")


def build_parser(only_play: bool = False) -> argparse.ArgumentParser:
    parser = Parser(
        prog="reckon-voice", description=words("options.about"), epilog=words("options.epilog")
    )
    parser.add_argument("--version", action=Version, nargs=0, help=words("options.version"))
    commands = parser.add_subparsers(metavar=words("options.a_command"), required=True)

    def command(name: str, run: str, does: str) -> argparse.ArgumentParser:
        subparser: argparse.ArgumentParser = commands.add_parser(name, help=does, description=does)
        subparser.set_defaults(run=run)
        return subparser

    _add_play_options(command("play", "play:play", words("options.play")))
    if only_play:  # a launch need not wait for the other commands' help
        return parser

    solve = command("solve", "puzzles:solve_command", words("options.solve"))
    _add_tiles(solve)
    _add_target(solve, required=True)
    _add_json(solve)

    deal = command("deal", "puzzles:deal_command", words("options.deal"))
    _add_deal_options(deal)
    _add_number(deal, "--count", _COUNTS, words("options.count"), default=1)
    _add_json(deal)

    records = command("records", "records:records_command", words("options.records"))
    add_player(records)
    forms = records.add_mutually_exclusive_group()
    _add_json(forms)
    forms.add_argument("--csv", action="store_true", help=words("options.csv"))

    coach = command("coach", "puzzles:coach_command", words("options.coach"))
    coach.add_argument("terms", nargs="*", metavar=words("options.a_term"))

    hear = command("hear", "recognition:hear_command", words("options.hear"))
    _add_tiles(hear)
    _add_json(hear)
    add_player(hear)
    hear.add_argument("files", nargs="+", metavar=words("options.a_recording"))

    teach = command("teach", "teach:teach_command", words("teach.option"))
    teach.add_argument("--word", metavar=words("teach.a_word"), help=words("teach.option-word"))
    teach.add_argument("--forget", action="store_true", help=words("teach.option-forget"))
    add_player(teach)
    teach.add_argument("files", nargs="*", metavar=words("options.a_recording"))

    model = command("model", "recognition:install_command", words("options.model"))
    model.add_argument("action", choices=["install"], help=words("options.install"))
    model.add_argument("--from", dest="source", type=Path, metavar=words("options.a_source"))
    _add_speech(model)

    doctor = command("doctor", "doctor:doctor", words("options.doctor"))
    _add_speech(doctor)
    a_file, does = words("options.a_file"), words("options.report")
    doctor.add_argument("--report", nargs="?", const="", metavar=a_file, help=does)
    return parser


def _add_play_options(parser: argparse.ArgumentParser) -> None:
    source = _add_deal_options(parser)
    source.add_argument("--resume", action="store_true", help=words("options.resume"))
    _add_tiles(source, required=False)
    _add_target(parser, required=False)
    _add_television_options(parser)
    add_player(parser)
    _add_choice(parser, "--view", ["board", "line"], words("options.view"))
    _add_speech(parser)
    _add_choice(parser, "--timing", ["standard", "slow", "self-paced"], words("options.timing"))
    toggle = argparse.BooleanOptionalAction
    parser.add_argument("--voice", action=toggle, help=words("options.voice"))
    parser.add_argument("--scan", action=toggle, help=words("options.scan"))
    parser.add_argument("--download-model", action="store_true", help=words("options.download"))


def _add_television_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--television", action="store_true", help=words("options.television"))
    parser.add_argument(
        "--clock", type=_clock, metavar=words("options.a_clock"), help=words("options.clock")
    )
    parser.add_argument("--rounds", type=int, choices=ROUNDS, help=words("options.rounds"))
    parser.add_argument("--against", metavar=words("options.a_name"), help=words("options.against"))


def _clock(given: str) -> int:
    """Off is 0, since None means that the option was not given."""
    try:
        return 0 if given.strip().lower() == "off" else whole(CLOCK_SECONDS)(given)
    except argparse.ArgumentTypeError:
        raise argparse.ArgumentTypeError(
            words("match.bad-clock", least=CLOCK_SECONDS[0], most=CLOCK_SECONDS[-1])
        ) from None


def _add_deal_options(parser: argparse.ArgumentParser) -> Any:
    """Returns the group of options that each choose the puzzle."""
    names = list(dict.fromkeys(level.name for level in reversed(LEVELS)))[::-1]
    _add_choice(parser, "--game", [RECKON, COUNTDOWN], words("options.game"))
    _add_choice(parser, "--level", names, words("options.level"))
    _add_number(parser, "--large", range(len(LARGE_CARDS) + 1), words("options.large"))
    source = parser.add_mutually_exclusive_group()
    _add_number(source, "--seed", _SEEDS, words("options.seed"))
    source.add_argument("--daily", action="store_true", help=words("options.daily"))
    return source


def _add_tiles(parser: Any, required: bool = True) -> None:
    example, does = "25,50,75,100,3,6", words("options.tiles")
    parser.add_argument("--tiles", type=tile_list, required=required, metavar=example, help=does)


def _add_target(parser: argparse.ArgumentParser, required: bool) -> None:
    _add_number(parser, "--target", TARGETS, words("options.target"), required=required)


def _add_json(parser: Any) -> None:
    parser.add_argument("--json", action="store_true", help=words("options.json"))


def add_player(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--player", metavar=words("options.a_name"), help=words("options.player"))


def _add_speech(parser: argparse.ArgumentParser) -> None:
    _add_choice(parser, "--speech", ["builtin", "screen-reader", "off"], words("options.speech"))


def _add_choice(parser: Any, flag: str, choices: list[str], does: str) -> None:
    parser.add_argument(flag, type=str.lower, choices=choices, help=does)


def _add_number(parser: Any, flag: str, allowed: range, does: str, **options: Any) -> None:
    name = words("options.a_number")
    parser.add_argument(flag, type=whole(allowed), metavar=name, help=does, **options)


def _join_tiles(argv: Sequence[str]) -> list[str]:
    """Make one argument of `--tiles 6 7 8`. With `nargs`, it would swallow `hear`'s files."""
    joined: list[str] = []
    for argument in argv:
        follows_tiles = joined[-2:-1] == ["--tiles"] or "".join(joined[-1:]).startswith("--tiles=")
        is_file = argv[0] == "hear" and argument.isdigit() and Path(argument[:200]).exists()
        if follows_tiles and re.fullmatch(r"[\d, ]+", argument) and not is_file:
            joined[-1] += f" {argument}"
        else:
            joined.append(argument)
    return joined
