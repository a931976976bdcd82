"""A player with a tremor, whose keys are doubled, held, or land on a neighbour."""

import random
from typing import NamedTuple

from reckon_voice import deal, find_level
from reckon_voice.game import advice
from reckon_voice.protocol.views import Kind
from reckon_voice.session.players.first_run import NEEDS
from tests.support.rig import Rig
from tests.support.terminal import BACKSPACE, ENTER

_ROWS = ("1234567890-=\x7f", "qwertyuiop[]\\", "asdfghjkl;'\r", "zxcvbnm,./")
_BESIDE = {"\x1b": "1`", "\r": "'\\]", " ": "cvbnm"}
_SIGNS = {"+": "=", "-": "-", "*": "x", "/": "/"}
_MOST_PRESSES = 400


class Played(NamedTuple):
    solved: int
    puzzles_lost: int
    peeks_lost: int
    presses: int
    slips: int


def neighbours(key):
    for y, row in enumerate(_ROWS):
        if key in row and key not in _BESIDE:
            x = row.index(key)
            near = "".join(each[max(0, x - 1) : x + 2] for each in _ROWS[max(0, y - 1) : y + 2])
            return near.replace(key, "") + " " * (key in "xcvbnm")
    return _BESIDE[key]


def play_with_a_tremor(home, seeds, is_protected=True):
    """The player never means to peek or give up, and says no to every question."""
    flags = NEEDS["first_run.unsteady"] if is_protected else {}
    solved = lost = peeks = presses = slips = 0
    for seed in seeds:
        chance, folder = random.Random(seed), home / str(seed)
        folder.mkdir()
        with Rig(folder, deal(find_level(), seed), real_pace=True, size=(50, 9), **flags) as rig:
            round_ = rig.context.rounds.current
            for _ in range(_MOST_PRESSES):
                if not rig.running or rig.context.rounds.current is not round_:
                    break
                presses += 1
                slips += _press_unsteadily(rig, _meant(rig, round_), chance)
            solved, lost = solved + round_.solved, lost + (not round_.solved)
            peeks += round_.peeks
    return Played(solved, lost, peeks, presses, slips)


def _meant(rig, round_):
    view = rig.session.view()
    if view.kind is Kind.QUESTION:
        return ENTER  # the cursor starts on No
    if view.board is None or "Type:" in rig.text:
        return "\x1b"
    found = advice.hint(round_)
    if isinstance(found, advice.DeadEnd):
        return BACKSPACE
    first, op, second, _ = found.entry
    if view.hand.slot != first.slot:
        return "\x1b" if view.hand.op else "abcdef"[first.slot]
    return "abcdef"[second.slot] if view.hand.op is op else _SIGNS[op.value]


def _press_unsteadily(rig, key, chance):
    slip = chance.choices(["none", "doubled", "held", "beside", "both"], [55, 15, 10, 10, 10])[0]
    other = chance.choice(neighbours(key))
    if slip == "doubled":
        rig.tap(key, key, gap=chance.uniform(0.02, 0.4))
    elif slip == "held":
        rig.hold(key, chance.uniform(0.6, 1.2), 0.5, 15)
    elif slip == "both":
        rig.tap(*chance.sample([key, other], 2), gap=chance.uniform(0.01, 0.15))
    else:
        rig.tap(other if slip == "beside" else key)
    rig.advance(1.5)
    return slip != "none"
