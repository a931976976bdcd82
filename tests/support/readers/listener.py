"""A player who knows only what their screen reader says, and has one attempt at everything."""

import re
import time
from collections import Counter

from reckon_voice import solve

LETTERS = "ABCDEF"
NAMES = ("alpha", "bravo", "charlie", "delta", "echo", "foxtrot")
_HEARING_SECONDS = 0.7  # an Enter that comes sooner after a result is taken as a doubled key
_TILE = re.compile(rf"\b(\d+) (?:in ({'|'.join(NAMES)})|([{LETTERS}])[,.])")


def tiles_in(said):
    """Each value that was said with its slot, as (slot, value)."""
    return [
        (NAMES.index(name) if name else LETTERS.index(letter), int(value))
        for value, name, letter in _TILE.findall(said)
    ]


def numbers_in(said):
    return [int(number) for number in re.findall(r"\d+", said)]


def target_in(said):
    return int(re.search(r"Make (\d+)", said)[1])


def typed(first, sign, second):
    return f"{LETTERS[first]}{sign}{LETTERS[second]}".lower()


def plan(tiles, target):
    """A shortest solution for {slot: value}, as (first slot, sign, second slot, result)."""
    tiles = dict(tiles)
    for step in solve([*tiles.values()], target).nearest_steps:
        first = next(slot for slot, value in tiles.items() if value == step.larger)
        second = next(s for s, value in tiles.items() if value == step.smaller and s != first)
        del tiles[second]
        tiles[first] = step.result
        yield first, step.op.value, second, step.result


class Listener:
    """Plays Reckon in the line view, and tallies what was heard whole and once."""

    def __init__(self, reader):
        self._reader = reader
        self.asked, self.right, self.faults = Counter(), Counter(), []

    def play(self, puzzle, deal):
        """Solve from the words of the deal, with a repeat, an undo, a peek and a hint."""
        type_line, is_hard = self._reader.type, puzzle.level.name == "hard"
        tiles, target = dict(tiles_in(deal)), target_in(deal)
        self._check("deals", deal, tiles_in(deal) == [*enumerate(puzzle.tiles)])
        self._check("targets", deal, re.findall(rf"\b{target}\b", deal) == [str(puzzle.target)])
        self._start = len(self._reader.everything.rpartition(f"Make {target}")[0].split("\n")) - 1
        self._open = set() if is_hard else set(tiles.items())
        down = dict(tiles) if is_hard else {}
        turned = set(down.items())
        for number, (first, sign, second, result) in enumerate(plan(tiles, target), 1):
            move = typed(first, sign, second)
            said = type_line(move)
            self._check_gone(turned - {(first, result)})
            if result == target:
                self._check(
                    "results", said, said.count("Solved") == 1, numbers_in(said)[0] == target
                )
                return
            self._check_result("results", said, first, result)
            turned.add((first, result))
            down.pop(second, None)
            down[first] = result
            if number == 1:
                self._check_result("repeats", type_line(""), first, result)
                said = type_line("target")
                self._check("targets", said, numbers_in(said) == [target])
                said = type_line("undo")
                self._check("undos", said, said.count("Undone") == 1)
                self._check_gone(turned)
                self._check_result("results", type_line(move), first, result)
            elif number == 2:
                type_line("ready")
                self._check_gone(turned)
                said = type_line("peek")
                self._check("peeks", said, tiles_in(said) == sorted(down.items()))
                turned |= set(down.items())
            elif number == 3:
                said = type_line("hint")
                self._check("hints", said, len(re.findall("[-+−×÷]", said)) == 1)

    def _check_result(self, kind, said, slot, value):
        self._check(kind, said, tiles_in(said) == [(slot, value)], numbers_in(said) == [value])

    def _check_gone(self, turned):
        written = " ".join(self._reader.everything.split("\n")[self._start :])
        found = (turned - self._open) & set(tiles_in(written))
        self._check("erasures", written, not found)

    def _check(self, kind, said, *conditions):
        self.asked[kind] += 1
        self.right[kind] += all(conditions)
        if not all(conditions):
            self.faults.append(f"{kind}: {said}")


def solve_by_arrows(reader, deal):
    """Find each tile and operator by ear with the right arrow. Gives the last reply."""
    signs = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
    tiles, target = dict(tiles_in(deal)), target_in(deal)
    said = f"{tiles[0]} in {NAMES[0]}"  # where the cursor starts
    for first, sign, second, result in plan(tiles, target):
        for wanted in (NAMES[first], signs[sign], NAMES[second]):
            passed = []
            while not re.fullmatch(rf"(\d+ in )?{wanted}(, face down)?", said):
                said = reader.press("Right")
                assert said not in passed, f"No {wanted} among {passed}"
                passed.append(said)
            said = reader.press("Return")
        assert result == target or said == f"{result} in {NAMES[first]}", said
        time.sleep(_HEARING_SECONDS)
    return said
