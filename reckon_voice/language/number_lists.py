"""Reads the tiles of a puzzle, and perhaps its target, from one line or one breath."""

from collections.abc import Iterator
from itertools import groupby

from reckon_voice.game.levels import LARGE_CARDS, SMALL_CARDS
from reckon_voice.game.visible_board import SLOTS
from reckon_voice.language.en.numbers import read_formal, read_number, read_whole
from reckon_voice.language.en.vocabulary import EQUALS_WORDS, LIST_LINKS, LIST_PADDING, TARGET_WORDS
from reckon_voice.language.moves import cuts
from reckon_voice.language.tokens import COMMA, Words
from reckon_voice.protocol.commands import Numbers

_CARDS = {*SMALL_CARDS, *LARGE_CARDS}
_LONGEST = 5  # words in a tile's number


def read_list(words: Words) -> Numbers | None:
    for before, phrase, after in cuts(words, EQUALS_WORDS):
        if " " in phrase:  # "to make"
            return read_list((*before, TARGET_WORDS[0], *after))
    words = tuple(word for word in words if word not in LIST_PADDING)
    target = None
    if marks := [at for at, word in enumerate(words) if word in TARGET_WORDS]:
        target = read_number([word for word in words[marks[-1] + 1 :] if word != COMMA])
        words = words if target is None else words[: marks[-1]]
    tiles: list[int] = []
    for is_gap, group in groupby(words, lambda word: word == COMMA or word in TARGET_WORDS):
        if not is_gap:
            if (found := _group(tuple(group), SLOTS - len(tiles))) is None:
                return None
            tiles += found
    if target is not None:
        return Numbers((*tiles, target), ends_with_target=True)
    return Numbers(tuple(tiles)) if tiles else None


def _group(words: Words, room: int) -> tuple[int, ...] | None:
    """Where words can be cut in several ways, the television's own cards are the likeliest."""
    if (whole := read_whole(words)) is not None:
        return (whole,)
    if words[-1] in LIST_LINKS:
        words = words[:-1]
    if all(word.isdigit() or word in LIST_LINKS for word in words):
        values = [read_number([word]) for word in words if word.isdigit()]
        return None if None in values else tuple(value or 0 for value in values)
    return min(
        _cut(words, room),
        key=lambda values: (sum(value not in _CARDS for value in values[:room]), len(values)),
        default=None,
    )


def _cut(words: Words, room: int) -> Iterator[tuple[int, ...]]:
    if words and words[0] in LIST_LINKS:
        words = words[1:]
    if not words:
        yield ()
    elif room <= 0:
        if (target := read_number(words)) is not None:
            yield (target,)
    else:
        for end in range(1, min(len(words), _LONGEST) + 1):
            if (value := read_formal(words[:end])) is not None:
                yield from ((value, *rest) for rest in _cut(words[end:], room - 1))
