"""Codes that stand for a puzzle, a match or a challenge, made to be said aloud.

A code is a number in base nine, written with the digits 1 to 9. With no zero, a group of three
comes out the same whether it is said as digits or as a number. The first digits give the length,
and the last is a check, which catches any one wrong digit and any two neighbours swapped.

Players keep codes, so these tables may never change.
"""

import re
from itertools import product
from typing import NamedTuple

from reckon_voice.game.dealer import SEEDS, SHORT_SEEDS, deal
from reckon_voice.game.levels import DEFAULT_LARGE, LARGE_COUNTS, find_level
from reckon_voice.game.match import FURTHEST_SCORING, NOTHING, Terms
from reckon_voice.game.puzzle import Puzzle

_DAILY_SEEDS = range(20_250_000, 20_650_000)  # these have short codes too
_BASE = 9
SHORTEST = 9  # digits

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


def _size(digits: int, first: str, last: str = "") -> _Size:
    """Of the codes that begin with `first`, up to those that begin with `last`."""
    lowest, highest = first.ljust(digits - 1, "1"), (last or first).ljust(digits - 1, "9")
    return _Size(digits, range(_number(lowest), _number(highest) + 1))


def _number(written: str) -> int:
    return int("".join(str(int(digit) - 1) for digit in written), _BASE)


class _Form(NamedTuple):
    """Of a challenge."""

    rounds: int
    is_called: bool
    seeds: int


_SHORT, *_LONG = _size(SHORTEST, "1", "77"), _size(12, "8"), _size(15, "9")
_CHALLENGES = {
    _size(15, "786"): _Form(1, False, 50 * SHORT_SEEDS),
    _size(18, "787"): _Form(1, False, SEEDS),
    _size(21, "79"): _Form(5, False, SEEDS),
    _size(21, "781", "785"): _Form(5, True, SHORT_SEEDS),
    _size(30, "788"): _Form(10, False, SEEDS),
    _size(33, "789"): _Form(10, True, SHORT_SEEDS),
}
_AWAY = (None, *range(-FURTHEST_SCORING, FURTHEST_SCORING + 1))  # a number, from its target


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
    """It holds no scores. A deal that was entered by hand or called has no such code."""
    if terms.by_hand or terms.large is None:
        return None
    kind = _MATCHES.index((terms.large, terms.rounds, _usual(terms.clock), terms.computer))
    return _long_code(terms.seed, len(_PUZZLES) + kind)


def challenge_code(terms: Terms) -> str | None:
    """For the terms as a friend will get them. None if entered by hand, or the seed is enormous."""
    is_called = len(set(terms.larges)) > 1
    for size, form in _CHALLENGES.items():
        if (terms.rounds, is_called) == form[:2] and terms.seed < form.seeds and not terms.by_hand:
            places = [(None, *_CLOCKS).index(_usual(terms.clock))]
            places += terms.larges if is_called else terms.larges[:1]
            for number, made in enumerate(terms.friend, 1):
                away = None if made == NOTHING else made - terms.deal_of(number).target
                places.append(_AWAY.index(away))
            packed = terms.seed
            for place, radix in zip(places, _radixes(form), strict=True):
                packed = packed * radix + place
            return _written(packed, size)
    return None


def length_of(code: str) -> int:
    """How many digits a code that begins like this has."""
    return _size_of(code).digits


def is_code(code: str) -> bool:
    """Whether these digits are a whole code, with the right check digit."""
    if set(code) - set("123456789") or len(code) != length_of(code):
        return False
    *digits, last = (int(digit) - 1 for digit in code)
    return last == _check(digits)


def read_code(code: str) -> Puzzle | Terms | None:
    if not is_code(code):
        return None
    size = _size_of(code)
    number = _number(code[:-1]) - size.numbers.start
    if size in _CHALLENGES:
        return _challenge(number, _CHALLENGES[size])
    seed, kind = divmod(number, len(_PUZZLES) if size is _SHORT else _KINDS)
    if size is _SHORT and seed >= SHORT_SEEDS:
        seed += _DAILY_SEEDS.start - SHORT_SEEDS
    if kind >= len(_PUZZLES):
        return Terms(seed, *_MATCHES[kind - len(_PUZZLES)])
    game, name, large = _PUZZLES[kind]
    return deal(find_level(game, name), seed, DEFAULT_LARGE if large is None else large)


def _challenge(packed: int, form: _Form) -> Terms | None:
    places: list[int] = []
    for radix in reversed(_radixes(form)):
        packed, place = divmod(packed, radix)
        places.insert(0, place)
    if packed >= form.seeds:
        return None
    clock, larges = (None, *_CLOCKS)[places[0]], tuple(places[1 : -form.rounds])
    terms = Terms(packed, larges[0], form.rounds, clock)
    terms = terms._replace(large=None, calls=larges) if form.is_called else terms
    aways = enumerate((_AWAY[place] for place in places[-form.rounds :]), 1)
    made = (NOTHING if away is None else terms.deal_of(n).target + away for n, away in aways)
    return terms._replace(friend=tuple(made), friend_clock=clock)


def _radixes(form: _Form) -> list[int]:
    """After the seed come the clock, the large cards, and the number made in each round."""
    larges = [len(LARGE_COUNTS)] * (form.rounds if form.is_called else 1)
    return [len(_CLOCKS) + 1, *larges, *[len(_AWAY)] * form.rounds]


def _usual(clock: int | None) -> int | None:
    return None if clock is None else min(_CLOCKS, key=lambda usual: abs(usual - clock))


def _size_of(code: str) -> _Size:
    start = re.sub("[^1-9]", "1", code[:3])
    sizes = (*_LONG, *_CHALLENGES)
    return next((s for s in sizes if _number(start.ljust(s.digits - 1, "1")) in s.numbers), _SHORT)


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
