"""Finds every way to read some words as a move."""

from collections.abc import Container, Iterator
from functools import lru_cache

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.visible_board import SLOTS
from reckon_voice.language.en.numbers import NUMBER_WORDS, read_number
from reckon_voice.language.en.vocabulary import (
    ARTICLE,
    EITHER_WAY,
    EQUALS_WORDS,
    LEADING_VERBS,
    LETTER_PREFIX,
    LOOSE_OPERATORS,
    OP_PHRASES,
    OP_TYPED,
    SLOT_LETTERS,
    SLOT_NAMES,
    SLOT_PREFIXES,
    THAT_WORDS,
    VERBS,
    WAITING_VERBS,
)
from reckon_voice.language.tokens import Words
from reckon_voice.protocol.commands import Move, Number, Slot, That, TileRef

OPERATORS = {phrase: op for op in Op for phrase in (*OP_PHRASES[op], *OP_TYPED[op])}
_JOINS = {join for joins in VERBS.values() for join in joins}
_SLOTS = {word: i for words in (SLOT_NAMES, SLOT_LETTERS) for i, word in enumerate(words)}
_MOVE_PHRASES = (*OPERATORS, *_JOINS, *_SLOTS, *THAT_WORDS, *SLOT_PREFIXES, *EQUALS_WORDS)
MOVE_WORDS = NUMBER_WORDS.union(" ".join(_MOVE_PHRASES).split(), (ARTICLE, LETTER_PREFIX))


def read_moves(words: Words, can_go_on: bool) -> list[Move]:
    """The readings of these words. `can_go_on`: a tile is picked, or there is a last result."""
    if not all(word in MOVE_WORDS or word.isdigit() for word in words):
        return []
    for before, _, after in cuts(words, EQUALS_WORDS):
        stated = read_number(after)
        if stated is not None or not after:
            whole = [move for move in read_moves(before, can_go_on) if move.second]
            return [Move(move.first, move.op, move.second, stated) for move in whole]
    return list(dict.fromkeys(_moves(words, can_go_on)))


def read_loosely(words: Words) -> list[Move]:
    """Two tiles with only "and", "by" or the like between them."""
    moves = []
    for before, word, after in cuts(words, LOOSE_OPERATORS):
        if (first := read_tile(before)) and (second := read_tile(after)):
            moves.append(Move(first, LOOSE_OPERATORS[word], second))
            moves += [Move(first, Op.DIVIDE, second)] if word == EITHER_WAY else []
    return moves


@lru_cache(maxsize=1024)
def read_tile(words: Words) -> TileRef | None:
    phrase = " ".join(words)
    if phrase in _SLOTS:
        return Slot(_SLOTS[phrase])
    if phrase in THAT_WORDS:
        return That()
    if len(words) == 2 and words[0] == LETTER_PREFIX and words[1] in SLOT_LETTERS:
        return Slot(_SLOTS[words[1]])
    if len(words) == 2 and words[0] in SLOT_PREFIXES:
        place = _SLOTS.get(words[1], (read_number(words[1:]) or 0) - 1)
        return Slot(place) if place in range(SLOTS) else None
    value = read_number(words[1:] if words[:1] == (ARTICLE,) else words)
    return None if value is None else Number(value)


def _moves(words: Words, can_go_on: bool) -> Iterator[Move]:
    if tile := read_tile(words):
        yield Move(tile)
    # "By four" finishes a move that began before a pause.
    for before, _, after in cuts(words, _JOINS):
        if not before and (tile := read_tile(after)):
            yield Move(tile)
    for before, phrase, after in cuts(words, OPERATORS):
        op, first, second = OPERATORS[phrase], read_tile(before), read_tile(after)
        if phrase in VERBS and not before:
            for left, _, right in cuts(after, VERBS[phrase]):
                if (one := read_tile(left)) and ((other := read_tile(right)) or not right):
                    yield Move(one, op, other)
        if phrase in LEADING_VERBS:
            continue
        may_wait = phrase in WAITING_VERBS or not (can_go_on or op is Op.TIMES)
        if phrase in VERBS and not before and second and may_wait:
            yield Move(second, op)
            continue
        if (first or not before) and (second or not after):
            yield Move(first, op, second)


def cuts(words: Words, phrases: Container[str]) -> Iterator[tuple[Words, str, Words]]:
    """Each place where one of the phrases stands, with the words before and after it."""
    for start in range(len(words)):
        for end in range(start + 1, min(start + 2, len(words)) + 1):
            if (phrase := " ".join(words[start:end])) in phrases:
                yield words[:start], phrase, words[end:]
