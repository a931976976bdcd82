"""A player who knows only what is on their braille display, and has one attempt at everything."""

import re

from tests.support.readers.listener import NAMES, plan, target_in, tiles_in, typed


def follow_tutorial(display):
    """Type what the cursor's line says, without panning."""
    cells, lines = display.type("tutorial"), []
    while "Solved" not in cells:
        lines.append(re.fullmatch(r"Type (.*?) ?>", cells)[1])
        assert len(lines) < 12, lines
        cells = display.type(lines[-1])
    assert "peek" in lines and cells == "Solved! >" and "100" not in display.read_back(14)


def solve_hard_puzzle(display):
    assert display.type("level") == "Choose a game >"
    target = target_in(display.type("reckon hard"))
    tiles = dict(tiles_in(display.read_back(5)))
    assert len(tiles) == 6
    *steps, last = plan(tiles, target)
    for first, sign, second, result in steps:
        assert display.type(typed(first, sign, second)) == f"{result} in {NAMES[first]} >"
    assert re.fullmatch(r"\w+ . \w+ ?>", display.type("hint"))
    assert display.type(typed(*last[:3])).startswith("Solved!")
