"""One switch, with real speech, the real scan timer and default settings.

The player presses 0.4 s after an offer's name has been said, and takes a shortest solution.
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from tests.support.players import SwitchPlayer
from tests.support.soundcard import SoundCard
from tests.support.terminal import Terminal

REACTION_SECONDS = 0.4
_PAUSE_SECONDS = 0.3  # longer than any pause inside a label


def timed(card, seed, task):
    """Seconds from the end of the deal to the task's answer."""
    with tempfile.TemporaryDirectory() as folder, card.record() as speakers:
        home = Path(folder)
        (home / "settings.toml").write_text("scanning = true", encoding="utf-8")

        def listen():
            speakers.wait_for_quiet(_PAUSE_SECONDS)
            time.sleep(REACTION_SECONDS - _PAUSE_SECONDS)

        with Terminal(home, "--seed", seed, env=card.env) as terminal:
            terminal.see("Target")
            speakers.wait_for_sound()
            speakers.wait_for_quiet(0.6)
            # That quiet came after the first offer's name, which is part of the wait.
            start = time.monotonic() - 1.2
            task(SwitchPlayer(terminal, home, listen))
            return time.monotonic() - start


def quit_game(player):
    player.action("Pause", "Paused")
    player.choose("Quit", "Goodbye")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=5)
    seeds = range(1, parser.parse_args().puzzles + 1)
    with SoundCard() as card:
        solves = [timed(card, seed, SwitchPlayer.solve) for seed in seeds]
        print(
            f"Normal solve: median {statistics.median(solves):.0f} s, slowest {max(solves):.0f} s"
        )
        print(f"Hint: {timed(card, 1, lambda p: p.action('Hint', 'You can finish')):.0f} s")
        print(f"Quit: {timed(card, 1, quit_game):.0f} s")


if __name__ == "__main__":
    main()
