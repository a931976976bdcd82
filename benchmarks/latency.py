"""Key to first sound and key to silence: the real game beside Speech Dispatcher.

Run with `python -m benchmarks.latency`. Both speak on one virtual sound card and take turns, so
they share whatever load the machine has. The game gets real keys on a terminal; Speech Dispatcher
gets its commands on a connection that is already open.
"""

import contextlib
import os
import random
import statistics
import sys
import tempfile
import threading
import time
from functools import partial
from pathlib import Path

import pexpect
import psutil

from tests.support.soundcard import SoundCard
from tests.support.speechd import SpeechDispatcher
from tests.support.table import Table, puzzle

LABEL_TARGET = 1.0
STEP_TARGET = 1.5
SILENCE_TARGET = 0.7
MEMORY_TARGET_MB = 120

# The cursor starts on the first tile, so the numbers measured are those after it.
BOARDS = ((9, 1, 2, 3, 4, 5), (1, 6, 7, 8, 9, 10), (1, 25, 50, 75, 100))
TARGET = 149  # within reach of every board, and never in one step
LAPS = 2
STOPS_PER_BOARD = 3
QUIET_SECONDS = 0.25
RIGHT, LEFT, STOP, HELP, UNDO = "\x1b[C", "\x1b[D", ".", "?", "u"
ESCAPE = "\x1b"
# No step is made twice, so none of their sentences has been said before.
STEPS = ("b+c", "c+d", "d+e", "b*e", "c*d", "c+e")
LONG_TEXT = "Move along the tiles with the arrow keys and combine any two into a new one " * 3


class Game:
    def __init__(self, card, home, tiles):
        options = f"--game countdown --speech builtin --view board --no-voice --target {TARGET}"
        # With sounds on, the first thing heard would be a tone.
        Path(home, "settings.toml").write_text('sounds = "off"\n', encoding="utf-8")
        self._terminal = pexpect.spawn(
            sys.executable,
            ["-m", "reckon_voice", "play", *options.split(), "--tiles", ",".join(map(str, tiles))],
            env={**os.environ, **card.env, "RECKON_VOICE_HOME": home, "TERM": "xterm"},
        )
        threading.Thread(target=self._drain, daemon=True).start()

    def press(self, keys):
        os.write(self._terminal.child_fd, keys.encode())

    def megabytes(self):
        game = psutil.Process(self._terminal.pid)
        return sum(process.memory_info().rss for process in (game, *game.children())) / 1e6

    def close(self):
        self._terminal.terminate(force=True)

    def _drain(self):
        with contextlib.suppress(OSError):
            while os.read(self._terminal.child_fd, 65536):
                pass


class Stopwatch:
    def __init__(self, speakers):
        self._speakers = speakers
        self._random = random.Random(0)

    def first_sound(self, speak, stop):
        # So that keys do not fall in step with the card's blocks.
        time.sleep(self._random.uniform(0, 0.02))
        before, start = len(self._speakers.audible_at), time.perf_counter()
        speak()
        self._speakers.wait_for_sound()
        self.hush(stop)
        return self._speakers.audible_at[before] - start

    def silence(self, speak, stop):
        speak()
        self._speakers.wait_for_sound()
        time.sleep(self._random.uniform(0.2, 0.5))
        # Stopping in a pause between words would look like no delay at all.
        self._speakers.wait_for_sound()
        self._speakers.wait_for_sound()
        start = time.perf_counter()
        self.hush(stop)
        return self._speakers.audible_at[-1] - start

    def hush(self, stop):
        stop()
        self._speakers.wait_for_quiet(QUIET_SECONDS)


def measure_board(game, baseline, watch, tiles):
    """Pairs of seconds (game, baseline), to first sound and to silence."""
    stop = partial(game.press, STOP)
    first, silence = [], []
    for _ in range(LAPS):
        for tile in tiles[1:]:
            ours = watch.first_sound(partial(game.press, RIGHT), stop)
            theirs = watch.first_sound(partial(baseline.say, str(tile)), baseline.cancel)
            first.append((ours, theirs))
        watch.first_sound(partial(game.press, LEFT * len(tiles[1:])), stop)
    for _ in range(STOPS_PER_BOARD):
        ours = watch.silence(partial(game.press, HELP), stop)
        theirs = watch.silence(partial(baseline.say, LONG_TEXT), baseline.cancel)
        silence.append((ours, theirs))
    return first, silence


def measure_steps(game, baseline, watch, tiles, by_letter):
    """From the key that ends a step, beside the same sentence from Speech Dispatcher."""
    stop, pairs = partial(game.press, STOP), []
    for step in STEPS[by_letter::2]:  # so that each sentence is new
        with tempfile.TemporaryDirectory() as home:
            table = Table(Path(home), puzzle(tiles, TARGET, "countdown"), view="board")
            table.type(step)
        for key in step[:2]:
            watch.first_sound(partial(game.press, key), stop)
        for _ in range(0 if by_letter else ord(step[2]) - ord(step[0])):
            watch.first_sound(partial(game.press, RIGHT), stop)
        ours = watch.first_sound(partial(game.press, step[2] if by_letter else "\r"), stop)
        theirs = watch.first_sound(partial(baseline.say, table.words[0].speech), baseline.cancel)
        pairs.append((ours, theirs))
        watch.first_sound(partial(game.press, UNDO), stop)
    return pairs


def compare(name, pairs, target):
    ours, theirs = (1000 * statistics.median(column) for column in zip(*pairs, strict=True))
    print(
        f"{name}: {ours:.1f} ms, Speech Dispatcher {theirs:.1f} ms, "
        f"ratio {ours / theirs:.2f} (target at most {target}; medians of {len(pairs)})"
    )
    return ours <= target * theirs


def main():
    first, steps, lettered, silence, megabytes = [], [], [], [], 0
    with (
        SoundCard() as card,
        card.record() as speakers,
        SpeechDispatcher(card) as dispatcher,
        dispatcher.connect() as baseline,
    ):
        watch = Stopwatch(speakers)
        watch.first_sound(partial(baseline.say, "Warming up"), baseline.cancel)
        for tiles in BOARDS:
            with (
                tempfile.TemporaryDirectory() as home,
                contextlib.closing(Game(card, home, tiles)) as game,
            ):
                speakers.wait_for_sound()
                time.sleep(1)  # a player hears some of the deal before moving
                watch.hush(partial(game.press, STOP))
                sounds, stops = measure_board(game, baseline, watch, tiles)
                game.press(ESCAPE)  # out of the help
                speakers.wait_for_sound()
                watch.hush(partial(game.press, STOP))
                steps += measure_steps(game, baseline, watch, tiles, by_letter=False)
                lettered += measure_steps(game, baseline, watch, tiles, by_letter=True)
                first += sounds
                silence += stops
                megabytes = max(megabytes, game.megabytes())
    met = [
        compare("Key to a label", first, LABEL_TARGET),
        compare("Enter to a step's result", steps, STEP_TARGET),
        compare("A slot's letter to a step's result", lettered, STEP_TARGET),
        compare("Key to silence", silence, SILENCE_TARGET),
        megabytes < MEMORY_TARGET_MB,
    ]
    print(f"Game and speech worker: {megabytes:.0f} MB resident (target under {MEMORY_TARGET_MB})")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
