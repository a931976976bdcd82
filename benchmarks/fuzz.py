"""The walker's long run, then the parsers'. A broken rule or a crash ends it with a traceback."""

import argparse
import faulthandler
import tempfile
import time
from contextlib import contextmanager
from itertools import cycle, product
from pathlib import Path

from tests.support.fuzz import parser_cases
from tests.walker.screens import SCREENS
from tests.walker.twins import play_twins
from tests.walker.walk import visit, wander, wander_in_matches
from tests.walker.ways import WAYS

BATCH = 500
HANG_SECONDS = 300
TWIN_SCRIPT = "? " * 20 + "<relaunch>" + " ?" * 5


@contextmanager
def new_home(hang_seconds=HANG_SECONDS):
    faulthandler.dump_traceback_later(hang_seconds, exit=True)
    with tempfile.TemporaryDirectory() as home:
        yield Path(home)


def walk(choices: int, first_seed: int) -> None:
    for screen, way in product(SCREENS, WAYS.values()):
        with new_home() as home:
            visit(home, way, SCREENS[screen], screen, size=(80, 24))
    print(f"{len(SCREENS)} screens in {len(WAYS)} ways of playing: no new fault.")

    steps = watched = compared = in_matches = stood_still = 0
    seeds = range(first_seed, first_seed + choices // BATCH)
    for seed, name, timing in zip(seeds, cycle(WAYS), cycle(["standard", "self-paced"])):
        print(f"Seed {seed}, by {name}", flush=True)
        with new_home() as home:
            walks = wander(home, WAYS[name], seed, BATCH)
            compared += play_twins(home, WAYS[name], TWIN_SCRIPT, seed, timing=timing)
        with new_home() as home:
            matches = wander_in_matches(home, WAYS[name], seed, BATCH)
        in_matches += sum(len(each.steps) for each in matches)
        stood_still += sum(each.fairness.stood_still for each in matches)
        steps += sum(len(each.steps) for each in walks)
        watched += sum(each.leaks.watched for each in walks if each.leaks)
    print(
        f"{steps:,} random steps, {watched:,} of them watched for a hidden value, "
        f"and {compared:,} in twin rounds: no new fault."
    )
    print(f"{in_matches:,} in timed matches, {stood_still:,} with the clock still: no new fault.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--choices", type=int, default=50_000, help="for the walker")
    parser.add_argument("--minutes", type=float, default=10, help="for the parsers")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    walk(args.choices, args.seed)

    cases, slowest, last = 0, 0.0, time.process_time()
    end = time.monotonic() + args.minutes * 60
    with new_home(args.minutes * 60 + HANG_SECONDS) as home:
        for _ in parser_cases(home, args.seed):
            cases += 1
            slowest, last = max(slowest, time.process_time() - last), time.process_time()
            if time.monotonic() > end:
                break
    print(f"{cases:,} cases for each parser: no fault. The slowest took {slowest * 1000:.0f} ms.")


if __name__ == "__main__":
    main()
