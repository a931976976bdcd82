"""What an open game costs while nothing happens, beside a bare sound stream that plays silence.

The games and the baseline run at once, each on its own virtual sound card. A game's figure is the
processor time of all its processes.
"""

import contextlib
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import psutil
import soundfile
from numpy.random import default_rng

from tests.support.model import model_path
from tests.support.soundcard import RATE, SoundCard
from tests.support.terminal import Terminal

SECONDS = 30
PUZZLE = ("--game", "countdown", "--tiles", "25,4,3,7,10,2", "--target", 103, "--speech", "builtin")
ROOM_HISS = 0.001  # 60 dB below full scale
OPEN_STREAM = """
import sounddevice, time
with sounddevice.OutputStream(22050, 128, latency=0.012, callback=lambda out, *_: out.fill(0)):
    time.sleep(600)
"""


class Case(NamedTuple):
    name: str
    target: float  # percent of a core
    flag: str = "--no-voice"
    keys: str = ""
    shows: str = "Target"


CASES = (
    Case("Silent, with the clock showing", 1.5),
    Case("Paused", 0.3, keys="\tpause\r", shows="Paused"),
    Case("Listening to a quiet room", 4, flag="--voice", shows="Mic: listening"),
)


def spent(process: psutil.Process) -> tuple[float, int]:
    """Processor seconds and wake-ups so far. The scheduler's own count is exact, unlike ticks."""
    seconds = wakes = 0
    for each in (process, *process.children(recursive=True)):
        for thread in Path(f"/proc/{each.pid}/task").glob("*/schedstat"):
            nanoseconds, _, turns = map(int, thread.read_text().split())
            seconds, wakes = seconds + nanoseconds / 1e9, wakes + turns
    return seconds, wakes


def run(stack: contextlib.ExitStack, command: list[object], card: SoundCard) -> psutil.Process:
    process = stack.enter_context(subprocess.Popen(command, env=card.tool_env))
    stack.callback(process.kill)
    return psutil.Process(process.pid)


def _end(terminal: Terminal) -> None:
    terminal.child.kill(signal.SIGKILL)
    terminal.child.wait()  # closing it waits only a moment, which a busy machine overruns


def open_game(stack: contextlib.ExitStack, case: Case) -> Terminal:
    home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    card = stack.enter_context(SoundCard())
    env = {**card.env, "RECKON_VOICE_MODEL": str(model_path())}
    with card.record() as speakers:
        terminal = stack.enter_context(Terminal(home, case.flag, *PUZZLE, env=env))
        stack.callback(_end, terminal)
        terminal.see("Target")
        speakers.wait_for_sound()
        terminal.send(case.keys)
        speakers.wait_for_quiet(2)
    if case.flag == "--voice":
        soundfile.write(home / "room.wav", default_rng(0).normal(0, ROOM_HISS, 120 * RATE), RATE)
        run(stack, ["paplay", "-d", "mic", home / "room.wav"], card)
    terminal.see(case.shows)
    return terminal


def main() -> int:
    with contextlib.ExitStack() as stack:
        terminals = [open_game(stack, case) for case in CASES]
        baseline = run(stack, [sys.executable, "-c", OPEN_STREAM], stack.enter_context(SoundCard()))
        processes = [*(psutil.Process(terminal.child.pid) for terminal in terminals), baseline]
        time.sleep(4)
        before = [spent(process) for process in processes]
        time.sleep(SECONDS)
        after = [spent(process) for process in processes]
        for terminal, case in zip(terminals, CASES, strict=True):
            assert terminal.read() and case.shows in terminal.flat, terminal.text
    *games, (usual, usual_wakes) = (
        (100 * (end[0] - start[0]) / SECONDS, (end[1] - start[1]) / SECONDS)
        for start, end in zip(before, after, strict=True)
    )
    print(f"A bare stream of silence: {usual:.2f}% of a core, {usual_wakes:.0f} wake-ups a second")
    for case, (share, wakes) in zip(CASES, games, strict=True):
        print(
            f"{case.name}: {share:.2f}% (target at most {case.target}), "
            f"{wakes:.0f} wake-ups, ratio {share / usual:.2f}"
        )
    return int(any(share > case.target for case, (share, _) in zip(CASES, games, strict=True)))


if __name__ == "__main__":
    sys.exit(main())
