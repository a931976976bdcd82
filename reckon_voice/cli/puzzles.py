"""The `solve`, `deal` and `coach` commands."""

import json
from argparse import Namespace
from datetime import date

from reckon_voice.cli.arguments import UsageError, chosen_level
from reckon_voice.game.dealer import daily_seed, deal, next_seed
from reckon_voice.game.levels import DEFAULT_LARGE
from reckon_voice.game.solver import solve
from reckon_voice.language.en.major_system import LESSON, digits_of, picture
from reckon_voice.language.phrases import count
from reckon_voice.session.round_manager import random_seed


def solve_command(args: Namespace) -> int:
    fewest, ways, found = solve(args.tiles, args.target)
    steps = [str(step) for step in found]
    if args.json:
        hint = steps[0] if steps else None
        print(json.dumps({"fewest": fewest, "ways": ways, "hint": hint, "steps": steps}))
    elif fewest is None:
        print(f"Those tiles cannot make {args.target}.")
    elif fewest == 0:
        print(f"{args.target} is already one of the tiles.")
    else:
        print(f"Fewest: {count(fewest, 'step')}, starting {count(ways, 'way')}.", *steps, sep="\n")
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
            print(
                f"Make {target} from {', '.join(map(str, tiles))} in {fewest} steps. Seed {seed}."
            )
        seed = next_seed(seed)
    return 0


def coach_command(args: Namespace) -> int:
    lines = []
    for term in args.terms:
        answer = picture(term) if term.isascii() and term.isdigit() else digits_of(term)
        if answer is None:
            raise UsageError(f"{term} is neither a whole number nor one of the coach's words.")
        lines.append(f"{term}, {answer}")
    print(*(lines or LESSON), sep="\n")
    return 0
