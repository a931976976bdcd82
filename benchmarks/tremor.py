"""A simulated tremor plays 100 seeded puzzles, with and without the answer for unsteady hands."""

import tempfile
from pathlib import Path

from tests.support.tremor import play_with_a_tremor

for name, is_protected in (("Unsteady hands", True), ("Default settings", False)):
    with tempfile.TemporaryDirectory() as folder:
        played = play_with_a_tremor(Path(folder), range(100), is_protected)
    print(
        f"{name}: {played.solved} solved, {played.puzzles_lost} left unsolved, "
        f"{played.peeks_lost} peeks spent unasked.",
        f"{played.slips} slips in {played.presses} presses.",
    )
