"""Long games through screen readers, each in one window that starts full.

python -m benchmarks.readers [orca] [nvda] [match] [--puzzles N]
It fails unless every reply was heard whole and once, and every turned value was gone.
"""

import argparse
import re
import sys
import tempfile
from pathlib import Path

from reckon_voice import solve
from reckon_voice.store.saved_round import decode
from tests.support.readers.listener import Listener, numbers_in, target_in
from tests.support.readers.nvda import Nvda
from tests.support.readers.orca import Orca

LINE_VIEW = ("--view", "line", "--seed", 1)
ROUNDS = 5


def play_puzzles(name, reader, deal, home, count):
    """The first half are Normal, and the rest Hard."""
    listener = Listener(reader)
    for number in range(1, count + 1):
        listener.play(dealt_puzzle(home), deal)
        if number == count // 2:
            reader.type("level")
        deal = reader.type("reckon hard" if number == count // 2 else "next")
    tally = (f"{kind} {listener.right[kind]} of {n}" for kind, n in listener.asked.items())
    print(f"{name}, {count} puzzles: {', '.join(tally)}.", *listener.faults, sep="\n")
    return not listener.faults


def dealt_puzzle(home):
    return decode((home / "round.json").read_bytes()).puzzle


def orca(folder, count):
    with Orca(folder) as reader:
        deal = reader.launch(folder / "game", *LINE_VIEW)
        return play_puzzles("Orca", reader, deal, folder / "game", count)


def nvda(folder, count):
    # A Windows console is not asked to confirm each write, so neither is this one.
    with Nvda(folder, *LINE_VIEW, env={"PROMPT_TOOLKIT_NO_CPR": "1"}) as reader:
        return play_puzzles("The NVDA model", reader, reader.listen(), folder, count)


def match(folder, _):
    """Each round is played from Orca's words alone, against the clock."""
    flags = ("--television", "--rounds", ROUNDS, "--against", "regular", *LINE_VIEW)
    scored = 0
    with Orca(folder) as reader:
        said = reader.launch(folder / "game", *flags)
        for number in range(1, ROUNDS + 1):
            print("Orca:", said)
            target = target_in(said)
            answer = solve(numbers_in(re.search(r"(\d+, ){5}\d+", said)[0]), target)
            print("Orca:", said := reader.type(f"declare {answer.nearest}"))
            for step in answer.nearest_steps:
                said = reader.type(f"{step.larger}{step.op.value}{step.smaller}")
                print("Orca:", said)
            points = 10 if not answer.away else 7 if answer.away <= 5 else 5 * (answer.away <= 10)
            scored += said.count(f"{points} points") == 1
            if number < ROUNDS:
                said = reader.type("next")
    is_over = bool(re.search("You win|A draw", said))
    print(f"A match under Orca: points heard in {scored} of {ROUNDS} rounds. Ended: {is_over}.")
    return is_over and scored == ROUNDS


def main():
    runs = {run.__name__: run for run in (orca, nvda, match)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="*", default=list(runs))
    parser.add_argument("--puzzles", type=int, default=30)
    args = parser.parse_args()
    passed = []
    for name in args.runs:
        with tempfile.TemporaryDirectory() as folder:
            passed.append(runs[name](Path(folder), args.puzzles))
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main())
