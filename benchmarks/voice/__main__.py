"""Prints the recogniser's figures beside Vosk's alone, from the same run."""

import argparse
from collections import Counter
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.voice import cases, evening, talking_over, voices
from benchmarks.voice.baselines import BoardOnlyVosk, PlainVosk
from benchmarks.voice.people import People
from benchmarks.voice.places import ORDINARY, PLACES, in_place
from benchmarks.voice.scoring import RESULTS, is_step_or_undo, on_every_core, overhear, play
from reckon_voice.recognition.decoding.decoder import Decoders
from reckon_voice.recognition.model.loading import load_model
from reckon_voice.recognition.prompts import Prompt
from reckon_voice.recognition.recogniser import ListenMode, Recogniser
from tests.support.english import ENGLISH
from tests.support.model import model_path

PARTS = ("people", "twins", "ignoring", "talk", "synthetic", "speed", "speakers", "evening")
WHITE_NOISE_DECIBELS = 10


class Benchmark:
    def __init__(self, options):
        self._options = options
        self._model = model = load_model(model_path())
        self._ours = partial(Recogniser, Decoders(model, ENGLISH))
        self._board_only, self._plain = partial(BoardOnlyVosk, model), partial(PlainVosk, model)
        self._voices = voices.TUNING if options.tuning else voices.REPORTED
        self._people = options.speech and People(options.speech, options.tuning)

    def people(self):
        people = self._people
        _heading("Right / asked / missed / wrong", "Board-only Vosk")
        for name, group, places in (
            ("Words", people.words, PLACES),
            ("Accented digits", people.digits, PLACES),
            ("Spliced moves", people.moves, PLACES),
            ("Learners' digit strings", people.digit_strings, PLACES[:1]),
        ):
            spoken = list(group())
            placed = {p: [in_place(case, p, people.folder) for case in spoken] for p in places}
            self._accuracy({f"{name}, {place}": placed[place] for place in places})

    def twins(self):
        people = self._people
        if people.tuning:
            print("\nThe twins are left out, since no tuning speaker says fifteen.")
            return
        _heading("Right / asked / missed / wrong", "Board-only Vosk")
        spoken = list(people.moves_beside_twins(people.speakers(self._model)))
        placed = {
            f"With 15 and 50, {p}": [in_place(c, p, people.folder, people.tuning) for c in spoken]
            for p in ORDINARY
        }
        self._accuracy(placed)

    def ignoring(self):
        _heading("Obeyed / asked or marked as missed", "Board-only Vosk")
        self._ignored("Unrelated words", list(self._people.unrelated_words()))
        self._ignored("Noises", list(self._people.noises()))
        calls = [self._is_call(case) for case in self._people.wake_words()]
        _row(f"The wake word alone gets its tone ({len(calls)})", sum(calls), "")

    def talk(self):
        """Vosk alone is left out, since it obeys nearly every sentence and doubles the time."""
        _heading("Utterances: step or undo / other command / prompt / ignored", "")
        group = list(self._people.talk(everyone=not self._options.tuning))
        kinds = Counter()
        overheard = on_every_core(partial(overhear, self._ours), group)
        for case, utterances in zip(group, overheard, strict=True):
            for heard in utterances:
                kinds[_kind(heard)] += 1
                if self._options.verbose and _kind(heard) < 3:
                    print(f"  {case.source}: {heard.text!r} is of kind {_kind(heard)}", flush=True)
        _row(f"Talk ({len(group)} recordings)", " / ".join(str(kinds[n]) for n in range(4)), "")

    def synthetic(self):
        _heading("Right / asked / missed / wrong", "Board-only Vosk")
        spoken = self._commands()
        noisy = [cases.with_noise(case, WHITE_NOISE_DECIBELS) for case in spoken]
        self._accuracy({"Synthetic commands": spoken, "The same in white noise at 10 dB": noisy})
        absent = [case for voice in self._voices for case in cases.off_board(voice)]
        self._accuracy({"Synthetic steps with a number that is not there": absent})
        _heading("Obeyed / asked or marked as missed", "Board-only Vosk")
        self._ignored("Synthetic talk", [c for voice in self._voices for c in cases.talk(voice)])

    def speed(self):
        _heading("Last word to action, median", "Plain Vosk")
        spoken = sorted(self._commands(), key=lambda case: case.tiles)
        sides = ([play(side, case) for case in spoken] for side in (self._ours, self._plain))
        ours, plain = (np.median([o.wait for o in side if o.result == "right"]) for side in sides)
        ratio = f"{ours:.3f} s, {ours / plain:.2f} times plain"
        _row(f"Synthetic commands ({len(spoken)})", ratio, f"{plain:.3f} s")

    def speakers(self):
        _heading("Over speakers", "")
        for measure, figure in talking_over.measure(self._ours, self._people, self._voices):
            _row(measure, figure, "")

    def evening(self):
        _heading(f"{self._options.minutes} minutes of play", "Plain Vosk")
        ours, plain = evening.both(model_path(), self._voices[0], self._options.minutes)
        _row("Share of a core", f"{ours.core:.1%}", f"{plain.core:.1%}")
        _row("Peak MB in each quarter", ours.megabytes, plain.megabytes)
        _row("Commands taken from the game's own voice", ours.obeyed_itself, plain.obeyed_itself)

    def _commands(self):
        return [c for voice in self._voices for c in cases.commands(voice, self._options.each)]

    def _accuracy(self, groups):
        # A board's decoder is slow to make, so all of its cases are heard together.
        named = [(name, case) for name, group in groups.items() for case in group]
        counts = Counter()
        named.sort(key=lambda each: each[1].tiles)
        pairs = on_every_core(self._both, [case for _, case in named])
        for (name, case), (ours, theirs) in zip(named, pairs, strict=True):
            counts.update([(name, 0, ours.result), (name, 1, theirs.result)])
            if self._options.verbose and ours.result != "right":
                print(f"  {name}: {case.source}: {case.said!r} gave {ours.typed}, {ours.prompt}")
        for name, group in groups.items():
            cells = (" / ".join(str(counts[name, side, r]) for r in RESULTS) for side in (0, 1))
            _row(f"{name} ({len(group)})", *cells)

    def _both(self, case):
        return play(self._ours, case), play(self._board_only, case)

    def _ignored(self, name, group):
        cells = []
        for side in (self._ours, self._board_only):
            outcomes = [play(side, case) for case in group]
            obeyed = [each for each in outcomes if each.result == "wrong"]
            prompted = sum(each.result == "asked" or bool(each.prompt) for each in outcomes)
            cells.append(f"{len(obeyed)} / {prompted}")
            for each in obeyed if self._options.verbose and side is self._ours else ():
                print(f"  {each.case.source}: {each.case.said!r} gave {each.typed}")
        _row(f"{name} ({len(group)})", *cells)

    def _is_call(self, case):
        def waiting():
            recogniser = self._ours()
            recogniser.expect = partial(recogniser.expect, mode=ListenMode(wake_word=True))
            return recogniser

        return any(heard.prompt is Prompt.CALLED for heard in overhear(waiting, case))


def _kind(heard):
    return 0 if is_step_or_undo(heard.command) else 1 if heard.command else 2 if heard.prompt else 3


def _heading(measure, baseline):
    print(f"\n| {measure} | Reckon Voice | {baseline} |\n|---|---|---|")


def _row(measure, ours, theirs):
    print(f"| {measure} | {ours} | {theirs} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--speech", type=Path, help="the folder of recordings, with its index.tsv")
    parser.add_argument("--tuning", action="store_true", help="use the tuning voices and speakers")
    parser.add_argument("--each", type=int, default=45, help="commands for each synthetic voice")
    parser.add_argument("--minutes", type=int, default=10, help="of audio, for the evening")
    parser.add_argument("--verbose", action="store_true", help="list the mistakes")
    options = parser.parse_args()
    parts = options.parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    if not options.speech and set(parts) - {"synthetic", "speed", "evening"}:
        parser.error("those parts need --speech")
    benchmark = Benchmark(options)
    for part in parts:
        getattr(benchmark, part)()


if __name__ == "__main__":
    main()
