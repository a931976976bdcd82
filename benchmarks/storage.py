"""Kills games at random, zeroes each page of the records in turn, and exports a million puzzles.

python -m benchmarks.storage kills|matches|damage|export [COUNT]
"""

import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import count
from pathlib import Path

import filelock  # noqa: F401  (loaded before forking, so that no kill is spent on an import)

from reckon_voice import Records, find_level
from tests.support.match_kills import play_under_kills
from tests.support.stored import Window, fill_quickly, told

EASY = find_level("countdown", "easy")
PAGE = 4096


def kills(home: Path, times: int = 1000) -> bool:
    """Each game solves puzzles as fast as it can, and says so on a pipe, until it is killed."""
    chance, acknowledged, solve_seconds = random.Random(1), [], 0.0
    for number in range(times):
        reading, writing = os.pipe()
        if (game := os.fork()) == 0:
            try:
                _play(home, number * 1000, writing)
            finally:
                os._exit(1)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            assert pipe.readline() == "ready\n"
            # Half are killed in their first solve, as they recover, and half in their second.
            if number % 2 == 0:
                began = time.perf_counter()
                acknowledged.append(int(pipe.readline()))
                solve_seconds = time.perf_counter() - began
            time.sleep(chance.uniform(0, solve_seconds))
            os.kill(game, signal.SIGKILL)
            assert os.WIFSIGNALED(os.waitpid(game, 0)[1]), "a game stopped by itself"
            acknowledged += map(int, pipe)
    records = Records(home)
    solves = Counter(row.seed for row in records.history() if row.solved)
    lost = sum(seed not in solves for seed in acknowledged)
    doubled = sum(n > 1 for n in solves.values())
    damaged = len(list(home.glob("*damaged*"))) + len(records.troubles.take())
    print(
        f"{times} kills. Of {len(acknowledged)} acknowledged solves, {lost} lost and "
        f"{doubled} recorded twice. {damaged} files damaged."
    )
    return not (lost or doubled or damaged)


def _play(home: Path, first_seed: int, pipe: int) -> None:
    os.write(pipe, b"ready\n")
    window, seeds = Window(home), count(first_seed)
    while not told(window.records):
        is_resumed = window.rounds.suspended() is not None
        (window.resume() if is_resumed else window.begin(next(seeds), EASY)).solve()
        os.write(pipe, b"%d\n" % window.rounds.previous.puzzle.seed)


def matches(home: Path, count: int = 300) -> bool:
    found = play_under_kills(home, count)
    print(
        f"{found.matches} matches in two windows, with {found.kills} kills. Of {found.told} rounds "
        f"whose points were told, {found.lost} lost or changed and {found.doubled} counted twice. "
        f"{found.damaged} files damaged."
    )
    return not (found.lost or found.doubled or found.damaged)


def damage(home: Path, puzzles: int = 5000) -> bool:
    healthy = fill_quickly(home, puzzles).read_bytes()

    def share_kept(damaged: bytes) -> float:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "records.sqlite3").write_bytes(damaged)
            return len(Records(folder).history()) / puzzles

    zeroed = [
        share_kept(healthy[:start] + bytes(PAGE) + healthy[start + PAGE :])
        for start in range(0, len(healthy), PAGE)
    ]
    cut = share_kept(healthy[:-PAGE])
    print(
        f"{puzzles} puzzles. With each of {len(zeroed)} pages zeroed in turn, at least "
        f"{min(zeroed):.1%} came back. With the last 4 KB cut, {cut:.1%}. Target: 95%."
    )
    return min(*zeroed, cut) >= 0.95


def export(home: Path, puzzles: int = 1_000_000) -> bool:
    fill_quickly(home, puzzles)
    command = [sys.executable, "-m", "reckon_voice", "records", "--csv"]
    environment = {**os.environ, "RECKON_VOICE_HOME": str(home)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as child:
        assert child.stdout
        lines = sum(1 for _ in child.stdout)
        usage = os.wait4(child.pid, 0)[2]
    megabytes = usage.ru_maxrss / 1000  # Linux counts in kilobytes
    print(
        f"{lines - 1} puzzles exported in {megabytes:.0f} MB and "
        f"{usage.ru_utime + usage.ru_stime:.0f} s of processor time. Target: under 100 MB."
    )
    return lines == puzzles + 1 and megabytes < 100


def main() -> int:
    run = {"kills": kills, "matches": matches, "damage": damage, "export": export}[sys.argv[1]]
    with tempfile.TemporaryDirectory() as folder:
        return 0 if run(Path(folder), *map(int, sys.argv[2:])) else 1


if __name__ == "__main__":
    sys.exit(main())
