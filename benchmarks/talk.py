"""How long the built-in voice talks, on a walk through the screens in each way of playing."""

import statistics
import sys
import tempfile
from pathlib import Path

from tests.support.talk import LIMIT_SECONDS, WAYS, timed_replies

STEPS = 1000


def main() -> int:
    too_long = []
    for seed, way in enumerate(WAYS, 100):
        with tempfile.TemporaryDirectory() as home:
            replies = timed_replies(Path(home), way, STEPS, seed)
        seconds = [said.seconds for said in replies if not said.asked_for]
        print(
            f"{way}: {len(seconds)} replies on {len({said.screen for said in replies})} screens, "
            f"median {statistics.median(seconds):.1f} s, longest {max(seconds):.1f} s "
            f"(target at most {LIMIT_SECONDS})"
        )
        too_long += [s for s in replies if s.seconds > LIMIT_SECONDS and not s.asked_for]
    for said in sorted(too_long, key=lambda said: -said.seconds):
        print(f"{said.seconds:.1f} s, {said.screen}: {said.speech}")
    return int(bool(too_long))


if __name__ == "__main__":
    sys.exit(main())
