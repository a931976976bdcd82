"""Reads the tiles of a puzzle, and perhaps its target, from one line or one breath."""

from collections.abc import Iterator
from itertools import dropwhile, groupby, takewhile

from reckon_voice.game.levels import LARGE_CARDS, SMALL_CARDS
from reckon_voice.game.visible_board import SLOTS
from reckon_voice.language.parsing.grammar import Grammar
from reckon_voice.language.parsing.moves import cuts
from reckon_voice.language.parsing.tokens import COMMA, Words
from reckon_voice.protocol.commands import Numbers

_CARDS = {*SMALL_CARDS, *LARGE_CARDS}
_LONGEST = 5  # words in a tile's number
_ARROWS = ("- - >", "- >", "= >", "\u2192", "\u21d2", "\u27a1", "\u2794", "\u27f6")


def read_list(grammar: Grammar, words: Words) -> Numbers | None:
    for before, _, after in cuts(words, _ARROWS):
        return read_list(grammar, (*before, grammar.targets[0], *after))
    if reordered := _target_last(grammar, words):
        return read_list(grammar, reordered)
    for before, phrase, after in cuts(words, grammar.equals):
        if " " in phrase:  # "to make"
            return read_list(grammar, (*before, grammar.targets[0], *after))
    words = tuple(word for word in words if word not in grammar.lists.padding)
    target = None
    if marks := [at for at, word in enumerate(words) if word in grammar.targets]:
        target = grammar.numbers.read([word for word in words[marks[-1] + 1 :] if word != COMMA])
        words = words if target is None else words[: marks[-1]]
    tiles: list[int] = []
    for is_gap, group in groupby(words, lambda word: word == COMMA or word in grammar.targets):
        if not is_gap:
            if (found := _group(grammar, tuple(group), SLOTS - len(tiles))) is None:
                return None
            tiles += found
    if target is not None:
        return Numbers((*tiles, target), ends_with_target=True)
    return Numbers(tuple(tiles)) if tiles else None


def _target_last(grammar: Grammar, words: Words) -> Words | None:
    """The same list the usual way round, if it is like "target 311, tiles 75 25"."""
    lists = grammar.lists
    gaps = (COMMA, *grammar.targets, *lists.padding, *lists.sources)
    rest = tuple(dropwhile(gaps.__contains__, words))
    target = tuple(takewhile(lambda word: word not in gaps, rest))
    target = target[:1] if target and target[0].isdigit() else target
    before, after = words[: len(words) - len(rest)], rest[len(target) :]
    is_named = any(word in lists.targets for word in before) or " ".join(after[:1]) in lists.sources
    tiles = tuple(dropwhile(gaps.__contains__, after))
    is_only_one = not any(word in lists.targets for word in after)
    return (*tiles, lists.targets[0], *target) if tiles and is_named and is_only_one else None


def _group(grammar: Grammar, words: Words, room: int) -> tuple[int, ...] | None:
    """Where words can be cut in several ways, the television's own cards are the likeliest."""
    if (whole := grammar.numbers.read_whole(words)) is not None:
        return (whole,)
    if words[-1] in grammar.lists.links:
        words = words[:-1]
    if all(word.isdigit() or word in grammar.lists.links for word in words):
        values = [grammar.numbers.read([word]) for word in words if word.isdigit()]
        return None if None in values else tuple(value or 0 for value in values)
    return min(
        _cut(grammar, words, room),
        key=lambda values: (sum(value not in _CARDS for value in values[:room]), len(values)),
        default=None,
    )


def _cut(grammar: Grammar, words: Words, room: int) -> Iterator[tuple[int, ...]]:
    if words and words[0] in grammar.lists.links:
        words = words[1:]
    if not words:
        yield ()
    elif room <= 0:
        if (target := grammar.numbers.read(words)) is not None:
            yield (target,)
    else:
        for end in range(1, min(len(words), _LONGEST) + 1):
            if (value := grammar.numbers.read_formal(words[:end])) is not None:
                yield from ((value, *rest) for rest in _cut(grammar, words[end:], room - 1))
