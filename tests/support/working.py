"""Checks a working by arithmetic of its own."""

import operator
from fractions import Fraction

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": Fraction}


def result_of(tiles, steps):
    """The tiles left after these steps. It fails if one is wrong, or uses a tile that is gone."""
    board = list(tiles)
    for step in steps:
        board.remove(step.larger)
        board.remove(step.smaller)
        assert OPERATORS[step.op.value](step.larger, step.smaller) == step.result > 0
        board.append(step.result)
    return board
