"""Finds a request by its key phrase, in a sentence that fits no known wording."""

from collections.abc import Iterator
from functools import cache

from reckon_voice.language.en.everyday import WORDINGS
from reckon_voice.language.en.key_phrases import (
    ASKING_WORDS,
    DENIALS,
    KEY_PHRASES,
    PLAIN_WORDS,
    QUESTION_WORDS,
    WANTING_WORDS,
)
from reckon_voice.language.en.vocabulary import SLOT_LETTERS, SLOT_PREFIXES
from reckon_voice.language.everyday import expand
from reckon_voice.language.moves import read_tile
from reckon_voice.language.tokens import Words
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Do, Read, Slot

PLAIN = frozenset(" ".join(PLAIN_WORDS).split())
_LONGEST_SENTENCE = 14  # words
_WANTING = frozenset(WANTING_WORDS.split())
_COSTLY = frozenset(
    map(Do, (Action.UNDO, Action.OOPS, Action.PEEK, Action.HINT, Action.RESTART, Action.QUIT))
)
_SHORTEST_WORDING = 3  # fewer words, such as "go on", turn up in any sentence


def gist(words: Words) -> tuple[Words, Do | Read] | None:
    """The key phrase and what it asks for. Of several, the last stands: people lead up to it."""
    if not 1 < len(words) <= _LONGEST_SENTENCE:
        return None
    spans = [*_slots(words)] or [*_requests(words)]
    keyed = {at for start, end, _ in spans for at in range(start, end)}
    if not all(word in PLAIN or at in keyed for at, word in enumerate(words)):
        return None
    for start, end, command in sorted(spans, key=lambda span: (-span[1], span[0])):
        is_inside = any(s <= start and end <= e and e - s > end - start for s, e, _ in spans)
        is_asked_about = command in _COSTLY and words[0] in QUESTION_WORDS and 0 not in keyed
        if not (is_inside or is_asked_about or _is_denied(words[:start])):
            return words[start:end], command
    return None


def _is_denied(before: Words) -> bool:
    lead = next((word for word in reversed(before) if word not in _WANTING), "")
    # "No hint" and "no more hints" deny it, but "no, give me a hint" does not.
    return lead in DENIALS or (lead == Action.NO.word and lead in before[-2:])


def _requests(words: Words) -> Iterator[tuple[int, int, Do | Read]]:
    for start in range(len(words)):
        for end in range(start + 1, len(words) + 1):
            if action := _actions().get(words[start:end]):
                yield start, end, Do(action)


def _slots(words: Words) -> Iterator[tuple[int, int, Do | Read]]:
    if set(ASKING_WORDS).isdisjoint(words):
        return
    for at, word in enumerate(words):
        is_article = word == SLOT_LETTERS[0] and not (at and words[at - 1] in SLOT_PREFIXES)
        if isinstance(tile := read_tile((word,)), Slot) and not is_article:
            yield at, at + 1, Read(tile.index)


@cache
def _actions() -> dict[Words, Action]:
    known = {
        words: action
        for action in KEY_PHRASES.keys() | {Action.OOPS}
        for words in expand(WORDINGS[action])
        if len(words) >= _SHORTEST_WORDING
    }
    return {w: action for action, keys in KEY_PHRASES.items() for w in expand(keys)} | known
