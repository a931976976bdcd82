"""Reads a typed line forgivingly, and says what is wrong with one that is not a command."""

from difflib import get_close_matches
from typing import NamedTuple

from reckon_voice.language.en.numbers import NUMBER_WORDS, read_number
from reckon_voice.language.en.vocabulary import SLOT_NAMES
from reckon_voice.language.moves import OPERATORS, Words, read_tile
from reckon_voice.language.names import item_phrases, typed_phrases
from reckon_voice.language.parser import by_name, understand
from reckon_voice.language.tokens import tokenise
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import (
    Command,
    Do,
    Text,
)
from reckon_voice.protocol.views import View

LONGEST_LINE = 1000
_MOST_WORDS = 40  # far beyond any command, and it bounds the search for readings
_SPELLINGS = {"alfa": "alpha", "gives": "equals", "fourty": "forty"}
_COSTLY = (Action.HINT, Action.NEXT, Action.LEVEL)
_MOVE_WORDS = {*SLOT_NAMES, *NUMBER_WORDS, *(w for phrase in OPERATORS for w in phrase.split())}


class Unclear(NamedTuple):
    """A line that is not a command, with short advice for the player."""

    message: Message


def parse(line: str, view: View) -> Command | Unclear:
    if len(line) > LONGEST_LINE:
        return Unclear(message("typing.too_long", most=LONGEST_LINE))
    words = tokenise(line)
    if view.numbers and (read_number(words) or 0) not in view.numbers[1:]:
        words = tokenise(line, thousands=False)
    if not words:
        return Do(Action.REPEAT)
    if view.takes_text:
        named = by_name(words, view)
        is_idle = isinstance(named, Do) and not view.accepts(named.action)
        return Text(line.strip()) if named is None or is_idle else named
    if len(words) > _MOST_WORDS:
        return _UNKNOWN
    return understand(_tidy(words), view) or _by_key(words, view) or _diagnose(words, view)


def _tidy(words: Words) -> Words:
    """Allow for what people write but the recogniser is never asked to hear."""
    if len(words) > 1 and words[0] in ("pick", "choose", "select"):
        words = words[1:]
    if words[:2] == ("look", "up") and words[2:3] and words[2].isdigit():
        words = ("lookup", *words[2:])
    if len(words) > 2 and (words[0], words[-1]) == ("(", ")"):
        words = words[1:-1]
    return tuple(_SPELLINGS.get(word, word) for word in words)


def _by_key(words: Words, view: View) -> Do | None:
    """A lone letter acts as that key does in the board view, where a slip is harmless."""
    harmless = (a for a in Action if a in view.actions and a not in _COSTLY and a.key.isalpha())
    return next((Do(action) for action in harmless if words == (action.key,)), None)


_UNKNOWN = Unclear(message("typing.unknown"))


def _diagnose(words: Words, view: View) -> Unclear:
    """Say what is wrong. The advice draws on the player's words and never on the board."""
    base = view.stack()[-1]
    if base.first_number is not None and read_number(words) is not None:
        last = base.first_number + len(base.items) - 1
        return Unclear(message("typing.no_such_item", first=base.first_number, last=last))
    if base.board:
        if sum(word in OPERATORS for word in words) > 1 and _tile_count(words) > 1:
            return Unclear(message("typing.one_step"))
        if _is_two_tiles(words):
            return Unclear(message("typing.which_operator"))
    phrase = " ".join(words)
    known = [
        p for action in Action if view.accepts(action) for p in typed_phrases(action) if len(p) > 1
    ]
    known += [p for layer in view.stack() for item in layer.items for p in item_phrases(item)]
    starts = {understand(tokenise(p), view): p for p in reversed(known) if p.startswith(phrase)}
    if len(starts) > 1:
        one, other = sorted(starts.values(), key=lambda name: (len(name), name))[:2]
        return Unclear(message("typing.either", names=(one, other)))
    near = get_close_matches(phrase, known, n=1, cutoff=0.7) or list(starts.values())[:1]
    mended = tuple((get_close_matches(w, _MOVE_WORDS, n=1, cutoff=0.7) or [w])[0] for w in words)
    if not near and base.board and understand(mended, view):
        near = [" ".join(mended)]
    return Unclear(message("typing.near", name=near[0])) if near else _UNKNOWN


def _tile_count(words: Words) -> int:
    return sum(read_tile((word,)) is not None for word in words)


def _is_two_tiles(words: Words) -> bool:
    words = tuple(word for word in words if word != "and")
    return any(read_tile(words[:cut]) and read_tile(words[cut:]) for cut in range(1, len(words)))
