"""Players of the real game in a real terminal, each with one way of playing."""

import json
import re
import time

import numpy as np
import soundfile

from tests.support import talker
from tests.support.english import SLOT_NAMES
from tests.support.soundcard import wait_until
from tests.support.table import best_moves
from tests.support.terminal import ENTER, is_named

SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
SPOKEN_SIGNS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}


def moves_saved(home):
    """How many steps stand, or None once the puzzle is over."""
    try:
        return len(json.loads((home / "round.json").read_bytes())["moves"])
    except FileNotFoundError:
        return None


class Player:
    """`choose(label, reply)` takes a menu item or an action; `step` makes a whole move."""

    def __init__(self, terminal, home):
        self.terminal, self.home = terminal, home

    def solve(self):
        *moves, last = best_moves(self.home)
        for move in moves:
            self.step(*move)
        self.step(*last, reply="Solved!")


class ArrowPlayer(Player):
    """Uses the right arrow and Enter, and nothing else."""

    def choose(self, label, reply):
        self.terminal.choose(label, reply)

    def step(self, first, sign, second, reply=", from "):
        self.choose(first.upper(), "picked")
        self.choose(SIGNS[sign], f" {SPOKEN_SIGNS[sign]}")
        self.choose(second.upper(), reply)
        time.sleep(0.8)  # to take the result in. Any sooner, Enter would count as doubled

    def action(self, label, reply):
        if f"{label}]" not in self.terminal.text and f"{label}<" not in self.terminal.text:
            self.choose("More", "More")
            self.terminal.until(lambda: self.terminal.lines[0].startswith("More"), "More")
        self.choose(label, reply)


class SwitchPlayer(ArrowPlayer):
    """Uses Enter alone, against the real scan timer, and gets one attempt at each offer."""

    # The player presses as soon as an offer shows, which a grace period would take as late.
    SETTINGS = "scan_ms = 700\ngrace_ms = 0\n"

    def __init__(self, terminal, home, react=lambda: None):
        super().__init__(terminal, home)
        self._react = react

    def choose(self, label, reply):
        terminal = self.terminal

        def is_in_group():
            names = (name.strip(" ()") for name in re.findall("»(.*?)«", terminal.text))
            return any(is_named(re.sub(r"^\d+  ", "", name), label) for name in names)

        def is_offered():
            return "»" not in terminal.text and terminal.is_on(label)

        terminal.until(lambda: is_offered() or is_in_group(), f"an offer of {label}", 90)
        if not is_offered():
            self._press()
            terminal.until(is_offered, f"{label}, in its group")
        with terminal.answering(label, reply):
            self._press()

    def action(self, label, reply):
        if not re.search(rf"{label}[]<«]", self.terminal.text):
            self.choose("More", "More")
            self.terminal.until(lambda: self.terminal.lines[0].startswith("More"), "More")
        self.choose(label, reply)

    def _press(self):
        self._react()
        self.terminal.send(ENTER)


class Typist(Player):
    def choose(self, label, reply):
        self.terminal.type(label, reply)

    action = choose

    def step(self, first, sign, second, reply=" in "):
        self.choose(f"{first}{sign}{second}", reply)


class Talker(Player):
    """Speaks into the virtual microphone. Each phrase is said once, and must be obeyed."""

    # The pause is silence in the recording, so a busy machine cannot shorten it.
    PAUSE = 0.5
    FIRST_PAUSE_ON_SPEAKERS = 2  # the first seconds, while the echo is learned, are a known limit

    def __init__(self, terminal, home, card, voice="rms"):
        super().__init__(terminal, home)
        self._card, self._voice = card, voice
        self._pause = self.FIRST_PAUSE_ON_SPEAKERS if card.is_looped else self.PAUSE

    def prepare(self, *phrases):
        """Synthesise these now, so that they come on time later."""
        for phrase in phrases:
            talker.say(phrase, self._voice)

    def say(self, phrase, pause=PAUSE):
        recording = self.home / "phrase.wav"
        sound = np.concatenate([talker.silence(pause), talker.say(phrase, self._voice)])
        soundfile.write(recording, sound, talker.RATE)
        self._card.play_into_microphone(recording)

    def choose(self, phrase, reply):
        """Speak once the board view says that it is listening."""
        terminal = self.terminal

        def is_listening():
            # Looked at twice, since the first look may catch a frame half drawn.
            return all(terminal.read(0.05) and "Mic: listening" in terminal.text for _ in range(2))

        self.prepare(phrase)
        terminal.until(is_listening, "it to listen", 120)
        pause, self._pause = self._pause, self.PAUSE
        self.interrupt(phrase, reply, pause)

    action = choose

    def interrupt(self, phrase, reply, pause=PAUSE):
        """Speak whatever the game is saying."""
        with self.terminal.answering(phrase, reply):
            self.say(phrase, pause)

    def step(self, first, sign, second, reply=None):
        before = moves_saved(self.home)
        one, other = (SLOT_NAMES["abcdef".index(letter)] for letter in (first, second))
        self.choose(f"{one} {SPOKEN_SIGNS[sign]} {other}", reply or ", from ")
        wait_until(lambda: moves_saved(self.home) != before, "the step")
