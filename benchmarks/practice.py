"""Where simulated players settle in automatic practice: python -m benchmarks.practice"""

import statistics
import tempfile
from pathlib import Path

from tests.support.learners import SKILLS, Learner, practise
from tests.support.table import Table

SETTLING, COUNTED = 30, 300


def main():
    for name, skill in SKILLS.items():
        with tempfile.TemporaryDirectory() as folder:
            table = Table(Path(folder))
            table.type("keys")
            results = practise(table, Learner(skill, seed=1), SETTLING + COUNTED)[SETTLING:]
        stages, solved = zip(*results, strict=True)
        print(
            f"{name}: {statistics.mean(solved):.0%} of {COUNTED} solved, "
            f"median stage {statistics.median(stages):g}, from {min(stages)} to {max(stages)}"
        )


if __name__ == "__main__":
    main()
