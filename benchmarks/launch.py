"""Launch to first screen beside importing prompt_toolkit, with an empty and a very full store."""

import signal
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pexpect
import psutil

from reckon_voice import LEVELS, deal
from tests.support.soundcard import SoundCard
from tests.support.table import Table
from tests.support.terminal import COMMAND, environment

RUNS = 51  # one launch can differ from the next by a fifth
PUZZLES = 100_000
TARGET = 1.4
BYTECODE = tempfile.TemporaryDirectory()


def prepare(home: Path, puzzles: int) -> Path:
    """A returning player with a saved round. All at one level is the slowest case for records."""
    home.mkdir()
    table = Table(home, deal(LEVELS[1], 1))
    table.context.preferences.change(rate=200)  # so that there is a real settings file to read
    table.solve(60)
    table.type("next")
    with closing(sqlite3.connect(home / "records.sqlite3")) as db, db:
        row = list(db.execute("SELECT * FROM puzzles").fetchone())
        rows = (
            (
                None,
                f"r{n}",
                *row[2:6],
                n,
                *row[7:11],
                20 + n * 7919 % 9973 / 50,
                n % 9 == 0,
                *row[13:],
            )
            for n in range(puzzles - 1)
        )
        db.executemany(f"INSERT INTO puzzles VALUES ({', '.join('?' * len(row))})", rows)
    return home


def start(command: list[str], env: dict[str, str], sign: str) -> tuple[pexpect.spawn, float]:
    # An installed game has its bytecode, which the first of these runs writes.
    env = {**env, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": BYTECODE.name}
    began = time.perf_counter()
    child = pexpect.spawn(command[0], command[1:], env=env, encoding="utf-8")
    child.delaybeforesend = child.delayafterread = None
    child.expect_exact(sign)
    return child, (time.perf_counter() - began) * 1000


def end(child: pexpect.spawn) -> None:
    child.kill(signal.SIGKILL)
    child.wait()
    child.close()


def main() -> None:
    times: dict[str, list[float]] = {"import": [], "small": [], "full": [], "records": []}
    baseline = [sys.executable, "-c", "import prompt_toolkit; print('done')"]
    with tempfile.TemporaryDirectory() as folder, SoundCard() as card:
        homes = {
            "small": prepare(Path(folder, "small"), 1),
            "full": prepare(Path(folder, "full"), PUZZLES),
        }
        for _ in range(RUNS):
            child, taken = start(baseline, environment(folder), "done")
            times["import"].append(taken)
            end(child)
            for name, home in homes.items():
                child, taken = start(COMMAND, environment(home, **card.env), "Q quits")
                times[name].append(taken)
                if name == "full":
                    child.expect(pexpect.TIMEOUT, timeout=1.5)
                    began = time.perf_counter()
                    child.send("\trecords\r")
                    child.expect_exact(f"{PUZZLES}")
                    times["records"].append((time.perf_counter() - began) * 1000)
                end(child)

        child, _ = start(
            [*COMMAND, "--seed", "1"], environment(homes["small"], **card.env), "Q quits"
        )
        child.expect(pexpect.TIMEOUT, timeout=8)
        game = psutil.Process(child.pid)
        own, *workers = (each.memory_info().rss / 1e6 for each in (game, *game.children()))
        end(child)

    ms = {name: statistics.median(values) for name, values in times.items()}
    print(f"Import prompt_toolkit: {ms['import']:.0f} ms. First screen: {ms['small']:.0f} ms.")
    print(f"Ratio {ms['small'] / ms['import']:.2f}. Target: at most {TARGET}.")
    print(f"With {PUZZLES:,} puzzles: first screen {ms['full'] / ms['small']:.2f} times as long.")
    print(f"Records screen: {ms['records']:.0f} ms. Target: under 200.")
    print(f"Memory: game {own:.0f} MB, speech worker {sum(workers):.0f} MB. Target: under 120.")


if __name__ == "__main__":
    main()
