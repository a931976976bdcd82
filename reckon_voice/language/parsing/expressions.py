"""Reads tiles with operators between them: symbols by precedence, words from left to right."""

from collections.abc import Iterator
from itertools import islice

from reckon_voice.game.arithmetic import Op
from reckon_voice.language.parsing.grammar import SIGNS, Grammar
from reckon_voice.language.parsing.moves import LONGEST_PHRASE, read_products, read_tile
from reckon_voice.language.parsing.tokens import Words
from reckon_voice.protocol.commands import Earlier, Part, TileRef

Parts = tuple[Part, ...]
_Piece = TileRef | Op | str | None  # a string is a bracket, and None is the tile to go on from

_MOST_TILES = 9  # more than a board has, so that the game can say which one is missing
_MOST_READINGS = 8
_LONGEST_TILE = 12  # words


def read_expression(grammar: Grammar, words: Words) -> Iterator[Parts]:
    """Nothing comes of a mix of words and symbols whose value depends on which rule is used."""
    has_symbols = not SIGNS.keys().isdisjoint(words)
    has_words = any(word not in SIGNS and word in grammar.operator_starts for word in words)
    for by_precedence, in_order in _both_ways(grammar, words):
        if "(" in words or not has_words:
            yield by_precedence
        elif not has_symbols or by_precedence == in_order:
            yield in_order


def needs_brackets(grammar: Grammar, words: Words) -> bool:
    return any(_both_ways(grammar, words)) and not any(read_expression(grammar, words))


def _both_ways(grammar: Grammar, words: Words) -> Iterator[tuple[Parts, Parts]]:
    if words.count("(") != words.count(")"):
        return
    if words and words[0] in grammar.operator_starts:
        found: Iterator[tuple[_Piece, ...]] = ((None, *p) for p in _after_tile(grammar, words, 1))
    else:
        found = _from_tile(grammar, words, 1)
    for pieces in islice(found, _MOST_READINGS):
        if parts := _parts(pieces, by_precedence=True):
            yield parts, _parts(pieces, by_precedence=False)


def _from_tile(grammar: Grammar, words: Words, count: int) -> Iterator[tuple[_Piece, ...]]:
    if words[:1] == ("(",):
        yield from (("(", *rest) for rest in _from_tile(grammar, words[1:], count))
    elif count <= _MOST_TILES:
        for end in range(min(len(words), _LONGEST_TILE), 0, -1):
            if tile := read_tile(grammar, words[:end]):
                yield from ((tile, *rest) for rest in _after_tile(grammar, words[end:], count))
            for one, other in read_products(grammar, words[:end]):
                for rest in _after_tile(grammar, words[end:], count + 1):
                    yield ("(", one, Op.TIMES, other, ")", *rest)


def _after_tile(grammar: Grammar, words: Words, count: int) -> Iterator[tuple[_Piece, ...]]:
    if not words:
        yield ()
    elif words[0] == ")":
        yield from ((")", *rest) for rest in _after_tile(grammar, words[1:], count))
        if words[1:2] and words[1].isdigit():  # as in (4 + 2)7
            yield from (
                (")", Op.TIMES, *rest) for rest in _from_tile(grammar, words[1:], count + 1)
            )
    elif words[0] == "(":
        yield from ((Op.TIMES, *rest) for rest in _from_tile(grammar, words, count + 1))
    for size in range(min(LONGEST_PHRASE, len(words)), 0, -1):
        phrase = " ".join(words[:size])
        op = grammar.operators.get(phrase) or grammar.loose_operators.get(phrase)
        if op and phrase not in grammar.reversing:
            yield from ((op, *rest) for rest in _from_tile(grammar, words[size:], count + 1))


def _parts(pieces: tuple[_Piece, ...], by_precedence: bool) -> Parts:
    """The shunting-yard algorithm. Nothing, if a bracket closes before it opens."""
    parts: list[Part] = []
    tiles: list[TileRef | Earlier | None] = []
    waiting: list[Op | str] = []

    def rank(op: Op) -> int:
        return by_precedence and op in (Op.TIMES, Op.DIVIDE)

    def work_out(least: int) -> None:
        while waiting and isinstance(op := waiting[-1], Op) and rank(op) >= least:
            waiting.pop()
            second, first = tiles.pop(), tiles.pop()
            assert second is not None
            tiles.append(Earlier(len(parts)))
            parts.append(Part(first, op, second))

    for piece in ("(", *pieces, ")"):
        if isinstance(piece, Op):
            work_out(rank(piece))
            waiting.append(piece)
        elif not isinstance(piece, str):
            tiles.append(piece)
        elif piece == "(":
            waiting.append(piece)
        else:
            work_out(0)
            waiting.pop()
            if not waiting:
                break
    return tuple(parts) if len(parts) == sum(isinstance(p, Op) for p in pieces) else ()
