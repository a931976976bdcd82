"""Patterns of words, in which (one|other) is a choice and [this|that] may be left out."""

import re
from collections.abc import Container, Iterable, Iterator
from functools import cache
from itertools import combinations

from reckon_voice.language.parsing.tokens import COMMA, Words

_PIECE = re.compile(r"[()\[\]|]|[^()\[\]|]+")
_LONGEST_RUN = 10  # words


@cache
def expand(patterns: tuple[str, ...]) -> dict[Words, None]:
    """Every phrase that the patterns stand for, as an ordered set."""
    return dict.fromkeys(
        words for pattern in patterns for words in _choices(iter(_PIECE.findall(pattern)))
    )


def _choices(pieces: Iterator[str]) -> list[Words]:
    """The phrases of one group, read up to its closing bracket."""
    done: list[Words] = []
    growing: list[Words] = [()]
    for piece in pieces:
        if piece in ")]":
            return [*done, *growing, *([()] if piece == "]" else [])]
        if piece == "|":
            done, growing = done + growing, [()]
        else:
            ends = _choices(pieces) if piece in "([" else [tuple(piece.split())]
            growing = [start + end for start in growing for end in ends]
    return done + growing


def places(words: Words, phrases: Container[Words]) -> set[int]:
    """The place of every word that is part of one of the phrases."""
    spans = combinations(range(len(words) + 1), 2)
    return {at for start, end in spans if words[start:end] in phrases for at in range(start, end)}


def run_lengths(words: Words, phrases: Iterable[Words]) -> list[int]:
    """How many of the first words can be a run of these phrases and commas, from 0 upwards."""
    fitting = [phrase for phrase in ((COMMA,), *phrases) if phrase[0] in words]
    reached = {0}
    for at in range(min(len(words), _LONGEST_RUN)):
        if at in reached:
            reached |= {at + len(p) for p in fitting if words[at : at + len(p)] == p}
    return sorted(reached)


def cores(words: Words, before: tuple[str, ...], after: tuple[str, ...]) -> Iterator[Words]:
    """What is left once such words are taken from each end, the longest first."""
    starts = run_lengths(words, expand(before))
    trims = run_lengths(words[::-1], (phrase[::-1] for phrase in expand(after)))
    found = (words[start : len(words) - trim] for start in starts for trim in trims)
    yield from sorted(filter(None, found), key=len, reverse=True)
