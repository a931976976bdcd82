"""Everyday wordings, said by synthetic voices to the real recogniser. One attempt each.

    python -m benchmarks.voice.wordings [--tuning] [--voices flite:rms ...]

The wordings are model-written. The unseen ones were written after the parser was finished, by a
model that had not seen it.
"""

import argparse
import csv
from collections import Counter
from pathlib import Path

import numpy as np

from benchmarks.voice.voices import REPORTED, TUNING, speak
from reckon_voice.language.parsing.typed_form import typed_form
from reckon_voice.protocol.commands import Unsure
from reckon_voice.recognition.decoding.decoder import Decoders
from reckon_voice.recognition.from_file import face_up_view, hear
from reckon_voice.recognition.model.loading import load_model
from reckon_voice.recognition.prompts import Prompt
from reckon_voice.recognition.recogniser import Recogniser
from reckon_voice.recognition.signal.samples import RATE
from tests.support.english import ENGLISH
from tests.support.model import model_path

TILES = (25, 4, 75, 9, 6, 3)
BOARD = face_up_view(TILES)
BLOCK = RATE // 50


def wordings(which):
    with Path(__file__).with_suffix(".tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return [(row["said"], row["means"] or None) for row in rows if row["set"] == which]


def outcome(heard, means):
    if isinstance(heard.command, Unsure) or heard.prompt not in (None, Prompt.MISSED):
        return "asked"
    if (heard.command and typed_form(heard.command)) == means:
        return "right"
    return "wrong" if heard.command else "missed"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="the tuning set, with its mistakes")
    parser.add_argument("--voices", nargs="+")
    args = parser.parse_args()
    model, total = load_model(model_path()), Counter()
    decoders = Decoders(model, ENGLISH)
    for voice in args.voices or (TUNING if args.tuning else REPORTED):
        counts = Counter()
        for said, means in wordings("tuning" if args.tuning else "unseen"):
            samples = np.pad(speak(voice, said), RATE // 4)
            blocks = (samples[at : at + BLOCK] for at in range(0, len(samples), BLOCK))
            heard = hear(Recogniser(decoders), blocks, RATE, BOARD)
            counts[result := outcome(heard, means)] += 1
            if args.tuning and result != "right":
                print(f"  {result}: {said} -> {heard.text}")
        print(voice, dict(counts), flush=True)
        total += counts
    print(f"All: {dict(total)}, {total['right'] / total.total():.1%} right")


if __name__ == "__main__":
    main()
