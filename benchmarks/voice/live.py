"""Whole games by voice, in a real terminal, with the speakers looped through a room.

Each command is said once. After a failure it is typed, so that the game goes on.
"""

import argparse
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
import psutil
import soundfile
import soxr

from benchmarks.voice import voices
from benchmarks.voice.places import convolve, ordinary_room, speech_level
from reckon_voice.audio.tones import tone
from reckon_voice.game.levels import find_level
from reckon_voice.game.round import Round
from reckon_voice.protocol.sounds import Sound
from reckon_voice.recognition.signal.samples import RATE
from reckon_voice.store.saved_round import decode
from tests.support import soundcard
from tests.support.english import SLOT_NAMES, spoken_forms
from tests.support.model import model_path
from tests.support.players import SPOKEN_SIGNS, moves_saved
from tests.support.table import Table, best_moves
from tests.support.terminal import Terminal

DURING = None  # half a second into the reply
GAPS = (DURING, 0.0, 0.25, 0.5, 1.0, 2.0)  # seconds after it
RESULTS = ("right", "asked", "missed", "silent", "wrong")
LEVEL = 0.04  # of the player's voice at the microphone
ECHO_DECIBELS = (0, -6, 6)  # the game's voice there, against the player's
HISS = 0.0004
GAME_LEVEL = 0.12  # as the game plays its voice
RESPONSE = 15_000  # samples of it that the sound server is given; more would cost it a core
PATIENCE = 4  # seconds from the last word, after which nothing is expected
OLDEST = 2  # seconds; a command that is obeyed after more is late


class Turn(NamedTuple):
    said: str
    reply: str  # a pattern
    steps_before: int = 0


class Outcome(NamedTuple):
    gap: float | None
    result: str
    delay: float  # from the last word to the reply on the screen


def script(game, seed, count):
    """Worked out by a typed game beforehand, so that no voice is synthesised during play."""
    with tempfile.TemporaryDirectory() as folder:
        table = Table(Path(folder), confirm_keys=True)
        table.context.rounds.follow_series(seed)
        table.session.start(table.context.rounds.deal(find_level(game, "normal")))
        for turn in islice(turns(table.home, game, random.Random(seed)), count):
            yield turn._replace(steps_before=moves_saved(table.home) or 0)
            table.say(turn.said)


def turns(home, game, chance):
    """A shortest way through each puzzle, with the odd question, hint or change of mind."""
    while True:
        for move in (moves := best_moves(home)):
            step = _step(home, game, move)
            if move is moves[-1]:
                yield step._replace(reply="Solved")
                break
            yield step
            luck = chance.random()
            if luck < 0.15:
                yield Turn(chance.choice(("undo", "oops", "undo that")), "Undone")
                yield step
            elif luck < 0.3:
                yield Turn("what's the target", "Heard: [a-z' ]*target")
            elif luck < 0.4:
                yield Turn("read the board", "Heard: [a-z' ]*board")
            elif luck < 0.5:
                yield Turn("hint", "Take a hint")
                yield Turn("no", "Cancelled")
        yield Turn("next puzzle", "Heard: next")


