"""Fits the ranking's weights to the tuning half, and shows what each weight and threshold earns.

The fit is a conditional logit: it makes the thing that was said as likely as it can, among the
candidates for each utterance. Copy the fitted column to `recognition/decoding/clues.py`.
"""

import argparse
import pickle
from collections import Counter
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import numpy as np

from benchmarks.voice import voices
from benchmarks.voice.people import People
from benchmarks.voice.scoring import Outcome, on_every_core, overhear
from benchmarks.voice.tuning import tuning_cases
from reckon_voice.recognition.decoding.clues import WEIGHTS
from reckon_voice.recognition.decoding.decoder import Decoders
from reckon_voice.recognition.decoding.ranking import Ranking
from reckon_voice.recognition.model.loading import load_model
from reckon_voice.recognition.recogniser import Recogniser
from tests.support.english import ENGLISH
from tests.support.model import model_path

RIDGE = 0.15  # holds back the weights of rare clues
ROUNDS = 100
THRESHOLDS = (0.4, 0.5, 0.6, 0.7, 0.8, 0.95)


class Example(NamedTuple):
    weight: float
    wanted: str | None
    typed: list  # each candidate's command, or None for talk
    clues: list


def remembering(hear):
    once = cache(hear)
    return lambda phrases: once(tuple(phrases))


def examples_in(new_recogniser, weighted_case):
    """Every utterance of talk, and of a command the one with the most words."""
    (weight, case), latest, real = weighted_case, {}, Ranking.verdict

    def verdict(ranking, evidence):
        among, dry_among = remembering(evidence.among), remembering(evidence.dry_among)
        latest[ranking] = evidence._replace(among=among, dry_among=dry_among)
        return real(ranking, latest[ranking])

    with patch.object(Ranking, "verdict", verdict):
        overhear(new_recogniser, case)
    heard = [ranking.candidates(evidence) for ranking, evidence in latest.items()]
    heard.sort(key=lambda candidates: -max(len(each.words) for each in candidates))
    found = []
    for index, candidates in enumerate(heard):
        is_noise = any(each.clues.get("favourite") and not each.words for each in candidates)
        if not index or is_noise or not case.wanted:
            typed = [Outcome(case, each.command).typed for each in candidates]
            clues = [each.clues for each in candidates]
            found.append(Example(weight, None if index else case.wanted, typed, clues))
    return found


class Table:
    """The examples as arrays, with a row for each and a column for each of its candidates."""

    def __init__(self, examples):
        self.names = [n for n in WEIGHTS if any(c.get(n) for e in examples for c in e.clues)]
        shape = len(examples), max(len(each.typed) for each in examples)
        self.clues = np.zeros((*shape, len(self.names)))
        self.exists, self.is_right = np.zeros(shape, bool), np.zeros(shape, bool)
        self.weights = np.array([each.weight for each in examples])
        for row, (_, wanted, typed, clues) in enumerate(examples):
            self.clues[row, : len(typed)] = [[c.get(n, 0) for n in self.names] for c in clues]
            self.exists[row, : len(typed)] = True
            best = wanted if wanted in typed else None  # then it had better do nothing
            self.is_right[row, : len(typed)] = [each == best for each in typed]

    def chances(self, weights):
        scores = np.where(self.exists, self.clues @ weights, -np.inf)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True)

    def fit(self, start, without=None):
        """The weights and their loss, by Newton's method."""
        is_used = np.array([name != without for name in self.names])
        weights, ridge = start * is_used, RIDGE * np.eye(is_used.sum())
        for _ in range(ROUNDS):
            chances = self.chances(weights)
            right = self.is_right * (chances + 1e-30)
            excess = chances - right / right.sum(axis=1, keepdims=True)
            slope = np.tensordot(excess * self.weights[:, None], self.clues, 2) + RIDGE * weights
            spread = self.clues - np.einsum("rc,rcn->rn", chances, self.clues)[:, None]
            spread = (spread * np.sqrt(chances * self.weights[:, None])[..., None])[self.exists]
            step = np.linalg.solve(
                spread[:, is_used].T @ spread[:, is_used] + ridge, slope[is_used]
            )
            weights[is_used] -= step / max(1, 4 * np.abs(step).max())
        return weights, -self.weights @ np.log(right.sum(axis=1))


def show_thresholds(examples, chances):
    print("\n| Chance needed | Steps right | Steps wrong | Others right | Others wrong |")
    print("|---" * 5 + "|")
    for threshold in THRESHOLDS:
        counts = Counter()
        for example, row in zip(examples, chances, strict=True):
            totals = Counter()
            for typed, chance in zip(example.typed, row, strict=False):
                totals[typed] += chance
            ((best, chance),) = totals.most_common(1)
            if best and chance >= threshold:
                counts[len(best.split()) > 2, best == example.wanted] += 1
        cells = [counts[step, right] for step in (True, False) for right in (True, False)]
        print(f"| {threshold} | {' | '.join(map(str, cells))} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--speech", type=Path, required=True, help="recordings, with index.tsv")
    parser.add_argument("--words", type=Path, required=True, help="speakers, as SPEAKER/WORD.wav")
    parser.add_argument("--voices", nargs="+", default=voices.TUNING, help="as piper:FILE.onnx")
    parser.add_argument("--cache", type=Path, help="a file of your own, to keep the decodes in")
    options = parser.parse_args()
    if options.cache and options.cache.exists():
        examples = [Example(*each) for each in pickle.loads(options.cache.read_bytes())]
    else:
        people, model = People(options.speech, tuning=True), load_model(model_path())
        cases = tuning_cases(people, model, options.voices, options.words)
        # A board's decoder is slow to make, so all of its cases are heard together.
        cases = sorted(cases, key=lambda each: each[1].tiles)
        work = partial(examples_in, partial(Recogniser, Decoders(model, ENGLISH)))
        examples = [each for found in on_every_core(work, cases) for each in found]
        if options.cache:
            options.cache.write_bytes(pickle.dumps([tuple(each) for each in examples]))
    table = Table(examples)
    in_game = np.array([WEIGHTS[name] for name in table.names])
    fitted, loss = table.fit(in_game)
    print(f"{len(examples)} utterances, with a loss of {loss:.0f}.\n")
    print("| Clue | In the game | Fitted | Further loss without it |\n" + "|---" * 4 + "|")
    for name, weight in zip(table.names, fitted, strict=True):
        further = table.fit(fitted, without=name)[1] - loss
        print(f"| `{name}` | {WEIGHTS[name]:g} | {weight:.2f} | {further:.1f} |", flush=True)
    show_thresholds(examples, table.chances(in_game))


if __name__ == "__main__":
    main()
