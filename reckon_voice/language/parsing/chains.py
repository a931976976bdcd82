"""Finds every way to read some words as several steps."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice

from reckon_voice.language.parsing.expressions import Parts, read_expression
from reckon_voice.language.parsing.grammar import Grammar
from reckon_voice.language.parsing.moves import cuts, read_loosely, read_moves, read_tile
from reckon_voice.language.parsing.patterns import run_lengths
from reckon_voice.language.parsing.tokens import COMMA, Words
from reckon_voice.protocol.commands import Chain, Earlier, Move, Number, Part, That, TileRef

_MOST_READINGS = 50
_MOST_JOINTS = 24  # operators, commas and "and"s: five steps at their wordiest have about 20
_MOST_LOOSE = 7  # in one clause; each "and" doubles the ways to cut it


def read_chains(grammar: Grammar, words: Words, can_go_on: bool = True) -> list[Move | Chain]:
    """The readings, those with the fewest steps first. Clauses run from left to right.

    `can_go_on`: a tile is picked, or there is a last result.
    """
    if not _may_be_a_chain(grammar, words):
        return []

    @cache
    def from_here(start: int) -> list[tuple[Parts, ...]]:
        return list(islice(clauses(start), _MOST_READINGS)) if start < len(words) else [()]

    def clauses(start: int) -> Iterator[tuple[Parts, ...]]:
        for end in range(len(words), start, -1):
            if not _may_end(grammar, words[start:end], words[end:]):
                continue
            for clause in _clause(grammar, words[start:end]):
                for skip in run_lengths(words[end:], grammar.links):
                    for rest in from_here(end + skip):
                        is_marked = skip or not rest or clause[-1].stated
                        if (
                            is_marked
                            or _uses_that(rest[0][0])
                            or _is_command(grammar, words[start:end])
                        ):
                            yield (clause, *rest)

    readings = [_joined(None, each) for each in from_here(0) if each]
    if words[0] in grammar.moves.starters and not can_go_on:  # so this "take" is no subtraction
        readings += [_joined(None, each) for each in from_here(1) if each and each[0][0].first]
    for tile, start in _starting_tiles(grammar, words):
        readings += [_joined(tile, each) for each in from_here(start) if _goes_on(each)]
    return [_command(parts) for parts in sorted(readings, key=len)]


def _may_be_a_chain(grammar: Grammar, words: Words) -> bool:
    """A quick test, which also bounds the search."""
    if not all(
        word in grammar.move_words or word.isdigit() or word == ")" or _is_joint(grammar, word)
        for word in words
    ):
        return False
    joints = sum(_is_joint(grammar, word) for word in words)
    has_operator = any(_opens(grammar, word) or word in grammar.moves.plurals for word in words)
    return joints <= _MOST_JOINTS and has_operator


def _opens(grammar: Grammar, word: str) -> bool:
    return word in grammar.operator_starts or word == "("


def _is_joint(grammar: Grammar, word: str) -> bool:
    return _opens(grammar, word) or word in grammar.link_words


def _may_end(grammar: Grammar, clause: Words, rest: Words) -> bool:
    """A quick test that saves parsing most runs of words."""
    if (
        not rest
        or rest[0] in grammar.link_words
        or (_opens(grammar, rest[0]) and _is_command(grammar, clause))
    ):
        return True
    return any(word in grammar.that for word in rest[:3]) or any(cuts(clause, grammar.equals))


def _is_command(grammar: Grammar, clause: Words) -> bool:
    """As in "divide nine by three", which is whole without a "then" after it."""
    return clause[0] in grammar.verbs and any(
        move.first and move.second for move in read_moves(grammar, clause, True)
    )


def _starting_tiles(grammar: Grammar, words: Words) -> Iterator[tuple[TileRef, int]]:
    """As in "take the six, and multiply it by four"."""
    for end in range(1, len(words)):
        if tile := read_tile(grammar, words[words[0] in grammar.moves.starters : end]):
            for skip in run_lengths(words[end:], grammar.links):
                if skip or not set(grammar.that).isdisjoint(words[end : end + 2]):
                    yield tile, end + skip


def _clause(grammar: Grammar, words: Words) -> Iterator[Parts]:
    for before, _, after in cuts(words, grammar.equals):
        before = before[:-1] if before[-1:] == (COMMA,) else before
        if (stated := grammar.numbers.read(after)) is not None or not after:
            yield from ((*p[:-1], replace(p[-1], stated=stated)) for p in _working(grammar, before))
        if (stated := grammar.numbers.read(before)) is not None:
            yield from ((*p[:-1], replace(p[-1], stated=stated)) for p in _working(grammar, after))
    yield from _working(grammar, words)


def _working(grammar: Grammar, words: Words) -> Iterator[Parts]:
    if COMMA in words or sum(word in grammar.loose_operators for word in words) > _MOST_LOOSE:
        return
    if any(cuts(words, grammar.equals)):
        return
    moves = read_moves(grammar, words, can_go_on=True) or read_loosely(grammar, words)
    for move, is_reversed in moves.items():
        if move.op and move.second:
            if move.first and is_reversed:
                yield (Part(move.second, move.op, move.first),)
            else:
                yield (Part(move.first, move.op, move.second),)
        elif move.op and move.first and _opens(grammar, words[0]):
            yield (Part(None, move.op, move.first),)  # "multiply six"
    yield from (
        parts for parts in read_expression(grammar, words) if len(parts) > 1 or "(" in words
    )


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
