"""The long runs of random input. Any crash or leaked value ends it with a traceback."""

import argparse
import faulthandler
import tempfile
import time
from pathlib import Path

from tests.support.fuzz import parser_cases, play_at_random

BATCH = 1000
HANG_SECONDS = 300


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=100_000, help="keys and lines")
    parser.add_argument("--minutes", type=float, default=10, help="for the parsers")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    watched = 0
    for batch in range(args.inputs // BATCH):
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        with tempfile.TemporaryDirectory() as home:
            print(f"Batch with seed {args.seed + batch}", flush=True)
            watched += play_at_random(Path(home), args.seed + batch, BATCH)
    print(f"{args.inputs:,} keys and lines, {watched:,} of them with a value hidden: no fault.")

    faulthandler.dump_traceback_later(args.minutes * 60 + HANG_SECONDS, exit=True)
    cases, slowest, last = 0, 0.0, time.process_time()
    end = time.monotonic() + args.minutes * 60
    with tempfile.TemporaryDirectory() as home:
        for _ in parser_cases(Path(home), args.seed):
            cases += 1
            slowest, last = max(slowest, time.process_time() - last), time.process_time()
            if time.monotonic() > end:
                break
    print(f"{cases:,} cases for each parser: no fault. The slowest took {slowest * 1000:.0f} ms.")


if __name__ == "__main__":
    main()
