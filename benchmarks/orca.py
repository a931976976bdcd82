"""Real Orca reads a whole Reckon Normal puzzle in the line view.

Needs the Debian packages orca xvfb xauth openbox lxterminal at-spi2-core dbus-x11 xdotool.
It prints what Orca spoke and brailled, and fails unless each result was spoken once and brailled.
"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from reckon_voice import deal, find_level
from tests.support.soundcard import SoundCard, wait_until
from tests.support.speechd import SpeechDispatcher
from tests.support.table import Table, best_moves
from tests.support.terminal import COMMAND, environment

SEED = 1
INSIDE = "--inside-desktop"


def rehearse(folder: Path) -> list[tuple[str, str]]:
    """Each line to type, with the start of the prompt that it should bring."""
    table = Table(folder, deal(find_level(), SEED))
    script = []
    for move in best_moves(folder):
        table.type(line := "".join(move))
        prompt = next(words.short for words in table.words if words.cue and not words.minor)
        script.append((line, prompt.partition("!")[0]))
    return script


def play_under_orca(folder: Path, lines: list[str]) -> str:
    log = folder / "orca.log"
    with ExitStack() as stack:
        card = stack.enter_context(SoundCard())
        stack.enter_context(SpeechDispatcher(card))
        env = environment(folder / "game", **card.env, HOME=str(folder), LANG="C.UTF-8")
        env["DBUS_SESSION_BUS_ADDRESS"] = os.environ["DBUS_SESSION_BUS_ADDRESS"]

        def start(*command: str, settle: float) -> subprocess.Popen[bytes]:
            process = subprocess.Popen(
                command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
            )
            stack.callback(process.kill)
            time.sleep(settle)
            return process

        def xdotool(*args: str, settle: float = 0) -> None:
            subprocess.run(["xdotool", *args], env=env, check=True, timeout=30)
            time.sleep(settle)

        start("openbox", settle=1)
        start("/usr/libexec/at-spi-bus-launcher", "--launch-immediately", settle=1)
        orca = start("orca", "--debug-file", str(log), settle=5)
        game = shlex.join([*COMMAND, "--view", "line", "--seed", str(SEED)])
        # The game waits for Enter, so that Orca is in the window before the deal is printed.
        start(
            "lxterminal", "--no-remote", "-e", f"sh -c {shlex.quote(f'read _; {game}')}", settle=4
        )
        xdotool(
            "search", "--sync", "--onlyvisible", "--class", "lxterminal", "windowactivate", settle=2
        )
        for line in ["", *lines]:
            xdotool("type", "--delay", "150", line)
            xdotool("key", "Return", settle=3)
        # The log is block-buffered, so push its end out with more to log.
        size = log.stat().st_size
        wait_until(
            lambda: xdotool("key", "Shift_L") or log.stat().st_size > size + 20_000, "the log"
        )
        orca.terminate()
    return log.read_text(errors="replace")


def main() -> int:
    if INSIDE not in sys.argv:
        desktop = ["xvfb-run", "--auto-servernum", "dbus-run-session", "--"]
        return subprocess.call([*desktop, sys.executable, "-m", "benchmarks.orca", INSIDE])
    with tempfile.TemporaryDirectory() as name:
        script = rehearse(Path(name))
        log = play_under_orca(Path(name), [line for line, _ in script])
    spoken = re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?[\[{]", log, re.DOTALL)
    brailled = re.findall(r"BRAILLE LINE: +'(.*)'", log)
    for text in spoken:
        if ">" in text:  # leaves out the echo of keys
            print("Spoken:", *text.split())
    failed = False
    for line, result in script:
        # A solve is told in full above the prompt, and its score is on the prompt.
        wanted = rf"{result} ?! *\d+ ?, from" if result == "Solved" else rf"\b{result}"
        times = len(re.findall(wanted, " ".join(" ".join(spoken).split())))
        on_braille = any(text.startswith(result) for text in brailled)
        print(f"{line} gives {result!r}: spoken {times} times, on the braille line: {on_braille}.")
        failed |= times != 1 or not on_braille
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
