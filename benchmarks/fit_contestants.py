"""Fits the model of how people see a round to real contestants' rounds, and writes its weights."""

import argparse
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.contestants import Played, read_rounds
from reckon_voice.game import clues as clues_module
from reckon_voice.game.clues import clues
from reckon_voice.game.methods import route_of
from reckon_voice.game.workings import Workings

SHRINKAGE = 1.0  # keeps the weights of rare clues near nothing
HEADING = '''"""Written by benchmarks/fit_contestants.py. docs/figures.md credits the data."""
'''


class Table(NamedTuple):
    """A row for each working. Those of one round are together."""

    counts: np.ndarray  # of each clue
    starts: np.ndarray  # each round's first row
    own: np.ndarray  # the row of the contestant's working, or -1
    solved: np.ndarray


def tabulate(rounds: list[Played]) -> tuple[list[str], Table]:
    rows, starts, own = [], [], []
    for played in rounds:
        workings = Workings(played.cards).of(played.target)
        starts.append(len(rows))
        is_listed = played.working in workings
        own.append(len(rows) + workings.index(played.working) if is_listed else -1)
        rows += (Counter(clues(route_of(each), played.cards)) for each in workings)
    names = sorted({name for row in rows for name in row})
    counts = np.array([[row[name] for name in names] for row in rows], float)
    solved = np.array([played.solved for played in rounds], float)
    return names, Table(counts, np.array(starts), np.array(own), solved)


def fit(table: Table, chosen: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """One likelihood covers which working was found, and whether any was, in the chosen rounds."""
    counts, starts, own, solved = table
    round_of = np.repeat(np.arange(len(starts)), np.diff([*starts, len(counts)]))
    known, size = chosen & (own >= 0), counts.shape[1]
    fitted = np.array([*np.zeros(size), 0, 0.5, 0])
    prior = np.diag([*[SHRINKAGE] * size, 1e-6, 1e-6, SHRINKAGE])
    for _ in range(40):  # Fisher scoring, in half steps
        weights, curve = fitted[:size], fitted[size:]
        odds = np.exp(counts @ weights)
        totals = np.add.reduceat(odds, starts)
        shares = odds / totals[round_of]
        means = np.add.reduceat(counts * shares[:, None], starts)
        ease = np.column_stack([np.ones(len(totals)), np.log(totals), np.log1p(totals)])
        chances = 1 / (1 + np.exp(-ease @ curve))

        slopes = curve[1] + curve[2] * totals / (1 + totals)
        pull = np.column_stack([slopes[:, None] * means, ease]) * chosen[:, None]
        gradient = pull.T @ (solved - chances) - prior @ fitted
        curvature = pull.T @ (pull * (chances * (1 - chances))[:, None]) + prior
        gradient[:size] += (counts[own[known]] - means[known]).sum(0)
        spread = (counts - means[round_of]) * np.sqrt(shares * known[round_of])[:, None]
        curvature[:size, :size] += spread.T @ spread
        fitted += np.linalg.solve(curvature, gradient) / 2
    return fitted[:size], fitted[size:]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=Path, help="contestants.tsv")
    rounds = read_rounds(parser.parse_args().rounds)
    names, table = tabulate(rounds)
    weights, curve = fit(table, np.ones(len(rounds), bool))
    lines = "".join(f'    "{n}": {w:.2f},\n' for n, w in zip(names, weights, strict=True))
    curve_line = ", ".join(f"{each:.3f}" for each in curve)
    text = f"{HEADING}\nCURVE = ({curve_line})\n\nWEIGHTS = {{\n{lines}}}\n"
    Path(clues_module.__file__).with_name("clue_weights.py").write_text(text, "utf-8")
    print(f"Fitted {len(names) + len(curve)} weights to {len(rounds):,} rounds.")


if __name__ == "__main__":
    main()
