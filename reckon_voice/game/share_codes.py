"""Codes that stand for a puzzle or a match, made to be said aloud.

A code is a number in base nine, written with the digits 1 to 9. With no zero, a group of three
comes out the same whether it is said as digits or as a number. The first digit gives the length,
and the last is a check, which catches any one wrong digit and any two neighbours swapped.

Players keep codes, so these tables may never change.
"""

from itertools import product
from typing import NamedTuple

from reckon_voice.game.dealer import SHORT_SEEDS, deal
from reckon_voice.game.levels import DEFAULT_LARGE, find_level
from reckon_voice.game.match import Terms
from reckon_voice.game.puzzle import Puzzle

_DAILY_SEEDS = range(20_250_000, 20_650_000)  # these have short codes too
_BASE = 9

_PUZZLES: tuple[tuple[str, str, int | None], ...] = (
    *(("reckon", name, None) for name in ("easy", "normal", "hard")),
    *(("countdown", *kind) for kind in product(("easy", "normal", "tricky", "hard"), range(5))),
)
_CLOCKS = (30, 45, 60, 120)
_MATCHES = tuple(
    product(range(5), (1, 5, 10), (None, *_CLOCKS), (None, "beginner", "regular", "champion"))
)
_KINDS = len(_PUZZLES) + len(_MATCHES)


class _Size(NamedTuple):
    digits: int
    numbers: range  # what a code of this size can be, without its check digit


def _size(digits: int, first: range) -> _Size:
    unit = _BASE ** (digits - 2)
    return _Size(digits, range((first.start - 1) * unit, (first.stop - 1) * unit))


_SHORT, *_LONG = _size(9, range(1, 8)), _size(12, range(8, 9)), _size(15, range(9, 10))


def puzzle_code(puzzle: Puzzle) -> str | None:
    """None for a puzzle that no seed and level deals, or whose seed is enormous."""
    kind, seed = (puzzle.level.game, puzzle.level.name, puzzle.large), puzzle.seed
    if seed is None or kind not in _PUZZLES:
        return None
    if seed < SHORT_SEEDS or seed in _DAILY_SEEDS:
        short = seed if seed < SHORT_SEEDS else SHORT_SEEDS + _DAILY_SEEDS.index(seed)
        return _written(short * len(_PUZZLES) + _PUZZLES.index(kind), _SHORT)
    return _long_code(seed, _PUZZLES.index(kind))


def match_code(terms: Terms) -> str | None:
    """An unusual clock becomes the nearest usual one. A deal entered by hand has no code."""
    if terms.by_hand:
        return None
    seconds = terms.clock
    clock = None if seconds is None else min(_CLOCKS, key=lambda usual: abs(usual - seconds))
    kind = _MATCHES.index((terms.large, terms.rounds, clock, terms.computer))
    return _long_code(terms.seed, len(_PUZZLES) + kind)


def length_of(code: str) -> int:
    """How many digits a code that begins like this has."""
    return _size_of(code).digits


def read_code(code: str) -> Puzzle | Terms | None:
    """None unless these digits are a whole code, with the right check digit."""
    if set(code) - set("123456789") or len(code) != length_of(code):
        return None
    size, digits = _size_of(code), [int(digit) - 1 for digit in code]
    if digits.pop() != _check(digits):
        return None
    number = int("".join(map(str, digits)), _BASE) - size.numbers.start
    seed, kind = divmod(number, len(_PUZZLES) if size is _SHORT else _KINDS)
    if size is _SHORT and seed >= SHORT_SEEDS:
        seed += _DAILY_SEEDS.start - SHORT_SEEDS
    if kind >= len(_PUZZLES):
        return Terms(seed, *_MATCHES[kind - len(_PUZZLES)])
    game, name, large = _PUZZLES[kind]
    return deal(find_level(game, name), seed, DEFAULT_LARGE if large is None else large)


def _size_of(code: str) -> _Size:
    return {"8": _LONG[0], "9": _LONG[1]}.get(code[:1], _SHORT)


def _long_code(seed: int, kind: int) -> str | None:
    number = seed * _KINDS + kind
    fits = (size for size in _LONG if size.numbers.start + number in size.numbers)
    return next((_written(number, size) for size in fits), None)


def _written(number: int, size: _Size) -> str:
    number += size.numbers.start
    digits = [number // _BASE**place % _BASE for place in reversed(range(size.digits - 1))]
    return "".join(str(digit + 1) for digit in (*digits, _check(digits)))


def _check(digits: list[int]) -> int:
    """With the check digit, the sum under alternating weights of 1 and 2 divides by nine."""
    weighted = (digit * (2 - place % 2) for place, digit in enumerate(reversed(digits)))
    return -sum(weighted) % _BASE