def _step(home, game, move):
    """In Reckon a result is named by its slot, since it may have turned."""
    saved = decode((home / "round.json").read_bytes())
    round_ = Round(saved.puzzle, lambda: 0, saved.progress)
    (one, sign, other), names, values = move, [], []
    for slot in map("abcdef".index, (one, other)):
        values.append(round_.position.piece(slot).value)
        is_result = any(made.into == slot for made in round_.history)
        is_hidden = is_result and game == "reckon"
        names.append(SLOT_NAMES[slot] if is_hidden else spoken_forms(values[-1])[0])
    large, small = max(values), min(values)
    result = {"+": large + small, "-": large - small, "*": large * small, "/": large // small}[sign]
    return Turn(f"{names[0]} {SPOKEN_SIGNS[sign]} {names[1]}", rf"\b{result}( in \w+)?, from")


class Player:
    def __init__(self, terminal, card, home, voice, room, verbose):
        self._terminal, self._card, self._home = terminal, card, home
        self._voice, self._room, self._verbose = voice, room, verbose

    def follow(self, turns, gaps):
        """Stops if a mistake has led the game off the script, where every step would be wrong."""
        for turn, gap in zip(turns, gaps, strict=True):
            if (moves_saved(self._home) or 0) != turn.steps_before:
                print("  The game has left the script.", flush=True)
                return
            yield self._take(turn, gap)

    def _take(self, turn, gap):
        terminal, path = self._terminal, self._home / "said.wav"
        lead = 0.5 if gap is DURING else gap
        said = voices.trimmed(voices.speak(self._voice, turn.said))
        sound = convolve(np.pad(said, (round(lead * RATE), RATE // 2)), self._room.player)
        soundfile.write(path, sound * LEVEL / speech_level(sound), RATE)
        if gap is not DURING:
            terminal.until(lambda: "Mic: speaking" not in terminal.text, "the reply's end", 120)
        before = self._answers(turn)
        last_word = time.monotonic() + lead + len(said) / RATE
        playing = self._card.start_playing(path)
        result = None
        with self._card.record() as speakers:
            while result is None and time.monotonic() < last_word + PATIENCE:
                terminal.read(0.02)
                result = self._judge(turn, before)
            delay = time.monotonic() - last_word
        unseen = "missed" if result is None and _holds_a_miss(speakers.samples()) else "silent"
        outcome = Outcome(gap, result or unseen, delay)
        if result != "right":
            self._make_good(turn, outcome)
        playing.wait()
        return outcome

    def _answers(self, turn):
        """Every sign of a result on the screen, since one that goes must not uncover another."""
        signs = {
            "asked": r"Which [a-z, ]+\?|With which tile",
            "missed": "Not understood|Missed that",
            "right": turn.reply,
            "wrong": r"Heard: [a-z' ]+|\d+( in \w+)?, from",
        }
        return [
            (name, each[0].strip())
            for name, sign in signs.items()
            for each in re.finditer(sign, self._terminal.flat)
        ]

    def _judge(self, turn, before):
        """None until there is a new sign."""
        if set(self._answers(turn)) <= set(before):
            return None
        self._terminal.read(0.02)  # the rest of the frame
        return next((each[0] for each in self._answers(turn) if each not in before), None)

    def _make_good(self, turn, outcome):
        terminal = self._terminal
        if self._verbose:
            print(f"  {outcome}: {turn.said!r} gave {self._answers(turn)}", flush=True)
        if outcome.result == "wrong" and (moves_saved(self._home) or 0) > turn.steps_before:
            terminal.send("\tundo\r")
        terminal.send(f"\t{turn.said}\r")
        terminal.read(0.5)


def _holds_a_miss(played):
    """A second miss in a row changes nothing on the screen, so its tone is listened for."""
    miss = tone(Sound.MISSED, soundcard.RATE)
    match = convolve(played, miss[::-1])
    energy = convolve(played**2, np.ones(len(miss))).clip(0) + 1e-3
    return bool((match / np.sqrt(energy * (miss @ miss))).max() > 0.8)


def play(number, voice, options):
    """The outcomes of one sitting, and the processor's seconds and the clock's."""
    chance, room = random.Random(number), ordinary_room(number, options.tuning)
    game, decibels = ("reckon", "countdown")[number % 2], ECHO_DECIBELS[number % 3]
    seed, gaps = 100 * number + options.tuning, [*GAPS] * options.each
    chance.shuffle(gaps)
    lines = list(script(game, seed, len(gaps)))
    for turn in lines:
        voices.speak(voice, turn.said)
    print(f"{game}, by {voice}, with the game at {decibels:+} dB", flush=True)
    with tempfile.TemporaryDirectory() as folder, soundcard.SoundCard() as card:
        home, env = Path(folder), {**card.env, "RECKON_VOICE_MODEL": str(model_path())}
        (home / "settings.toml").write_text("confirm_keys = true\n")  # as when spoken
        _loop(card, home, room, LEVEL * 10 ** (decibels / 20))
        hiss = card.start_playing(_hiss(home))
        flags = ("--voice", "--game", game, "--level", "normal", "--seed", seed)
        with Terminal(home, "play", *flags, env=env) as terminal:
            terminal.until(lambda: "Listening" in terminal.flat, "the microphone", 120)
            player = Player(terminal, card, home, voice, room, options.verbose)
            process = psutil.Process(terminal.child.pid)
            began, used = time.monotonic(), _seconds_used(process)
            outcomes = list(player.follow(lines, gaps))
            cost = _seconds_used(process) - used, time.monotonic() - began
        hiss.kill()
        hiss.wait()
    return outcomes, cost


def _loop(card, home, room, level):
    """The sound server scales a response as it likes, so the gain is measured, with a voice."""
    response = soxr.resample(room.speakers, RATE, soundcard.RATE)[:RESPONSE]
    soundfile.write(home / "room.wav", np.c_[response, response], soundcard.RATE, "FLOAT")
    card.loop_speakers_into_microphone(home / "room.wav")
    sound = voices.speak(voices.GAME_VOICE, "Tiles 25, 4, 75, 9, 6 and 3.")
    soundfile.write(home / "trial.wav", sound * GAME_LEVEL / speech_level(sound), RATE)
    with card.record("mic") as microphone:
        card.start_playing(home / "trial.wav", "speakers").wait()
    card.turn_speakers(
        level / speech_level(soxr.resample(microphone.samples(), soundcard.RATE, RATE))
    )


def _hiss(home):
    soundfile.write(home / "hiss.wav", np.random.default_rng(0).normal(0, HISS, 900 * RATE), RATE)
    return home / "hiss.wav"


def _seconds_used(process):
    return sum(sum(each.cpu_times()[:2]) for each in (process, *process.children()))


@contextmanager
def busy_machine(loops):
    with ExitStack() as stack:
        for _ in range(loops):
            loop = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"]))
            stack.callback(loop.kill)
        yield


def report(outcomes, costs):
    by_gap = defaultdict(Counter)
    for each in outcomes:
        by_gap["During" if each.gap is DURING else f"{each.gap:g} s after"][each.result] += 1
    print(f"\n| The reply | {' / '.join(RESULTS)} |\n|---|---|")
    for name, counts in (*sorted(by_gap.items()), ("All", sum(by_gap.values(), Counter()))):
        print(f"| {name} ({counts.total()}) | {' / '.join(str(counts[r]) for r in RESULTS)} |")
    delays = np.array([each.delay for each in outcomes if each.result in ("right", "wrong")])
    median, longest, late = np.median(delays), delays.max(), np.sum(delays > OLDEST)
    print(f"\nDelay: median {median:.2f} s, longest {longest:.2f} s. Obeyed late: {late}.")
    used, seconds = np.sum(costs, axis=0)
    each = seconds / len(outcomes)
    print(f"Share of a core: {used / seconds:.1%}, with a command every {each:.1f} s.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sittings", type=int, nargs="+", default=range(6), help="by number")
    parser.add_argument("--each", type=int, default=6, help="commands at each gap in a sitting")
    parser.add_argument("--busy", type=int, default=0, help="endless loops to run meanwhile")
    parser.add_argument("--tuning", action="store_true", help="use the tuning voices and rooms")
    parser.add_argument("--voices", nargs="+", help="as flite:slt or piper:FILE.onnx")
    parser.add_argument("--verbose", action="store_true", help="list the mistakes")
    options = parser.parse_args()
    names = options.voices or (voices.TUNING if options.tuning else voices.REPORTED)
    with busy_machine(options.busy):
        # Each voice meets both games and every loudness.
        sittings = [play(n, names[(n + n // 3) % len(names)], options) for n in options.sittings]
    report([each for own, _ in sittings for each in own], [cost for _, cost in sittings])


if __name__ == "__main__":
    main()
