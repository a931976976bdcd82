"""Finds every way to read some words as several steps."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice

from reckon_voice.game.arithmetic import Op
from reckon_voice.language.en.numbers import read_number
from reckon_voice.language.en.vocabulary import (
    CHAIN_LINKS,
    EQUALS_WORDS,
    LOOSE_OPERATORS,
    REVERSING_WORDS,
    STARTING_WORDS,
    THAT_WORDS,
    VERBS,
)
from reckon_voice.language.everyday import expand, run_lengths
from reckon_voice.language.expressions import Parts, read_expression
from reckon_voice.language.moves import (
    MOVE_WORDS,
    OPERATORS,
    cuts,
    read_loosely,
    read_moves,
    read_tile,
)
from reckon_voice.language.tokens import COMMA, Words
from reckon_voice.protocol.commands import Chain, Earlier, Move, Number, Part, That, TileRef

_MOST_READINGS = 50
_MOST_JOINTS = 24  # operators, commas and "and"s: five steps at their wordiest have about 20
_MOST_LOOSE = 7  # in one clause; each "and" doubles the ways to cut it
_OPERATOR_WORDS = frozenset(phrase.split()[0] for phrase in (*OPERATORS, "("))
_LINK_WORDS = frozenset({COMMA, *(word for link in expand(CHAIN_LINKS) for word in link)})
_CHAIN_WORDS = MOVE_WORDS | _LINK_WORDS | {"(", ")"}


def read_chains(words: Words, can_go_on: bool = True) -> list[Move | Chain]:
    """The readings, those with the fewest steps first. Clauses run from left to right.

    `can_go_on`: a tile is picked, or there is a last result.
    """
    if not _may_be_a_chain(words):
        return []

    @cache
    def from_here(start: int) -> list[tuple[Parts, ...]]:
        return list(islice(clauses(start), _MOST_READINGS)) if start < len(words) else [()]

    def clauses(start: int) -> Iterator[tuple[Parts, ...]]:
        for end in range(len(words), start, -1):
            if not _may_end(words[start:end], words[end:]):
                continue
            for clause in _clause(words[start:end]):
                for skip in run_lengths(words[end:], expand(CHAIN_LINKS)):
                    for rest in from_here(end + skip):
                        is_marked = skip or not rest or clause[-1].stated
                        if is_marked or _uses_that(rest[0][0]) or _is_command(words[start:end]):
                            yield (clause, *rest)

    readings = [_joined(None, each) for each in from_here(0) if each]
    if words[0] in STARTING_WORDS and not can_go_on:  # so this "take" is no subtraction
        readings += [_joined(None, each) for each in from_here(1) if each and each[0][0].first]
    for tile, start in _starting_tiles(words):
        readings += [_joined(tile, each) for each in from_here(start) if _goes_on(each)]
    return [_command(parts) for parts in sorted(readings, key=len)]


def _may_be_a_chain(words: Words) -> bool:
    """A quick test, which also bounds the search."""
    if not all(word in _CHAIN_WORDS or word.isdigit() for word in words):
        return False
    joints = sum(word in _OPERATOR_WORDS or word in _LINK_WORDS for word in words)
    return joints <= _MOST_JOINTS and not _OPERATOR_WORDS.isdisjoint(words)


def _may_end(clause: Words, rest: Words) -> bool:
    """A quick test that saves parsing most runs of words."""
    if not rest or rest[0] in _LINK_WORDS or (rest[0] in _OPERATOR_WORDS and _is_command(clause)):
        return True
    return any(word in THAT_WORDS for word in rest[:3]) or any(cuts(clause, EQUALS_WORDS))


def _is_command(clause: Words) -> bool:
    """As in "divide nine by three", which is whole without a "then" after it."""
    return clause[0] in VERBS and any(
        move.first and move.second for move in read_moves(clause, True)
    )


def _starting_tiles(words: Words) -> Iterator[tuple[TileRef, int]]:
    """As in "take the six, and multiply it by four"."""
    for end in range(1, len(words)):
        if tile := read_tile(words[words[0] in STARTING_WORDS : end]):
            for skip in run_lengths(words[end:], expand(CHAIN_LINKS)):
                if skip or not set(THAT_WORDS).isdisjoint(words[end : end + 2]):
                    yield tile, end + skip


def _clause(words: Words) -> Iterator[Parts]:
    for before, _, after in cuts(words, EQUALS_WORDS):
        before = before[:-1] if before[-1:] == (COMMA,) else before
        if (stated := read_number(after)) is not None or not after:
            yield from ((*p[:-1], replace(p[-1], stated=stated)) for p in _working(before))
        if (stated := read_number(before)) is not None:
            yield from ((*p[:-1], replace(p[-1], stated=stated)) for p in _working(after))
    yield from _working(words)


def _working(words: Words) -> Iterator[Parts]:
    if COMMA in words or sum(word in LOOSE_OPERATORS for word in words) > _MOST_LOOSE:
        return
    if any(cuts(words, EQUALS_WORDS)):
        return
    for move in read_moves(words, can_go_on=True) or read_loosely(words):
        if move.op and move.second:
            # "Take three from that" names the tiles the other way round.
            is_verb = move.op is Op.MINUS and words[0] in _OPERATOR_WORDS
            if move.first and (is_verb or not set(REVERSING_WORDS).isdisjoint(words)):
                yield (Part(move.second, move.op, move.first),)
            else:
                yield (Part(move.first, move.op, move.second),)
        elif move.op and move.first and words[0] in _OPERATOR_WORDS:
            yield (Part(None, move.op, move.first),)  # "multiply six"
    yield from (parts for parts in read_expression(words) if len(parts) > 1 or "(" in words)


def _uses_that(part: Part) -> bool:
    return That() in (part.first, part.second)


def _goes_on(clauses: tuple[Parts, ...]) -> bool:
    return bool(clauses) and any(p.first is None or _uses_that(p) for p in clauses[0])


def _joined(start: TileRef | None, clauses: tuple[Parts, ...]) -> Parts:
    """One list of parts, in which "that" and a result just stated point at earlier ones."""
    parts: list[Part] = []
    stated: dict[TileRef | Earlier, Earlier] = {}
    for clause in clauses:
        offset = len(parts)
        last = Earlier(offset - 1) if parts else start
        for part in clause:
            refs: list[TileRef | Earlier | None] = []
            for ref in (part.first, part.second):
                if isinstance(ref, Earlier):
                    refs.append(Earlier(ref.part + offset))
                elif ref is None or ref == That():
                    refs.append(last or ref)
                else:
                    refs.append(stated.pop(ref, ref))
            stated = {number: made for number, made in stated.items() if made not in refs}
            if part.stated is not None:
                stated[Number(part.stated)] = Earlier(len(parts))
            parts.append(Part(refs[0], part.op, refs[1] or part.second, part.stated))
    return tuple(parts)


def _command(parts: Parts) -> Move | Chain:
    only = parts[0]
    if len(parts) > 1 or isinstance(only.first, Earlier) or isinstance(only.second, Earlier):
        return Chain(parts)
    return Move(only.first, only.op, only.second, only.stated)
