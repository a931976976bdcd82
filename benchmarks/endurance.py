"""Solves 500 puzzles in one real game, with speech, and watches what the game holds on to."""

import tempfile
from pathlib import Path

import psutil

from tests.support.soundcard import SoundCard
from tests.support.table import best_moves
from tests.support.terminal import Terminal

PUZZLES = 500
EVERY = 100


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        SoundCard() as card,
        Terminal(folder, "--seed", 1, env=card.env) as terminal,
    ):
        game = psutil.Process(terminal.child.pid)
        for number in range(1, PUZZLES + 1):
            terminal.see("Peeks 2")
            for move in best_moves(Path(folder)):
                terminal.send("".join(move))
                terminal.read(0.04)
            terminal.see("Solved!")
            if number % EVERY == 0:
                terminal.read(1)
                family = [game, *game.children()]
                print(
                    f"After {number}: {sum(p.memory_info().rss for p in family) / 1e6:.1f} MB, "
                    f"{sum(p.num_threads() for p in family)} threads, "
                    f"{sum(p.num_fds() for p in family)} file descriptors.",
                    flush=True,
                )
            terminal.send("n")


if __name__ == "__main__":
    main()
