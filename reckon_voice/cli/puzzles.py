"""The `solve`, `deal` and `coach` commands."""

import json
from argparse import Namespace
from datetime import date

from reckon_voice.cli.arguments import UsageError, chosen_level
from reckon_voice.game.dealer import daily_seed, deal, next_seed
from reckon_voice.game.levels import DEFAULT_LARGE
from reckon_voice.game.nearest import solve
from reckon_voice.language.catalogue import text, words
from reckon_voice.language.en.major_system import digits_of, picture
from reckon_voice.message import message
from reckon_voice.session.play.coach import LESSON
from reckon_voice.session.state.round_manager import random_seed


def solve_command(args: Namespace) -> int:
    answer = solve(args.tiles, args.target)
    steps = [str(step) for step in answer.steps]
    nearest_steps = [str(step) for step in answer.nearest_steps]
    if args.json:
        fields = {
            "fewest": answer.fewest,
            "ways": answer.ways,
            "hint": steps[0] if steps else None,
            "steps": steps,
            "nearest": answer.nearest,
            "away": answer.away,
            "nearest_steps": nearest_steps,
        }
        print(json.dumps(fields))
        return 0
    if answer.away:
        heading = words(
            "puzzles.nearest", target=args.target, nearest=answer.nearest, away=answer.away
        )
    elif steps:
        ways = message("puzzles.ways", count=answer.ways)
        heading = words("puzzles.fewest", count=answer.fewest, ways=ways)
    else:
        heading = words("puzzles.already_a_tile", target=args.target)
    print(heading, *nearest_steps, sep="\n")
    return 0


def deal_command(args: Namespace) -> int:
    level = chosen_level(args)
    seed = daily_seed(date.today()) if args.daily else args.seed
    seed = random_seed() if seed is None else seed
    for _ in range(args.count):
        puzzle = deal(level, seed, DEFAULT_LARGE if args.large is None else args.large)
        tiles, target, fewest = puzzle.tiles, puzzle.target, puzzle.fewest
        if args.json:
            print(json.dumps({"tiles": tiles, "target": target, "fewest": fewest}))
        else:
            print(words("puzzles.deal", target=target, tiles=tiles, count=fewest, seed=seed))
        seed = next_seed(seed)
    return 0


def coach_command(args: Namespace) -> int:
    lines = []
    for term in args.terms:
        answer = picture(term) if term.isascii() and term.isdigit() else digits_of(term)
        if answer is None:
            raise UsageError(words("puzzles.unknown_term", term=term))
        lines.append(words("puzzles.looked_up", term=term, answer=answer))
    print(*(lines or map(text, LESSON)), sep="\n")
    return 0
