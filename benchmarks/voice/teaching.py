"""Accented digits before and after teaching, with one attempt each.

    python -m benchmarks.voice.teaching FOLDER [--tuning] [--places dry room]

Each speaker has ten takes of each digit. Three are taught and the other seven are tested, with
three different sets of takes in turn.
"""

import argparse
from collections import Counter
from pathlib import Path

from benchmarks.voice.people import People, speaker_of
from benchmarks.voice.places import PLACES, in_place
from benchmarks.voice.scoring import RESULTS, is_step_or_undo, overhear, play
from reckon_voice.protocol.takes import TAKES
from reckon_voice.recognition.decoding.decoder import Decoders
from reckon_voice.recognition.model.loading import load_model
from reckon_voice.recognition.recogniser import Recogniser
from reckon_voice.recognition.taught.takes import take_of
from reckon_voice.recognition.taught.taught_voice import TaughtVoice
from tests.support.english import ENGLISH
from tests.support.model import model_path

SETS = 3


def take_number(case):
    return int(Path(case.source).stem.split("_")[1])


def voice_of(cases):
    words = dict.fromkeys(case.said for case in cases)
    return TaughtVoice({w: [take_of(c.samples) for c in cases if c.said == w] for w in words})


def show(name, counts):
    shares = ", ".join(f"{counts[each]} {each}" for each in RESULTS)
    print(f"{name}: {shares}, of {counts.total()}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tuning", action="store_true")
    parser.add_argument("--places", nargs="*", choices=PLACES, default=["dry"])
    parser.add_argument("--sets", type=int, default=SETS)
    parser.add_argument("--others", action="store_true", help="also unrelated words and talk")
    args = parser.parse_args()
    people, model = People(args.folder, args.tuning), load_model(model_path())
    decoders = Decoders(model, ENGLISH)

    def knowing(voice):
        def new_recogniser():
            recogniser = Recogniser(decoders)
            recogniser.taught = voice
            return recogniser

        return new_recogniser

    digits = sorted(people.digits(), key=lambda case: case.tiles)
    for place in args.places:
        heard = [in_place(case, place, args.folder) for case in digits]
        if not args.tuning:
            show(f"{place}, untaught", Counter(play(knowing(None), case).result for case in heard))
        # A room is there while the player teaches, but a kitchen's noise need not be.
        sources = heard if place == "room" else digits
        counts = Counter()
        for speaker in sorted({speaker_of(case.source) for case in digits}):
            for turn in range(args.sets):
                own = [case for case in sources if speaker_of(case.source) == speaker]
                voice = voice_of([case for case in own if take_number(case) // TAKES == turn])
                for case in heard:
                    if speaker_of(case.source) == speaker and take_number(case) // TAKES != turn:
                        counts[(outcome := play(knowing(voice), case)).result] += 1
                        if args.tuning and outcome.result != "right":
                            print(f"  {outcome.result}: {case.source} -> {outcome.typed}")
        show(f"{place}, taught", counts)
    if args.others:
        speaker = speaker_of(digits[0].source)
        own = [c for c in digits if speaker_of(c.source) == speaker and take_number(c) < TAKES]
        new_recogniser = knowing(voice_of(own))
        obeyed = [bool(play(new_recogniser, case).command) for case in people.unrelated_words()]
        print(f"Unrelated words obeyed: {sum(obeyed)} of {len(obeyed)}", flush=True)
        talk = [overhear(new_recogniser, case) for case in people.talk()]
        steps = sum(is_step_or_undo(each.command) for events in talk for each in events)
        print(f"Steps and undos from talk: {steps} in {len(talk)} recordings")


if __name__ == "__main__":
    main()
