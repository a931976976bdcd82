"""A player thinks aloud at a board, through the real recogniser and session. Does a step stand?

The sentences are model-written, by a model that had not seen the parser, after tuning. In them,
"..." is a pause of a second, and a comma is one of a third.
"""

import argparse
import re
import tempfile
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.voice import tuning, voices
from benchmarks.voice.cases import Case
from benchmarks.voice.places import in_place
from benchmarks.voice.wordings import BLOCK, TILES
from reckon_voice.game.levels import find_level
from reckon_voice.game.puzzle import Puzzle
from reckon_voice.recognition.decoding.decoder import Decoders
from reckon_voice.recognition.from_file import utterances
from reckon_voice.recognition.model.loading import load_model
from reckon_voice.recognition.recogniser import ListenMode, Recogniser
from reckon_voice.recognition.signal.samples import RATE, silence
from tests.support.english import ENGLISH
from tests.support.model import model_path
from tests.support.table import Table

PUZZLE = Puzzle(find_level("countdown"), TILES, 887, fewest=4)
PAUSES = {"...": 1.0, ",": 0.33}


def sound_of(voice, musing):
    parts = filter(None, map(str.strip, re.split(r"(\.\.\.|,)", musing)))
    sounds = (
        silence(round(PAUSES[part] * RATE))
        if part in PAUSES
        else voices.trimmed(voices.speak(voice, part))
        for part in parts
    )
    return np.pad(np.concatenate([*sounds]), RATE // 2)


def overheard(recogniser, samples):
    """The words of each utterance, and how many steps stand at the end."""
    with tempfile.TemporaryDirectory() as folder:
        session, texts = Table(Path(folder), PUZZLE).session, []
        recogniser.expect(session.view())
        blocks = (samples[at : at + BLOCK] for at in range(0, len(samples), BLOCK))
        for heard in utterances(recogniser, blocks, RATE):
            texts.append(heard.text)
            if heard.command:
                session.handle(heard.command, spoken=True)
                recogniser.expect(session.view(), ListenMode(thinking=session.thinking))
        return texts, len(session.navigator.play.round.history)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="the tuning set, with its mistakes")
    parser.add_argument("--voices", nargs="+")
    options = parser.parse_args()
    names = options.voices or (voices.TUNING if options.tuning else voices.REPORTED)
    unseen = Path(__file__).with_suffix(".txt")
    musings = tuning.MUSINGS if options.tuning else unseen.read_text("utf-8").splitlines()
    decoders = Decoders(load_model(model_path()), ENGLISH)
    for place, voice in product(("dry", "ordinary"), names):
        standing = 0
        for musing in musings:
            case = Case(voice, musing, sound_of(voice, musing), TILES, None)
            samples = in_place(case, place, Path(), options.tuning).samples
            texts, steps = overheard(Recogniser(decoders), samples)
            standing += steps > 0
            if steps and options.tuning:
                print(f"  {musing!r} gave {texts}")
        print(f"{voice}, {place}: {standing} of {len(musings)} leave a step", flush=True)


if __name__ == "__main__":
    main()
