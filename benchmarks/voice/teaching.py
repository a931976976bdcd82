"""Taught sounds through the recogniser, with one attempt each.

    python -m benchmarks.voice.teaching FOLDER [--tuning] [--places dry room] [--others]

Each speaker has ten takes of each digit. Three are taught, and only the other seven are tested.
To fill every lesson, the digits are also played backwards, higher and lower. Vosk cannot read
most of those, so they stand in for impaired speech. Steps are spliced.
"""

import argparse
import random
import time
from collections import Counter, defaultdict
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
import soxr

from benchmarks.voice.cases import SEED, Case
from benchmarks.voice.people import People, speaker_of
from benchmarks.voice.places import PLACES, in_place
from benchmarks.voice.scoring import RESULTS, is_step_or_undo, overhear, play
from reckon_voice.language.parsing.teachable import main_phrases
from reckon_voice.protocol.takes import TAKES
from reckon_voice.recognition.decoding.decoder import Decoders
from reckon_voice.recognition.listen_mode import ListenMode
from reckon_voice.recognition.model.loading import load_model
from reckon_voice.recognition.recogniser import Recogniser
from reckon_voice.recognition.signal.samples import RATE, silence
from reckon_voice.recognition.taught.takes import pause_for, take_of
from reckon_voice.recognition.taught.taught_voice import TaughtVoice
from tests.support.english import ENGLISH, SMALL, read_number
from tests.support.model import model_path

SLOW = 0.6
STEPS = 30  # for each speaker, in each row
DIGITS = SMALL[1:10]
LESSONS = main_phrases(ENGLISH)
NAMES = {read_number(phrase.split()): phrase for phrase in LESSONS}
BOARDS = ((1, 2, 4, 9, 25, 50), (3, 5, 6, 10, 15, 75), (7, 8, 9, 20, 50, 100))
SIGNS = {"plus": "+", "minus": "-", "times": "*", "divided by": "/"}
# Each is a direction and a factor on every frequency.
DISGUISES = [
    (way, by) for by in (1, 1.35, 0.75, 1.8, 0.56) for way in (-1, 1) if (way, by) != (1, 1)
]
# A few words, whose sounds Vosk hears as digits. Four, six and eight are left untaught.
FEW = {
    "nine": "nine",
    "one": "one",
    "plus": "two",
    "minus": "three",
    "undo": "five",
    "hint": "seven",
}
# The speed of the takes, the speed of the step, and the range of its gaps in seconds.
PACES = {
    "Slow steps, taught slowly": (SLOW, SLOW, (0.2, 1.0)),
    "Slow steps, taught at an ordinary pace": (1, SLOW, (0.2, 1.0)),
    "Steps with 0.6 s gaps": (1, 1, (0.6, 0.6)),
    "Steps with hardly a gap": (1, 1, (0.0, 0.1)),
}
WINDOW = np.hanning(513)[:-1]
REACH = 128  # samples either way, which is more than half a period of any voice
PEAK, HISS = 0.3, 2e-4


def slowed(samples, speed):
    """Overlap-add, with each piece shifted to go on from the last, so that the pitch stays."""
    size, hop = len(WINDOW), len(WINDOW) // 2
    padded, count = np.pad(samples, (REACH, 2 * size + REACH)), int(len(samples) / speed / hop) + 1
    result, at = silence(count * hop + size), REACH
    for index in range(count):
        if near := int(index * hop * speed):
            choices = padded[near : near + size + 2 * REACH]
            at = near + np.correlate(choices, padded[at + hop : at + hop + size]).argmax()
        result[index * hop : index * hop + size] += WINDOW * padded[at : at + size]
    return result


