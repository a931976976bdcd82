"""What each of the ranking's constants earns: the tuning half, ranked again with it set to zero.

Each utterance is decoded once, so that a new value can be tried in seconds.
"""

import argparse
import pickle
from collections import Counter
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.voice import cases, voices
from benchmarks.voice.people import People
from benchmarks.voice.places import PLACES, in_place
from benchmarks.voice.scoring import RESULTS, Outcome, play, view_of
from reckon_voice.recognition import priors, ranking
from reckon_voice.recognition.decoder import Decoders
from reckon_voice.recognition.model import load_model
from reckon_voice.recognition.ranking import Evidence, Ranking
from reckon_voice.recognition.recogniser import ListenMode, Recogniser
from reckon_voice.recognition.utterance import is_telephone_band
from tests.support.model import model_path

EVERY = 3  # of the words and digits, one in this many is heard in each place that is not dry


class Decoded(NamedTuple):
    guesses: list
    samples: object
    in_noise: bool
    again: dict  # each second hearing so far, by its phrases


def tuning_cases(folder):
    people = People(folder, tuning=True)
    for group in (people.words, people.digits, people.moves):
        spoken = list(group())
        yield from ((f"{group.__name__}, dry", case) for case in spoken)
        for start, place in enumerate(PLACES[1:]):
            for case in spoken[start::EVERY]:
                yield f"{group.__name__}, {place}", in_place(case, place, folder)
    yield from (("unrelated words", case) for case in people.unrelated_words())
    for voice in voices.TUNING:
        yield from (("synthetic commands", case) for case in cases.commands(voice, 24))
        yield from (("absent numbers", case) for case in cases.off_board(voice))
        yield from (("synthetic talk", case) for case in cases.talk(voice))


def decode(new_recogniser, case):
    """The evidence at the end of each utterance."""
    found, real = {}, Ranking.verdict

    def verdict(self, evidence):
        again, samples = {}, evidence.among.keywords["samples"]
        found[self] = Decoded(evidence.guesses, samples, evidence.in_noise, again)
        return real(self, evidence._replace(among=partial(_remembered, again, evidence.among)))

    with patch.object(Ranking, "verdict", verdict):
        play(new_recogniser, case)
    return list(found.values())


def rank(decoders, rankings, case, utterances):
    if case.tiles not in rankings:
        rankings[case.tiles] = Ranking(view_of(case), ListenMode(), decoders.ranks)
    outcome = Outcome(case, None)
    for guesses, samples, in_noise, again in utterances:
        among = partial(_remembered, again, partial(decoders.among, samples=samples))
        verdict = rankings[case.tiles].verdict(
            Evidence(guesses, among, in_noise, is_telephone_band(samples))
        )
        if verdict.command:
            return Outcome(case, verdict.command)
        outcome = Outcome(case, None, verdict.prompt or outcome.prompt)
    return outcome


def _remembered(memory, among, phrases):
    key = frozenset(Counter(phrases).items())
    if key not in memory:
        memory[key] = among(phrases)
    return memory[key]


def totals(outcomes):
    meant = Counter(each.result for each in outcomes if each.case.wanted)
    unheeded = sum(o.result == "missed" and not o.prompt for o in outcomes if o.case.wanted)
    talk = [each for each in outcomes if not each.case.wanted]
    obeyed = sum(each.result == "wrong" for each in talk)
    prompted = sum(each.result == "asked" or bool(each.prompt) for each in talk)
    return [*(meant[result] for result in RESULTS), unheeded, obeyed, prompted]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--speech", type=Path, required=True, help="recordings, with index.tsv")
    parser.add_argument("--cache", type=Path, help="a file of your own, to keep the decodes in")
    options = parser.parse_args()
    model = load_model(model_path())
    decoders, rankings = Decoders(model), {}
    if options.cache and options.cache.exists():
        decoded = pickle.loads(options.cache.read_bytes())
    else:
        named = sorted(tuning_cases(options.speech), key=lambda each: each[1].tiles)
        new_recogniser = partial(Recogniser, model, decoders)
        decoded = [(name, case, decode(new_recogniser, case)) for name, case in named]

    def row(label):
        outcomes = [rank(decoders, rankings, case, heard) for _, case, heard in decoded]
        print(f"| {label} | {' | '.join(map(str, totals(outcomes)))} |", flush=True)

    print(
        "| Set to zero | Right | Asked | Missed | Wrong | Missed in silence | Talk obeyed "
        "| Talk prompted |\n" + "|---" * 8 + "|"
    )
    row("Nothing")
    for module in (priors, ranking):
        for name, value in list(vars(module).items()):
            if name.isupper() and isinstance(value, float) and name != "AFTER_NOISE":
                with patch.object(module, name, 0.0):
                    row(f"`{name}`, {value:g}")
    if options.cache:
        options.cache.write_bytes(pickle.dumps(decoded))


if __name__ == "__main__":
    main()
