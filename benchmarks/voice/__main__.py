"""Prints the recogniser's figures beside plain Vosk's."""

import argparse
import multiprocessing
from pathlib import Path

import numpy as np

from benchmarks.voice import cases, evening, voices
from benchmarks.voice.plain import PlainRecogniser
from benchmarks.voice.scoring import play
from reckon_voice.recognition.decoder import Decoders
from reckon_voice.recognition.model import load_model
from reckon_voice.recognition.recogniser import Recogniser
from reckon_voice.recognition.samples import RATE
from tests.support.model import model_path

NOISE_DECIBELS = 10


def main():
    options = _options()
    model = load_model(model_path())
    decoders = Decoders(model)
    speakers = voices.TUNING if options.tuning else voices.REPORTED

    def both(group):
        ours = play(lambda: Recogniser(model, decoders), group)
        for outcome in ours if options.verbose else ():
            if not outcome.right:
                print(f"  {outcome.case.source}: {outcome.case.said!r} gave {outcome.typed}")
        return ours, play(lambda: PlainRecogniser(model, RATE), group)

    print("| Measure | Reckon Voice | Plain Vosk |\n|---|---|---|")
    spoken = [case for voice in speakers for case in cases.commands(voice, options.each)]
    overheard = [case for voice in speakers for case in cases.talk(voice)]
    # A new process for each long session, so that it holds no memory but its own.
    pool = multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1)
    sessions = [(model_path(), speakers[0], options.minutes, plain) for plain in (False, True)]
    pending = pool.starmap_async(evening.spend, sessions if options.minutes else [], chunksize=1)
    clean = both(spoken)
    _accuracy("Synthetic moves and commands", clean, speakers)
    noisy = both([cases.with_noise(case, NOISE_DECIBELS) for case in spoken])
    _accuracy(f"The same in white noise at {NOISE_DECIBELS} dB", noisy, speakers)
    absent = both([case for voice in speakers for case in cases.off_board(voice)])
    _share("Synthetic numbers not on the board, bent into a tile", absent, "bent")
    talk = both(overheard)
    _share("Synthetic room talk taken as any command", talk, "wrong")
    _share("The same, taken as a step, undo, peek or quit", talk, "drastic")

    people = cases.people(options.speech, options.tuning)
    _share("People's commands and digits, right", both(people["commands"]), "right")
    _share("People's unrelated words taken as any command", both(people["words"]), "wrong")
    longer = both(people["longer"])
    _share(
        "People's longer talk, and noise, taken as a step, undo, peek or quit", longer, "drastic"
    )

    waits = [np.nanmedian([each.wait for each in side if each.right]) for side in clean]
    ratio = f"{waits[0]:.2f} s, {waits[0] / waits[1]:.2f} times plain"
    _row("Last word to action, median (synthetic)", [ratio, f"{waits[1]:.2f} s"])
    if options.minutes:
        _listening(pending.get(), options.minutes)
    pool.terminate()


def _options():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--speech", type=Path, required=True, help="recordings, with index.tsv")
    parser.add_argument("--tuning", action="store_true", help="use the tuning voices and speakers")
    parser.add_argument("--each", type=int, default=120, help="commands for each voice")
    parser.add_argument("--minutes", type=int, default=60, help="of audio for CPU and memory")
    parser.add_argument("--verbose", action="store_true", help="list the mistakes")
    return parser.parse_args()


def _accuracy(measure, sides, speakers):
    _share(f"{measure}, right", sides, "right")
    _share("- of which it asked: fifteen or fifty, and the like", sides, "asked")
    _share("- wrong actions", sides, "wrong")
    for voice in speakers:
        own = [[each for each in side if each.case.source == voice] for side in sides]
        _share(f"- right with {voice}", own, "right")


def _share(measure, sides, quality):
    counts = [(sum(getattr(each, quality) for each in side), len(side)) for side in sides]
    _row(measure, [f"{count / total:.1%} ({count} of {total})" for count, total in counts])


def _listening(costs, minutes):
    _row(f"Share of a core over {minutes} minutes", [f"{cost.core:.1%}" for cost in costs])
    _row("Peak MB in each quarter of that", [", ".join(map(str, c.megabytes)) for c in costs])
    _row("Commands taken from the game's own voice in that", [c.obeyed_itself for c in costs])


def _row(measure, cells):
    print(f"| {measure} | {cells[0]} | {cells[1]} |", flush=True)


if __name__ == "__main__":
    main()