def spliced(sounds, gaps=()):
    parts = [silence(RATE // 2)]
    for sound, gap in zip(sounds, (*gaps, 0.5), strict=True):
        parts += [sound, silence(round(gap * RATE))]
    whole = np.concatenate(parts)
    return whole + np.random.default_rng(len(whole)).normal(0, HISS, len(whole)).astype(np.float32)


class Speaker:
    def __init__(self, name, cases, folder, place):
        self.name, self._folder, self._place = name, folder, place
        self._digits = defaultdict(list)
        for case in sorted(cases, key=lambda case: case.source):
            self._digits[case.said].append(case.samples)
        sounds = [(digit, *disguise) for disguise in DISGUISES for digit in DIGITS]
        phrases = random.Random(SEED).sample(LESSONS, len(LESSONS))
        self.every = dict(zip(phrases, sounds[: len(phrases)], strict=True))
        self.sound = cache(self._sound)

    def _sound(self, digit, direction, factor, take, speed):
        samples = np.ascontiguousarray(self._digits[digit][take][::direction])
        if (factor, speed) != (1, 1):
            samples = slowed(soxr.resample(samples, RATE * factor, RATE), speed / factor)
        return samples * PEAK / np.abs(samples).max()

    def takes(self, lessons, speed=1):
        def take(sound, number):
            case = self._case("", spliced([self.sound(*sound, number, speed)]), (), None)
            # A room is there while the player teaches, but a kitchen's noise need not be.
            return take_of(
                in_place(case, "room", self._folder).samples if in_room else case.samples
            )

        in_room = self._place == "room"
        return {p: [take(sound, n) for n in range(TAKES)] for p, sound in lessons.items()}

    def steps(self, lessons, speed, gaps, sums):
        chance = random.Random(f"{SEED} {self.name}")
        for tiles, one, operator, other in sums:
            said = (NAMES[one], operator, NAMES[other])
            sounds = [self.sound(*lessons[p], chance.randrange(TAKES, 10), speed) for p in said]
            samples = spliced(sounds, [chance.uniform(*gaps) for _ in said[1:]])
            yield self._heard(" ".join(said), samples, tiles, f"{one} {SIGNS[operator]} {other}")

    def words(self, sounds):
        """The unused takes of each sound, which should mean the phrase that it is listed under."""
        for phrase, sound in sounds.items():
            value = read_number([phrase])
            tiles = next((each for each in BOARDS if value in each), BOARDS[0])
            for take in range(TAKES, 10):
                samples = spliced([self.sound(*sound, take, 1)])
                yield self._heard(phrase, samples, tiles, str(value or phrase))

    def _case(self, *rest):
        return Case(self.name, *rest)

    def _heard(self, *rest):
        return in_place(self._case(*rest), self._place, self._folder)


class TimedVoice(TaughtVoice):
    seconds = 0.0

    def match(self, samples, decode):
        start = time.process_time()
        matches = super().match(samples, decode)
        self.seconds += time.process_time() - start
        return matches


class Taught:
    """Makes recognisers that know the takes, and that wait as long as teaching proposes."""

    def __init__(self, decoders, takes):
        self._decoders, self.voice, self.pause = decoders, TimedVoice(takes), pause_for(takes)

    def __call__(self):
        recogniser = Recogniser(self._decoders)
        recogniser.taught, expect = self.voice, recogniser.expect
        recogniser.expect = lambda view: expect(view, ListenMode(pause=self.pause))
        return recogniser


def any_sums(count):
    chance = random.Random(SEED)
    for tiles in chance.choices(BOARDS, k=count):
        one, other = chance.sample(tiles, 2)
        yield tiles, one, chance.choice([*SIGNS]), other


def mixed_sums():
    """Each has one of the few taught numbers, and an untaught one."""
    for taught, operator, untaught in product((1, 9), ("plus", "minus"), (4, 6, 8)):
        yield (1, 4, 6, 8, 9, 25), taught, operator, untaught
        yield (1, 4, 6, 8, 9, 25), untaught, operator, taught


def rows(speaker, count):
    """The name, takes and cases of each."""
    every = speaker.every
    takes_at = {speed: speaker.takes(every, speed) for speed in (1, SLOW)}
    for name, (taught_at, speed, gaps) in PACES.items():
        yield name, takes_at[taught_at], speaker.steps(every, speed, gaps, any_sums(count))
    plain = {digit: (digit, 1, 1) for digit in DIGITS}
    yield "Digits, taught as themselves", speaker.takes(plain), speaker.words(plain)
    few = {phrase: plain[digit] for phrase, digit in FEW.items()}
    takes = speaker.takes(few)
    actions = {phrase: few[phrase] for phrase in ("undo", "hint")}
    yield "Digits, taught as actions", takes, speaker.words(actions)
    untaught = {digit: plain[digit] for digit in DIGITS if digit not in FEW.values()}
    yield "Untaught digits, among six taught", takes, speaker.words(untaught)
    mixed = speaker.steps(untaught | few, 1, (0.1, 0.4), mixed_sums())
    yield "Steps with an untaught digit", takes, mixed
    lone = {phrase: every[phrase] for phrase in ("undo", "hint", "one", "two", "five")}
    yield "Lone sounds, among every lesson", takes_at[1], speaker.words(lone)
    yield "Untaught digits, among every lesson", takes_at[1], speaker.words(plain)


def others(people, taught):
    obeyed = [bool(play(taught, case).command) for case in people.unrelated_words()]
    print(f"Unrelated words obeyed: {sum(obeyed)} of {len(obeyed)}", flush=True)
    talk, taught.voice.seconds = [*people.talk()][::4], 0.0
    commands = [each.command for case in talk for each in overhear(taught, case) if each.command]
    share = taught.voice.seconds * RATE / sum(len(case.samples) for case in talk)
    print(f"Talk, {len(talk)} recordings: {len(commands)} commands, of which", end=" ")
    print(f"{sum(map(is_step_or_undo, commands))} steps or undos; matching {share:.1%} of a core")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tuning", action="store_true")
    parser.add_argument("--places", nargs="*", choices=PLACES, default=["dry"])
    parser.add_argument("--steps", type=int, default=STEPS, help="for each speaker, in each row")
    parser.add_argument("--others", action="store_true", help="also unrelated words and talk")
    parser.add_argument("--rows", default="", help="only those with this in their names")
    args = parser.parse_args()
    people, decoders = People(args.folder, args.tuning), Decoders(load_model(model_path()), ENGLISH)
    digits = defaultdict(list)
    for case in people.digits():
        digits[speaker_of(case.source)].append(case)
    for place in args.places:
        for name, cases in digits.items():
            for row, takes, heard in rows(Speaker(name, cases, args.folder, place), args.steps):
                if args.rows not in row:
                    continue
                taught = Taught(decoders, takes)
                outcomes = [play(taught, case) for case in heard]
                counts = Counter(outcome.result for outcome in outcomes)
                share = taught.voice.seconds * RATE / sum(len(o.case.samples) for o in outcomes)
                print(f"{name}, {place}. {row}:", *(f"{counts[r]} {r}," for r in RESULTS), end=" ")
                print(f"pause {taught.pause} s, matching {share:.1%} of a core", flush=True)
                for each in outcomes if args.tuning else ():
                    if each.result == "wrong":
                        print(f"  {each.case.said} -> {each.typed}")
    if args.others:
        speaker = Speaker(*next(iter(digits.items())), args.folder, "dry")
        plain = {digit: (digit, 1, 1) for digit in DIGITS}
        others(people, Taught(decoders, speaker.takes(speaker.every | plain)))


if __name__ == "__main__":
    main()
