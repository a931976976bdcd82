"""The model's speed, and how it does on real contestants in series that a fit has left out."""

import argparse
import statistics
from collections import Counter
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np

from benchmarks.contestants import Played, read_rounds
from benchmarks.fit_contestants import fit, tabulate
from benchmarks.solver import POSITIONS, milliseconds, plain_hint
from reckon_voice import deal, explain, find_level, solve
from reckon_voice.game import explanation
from reckon_voice.game.dealer import deal_television
from reckon_voice.game.drill_dealer import deal_drill
from reckon_voice.game.drills import DRILLS, SET_SIZE, drill_level
from reckon_voice.game.methods import route_of
from reckon_voice.game.workings import working_of
from tests.game.test_explanation import check_round

FOLDS = 5
ROUNDS = 1000


def judge(rounds: list[Played]) -> np.ndarray:
    """For each round, the place of the contestant's working and the chance. Then by `solve`."""
    names, table = tabulate(rounds)
    folds = np.array([played.series // 4 % FOLDS for played in rounds])
    rows = np.zeros((len(rounds), 4))
    for fold in range(FOLDS):
        weights, curve = fit(table, folds != fold)
        rounded = dict(zip(names, weights.round(2), strict=True))
        with patch.multiple(explanation, WEIGHTS=rounded, CURVE=curve):
            for index in np.flatnonzero(folds == fold):
                _, cards, target, _, own = rounds[index]
                found, steps = explanation.explained(cards, target), solve(cards, target).steps
                route = own and own.value == target and route_of(own)
                place = found.routes.index(route) if route in found.routes else np.inf
                is_shortest = working_of(cards, steps) == own
                rows[index] = place, found.chance, 0 if is_shortest else np.inf, -len(steps)
    return rows


def area_under_curve(scores: np.ndarray, solved: np.ndarray) -> float:
    return float(np.sign(scores[solved][:, None] - scores[~solved]).mean() + 1) / 2


def report(title: str, rounds: list[Played], rows: np.ndarray) -> None:
    places, chances, solver_places, solver_ease = rows.T
    solved = np.array([played.solved for played in rounds])
    written = np.array([played.solved and played.working is not None for played in rounds])
    print(f"{title}: {len(rounds):,} rounds.")
    for name, among in (("solved, with a working written down", written), ("solved", solved)):
        first, three = (np.mean(places[among] < n) for n in (1, 3))
        print(
            f"  Of {among.sum():,} {name}: first {first:.1%}, first three {three:.1%}. "
            f"The shortest: {np.mean(solver_places[among] < 1):.1%}."
        )
    ours, plain = (area_under_curve(each, solved) for each in (chances, solver_ease))
    print(f"  AUC {ours:.3f}. By fewest steps: {plain:.3f}.")
    tenths = [np.minimum(chances * 10, 9).astype(int) == tenth for tenth in range(10)]
    gaps = (f"{100 * np.mean(solved[t] - chances[t]):+.1f} ({t.sum()})" for t in tenths)
    print("  Points by which each tenth was solved more than foretold:", *gaps)


def seeded_rounds() -> None:
    deals = [deal_television(seed, seed % 5) for seed in range(ROUNDS)]
    methods = Counter(check_round(*each).method for each in deals)
    print(f"{ROUNDS:,} rounds are legal and add up. Methods: {dict(methods)}.")
    puzzles = [deal(find_level("countdown", "hard"), seed, seed % 5) for seed in range(POSITIONS)]
    hard = [(puzzle.tiles, puzzle.target) for puzzle in puzzles]

    def times(way, rounds):
        return [min(milliseconds(partial(way, *each)) for _ in range(3)) for each in rounds]

    plain = statistics.median(times(plain_hint, hard))
    for name, rounds in (("five-step puzzles", hard), ("television rounds", deals)):
        ours = times(explain, rounds)
        median = statistics.median(ours)
        print(
            f"Explain, {name}: median {median:.1f} ms, slowest {max(ours):.0f} ms. The median is "
            f"{median / plain:.2f} plain five-step hints of {plain:.0f} ms. Target: at most 2."
        )
    for drill in DRILLS:
        levels = [(drill_level(drill, seed % SET_SIZE + 1), seed) for seed in range(100)]
        ours = times(deal_drill, levels)
        median = statistics.median(ours)
        print(f"Dealing {drill}: median {median:.0f} ms, slowest of 100 {max(ours):.0f} ms.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=Path, nargs="?", help="contestants.tsv")
    seeded_rounds()
    if path := parser.parse_args().rounds:
        rounds = read_rounds(path)
        rows, unseen = judge(rounds), [played.is_unseen for played in rounds]
        report("All series", rounds, rows)
        report(
            "Unseen when the clues were chosen", [r for r in rounds if r.is_unseen], rows[unseen]
        )


if __name__ == "__main__":
    main()
