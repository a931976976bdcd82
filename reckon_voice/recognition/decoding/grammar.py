"""The phrases that the recogniser expects on a screen. They depend on the view alone.

Vosk does not match phrases. It counts their words and pairs of words, and prefers the common
ones. So a phrase is repeated to make it likelier, and every pair need only appear somewhere.
Each decoy word counts once, which makes a weight the odds of a phrase against any one decoy.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, cycle, pairwise, product

from reckon_voice.game.levels import LARGE_CARDS, SMALL_CARDS
from reckon_voice.game.visible_board import SLOTS, Board
from reckon_voice.language.en.everyday import (
    CLOSERS,
    CORRECTIONS,
    HAILS,
    HESITATIONS,
    OPENERS,
    PICKS,
    PLEASE,
    REQUESTS,
    USUAL_RUNS,
    WORDINGS,
)
from reckon_voice.language.en.key_phrases import KEY_PHRASES
from reckon_voice.language.en.numbers import SMALL, TENS, read_number, spoken_forms
from reckon_voice.language.en.vocabulary import (
    ARTICLE,
    DECLARE_PHRASES,
    EQUALS_WORDS,
    ITEM_PREFIXES,
    LETTER_PREFIX,
    LIST_LINKS,
    LOOSE_OPERATORS,
    OP_NAMES,
    OP_PHRASES,
    READ_PHRASES,
    SLOT_LETTERS,
    SLOT_NAMES,
    SLOT_PREFIXES,
    TARGET_WORDS,
    THAT_WORDS,
    THEN,
    VERBS,
)
from reckon_voice.language.everyday import expand, wordings
from reckon_voice.language.gist import PLAIN
from reckon_voice.language.names import item_phrases, spoken_phrases
from reckon_voice.language.tokens import Words, tokenise
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Do
from reckon_voice.protocol.views import View
from reckon_voice.recognition.listen_mode import WAKE_WORD, ListenMode

_ONE_WORD = 50  # a lone word is what the room says most easily
_URGENT_WORD = 200
_MENU_ITEM = 100
_LONGER = 20
_RARE = 12
_LONE_TILE = 6
_PLAIN_WORD = 5
_USUAL_RUN = 3
_KEY_PHRASE = 2
# "Less" is all but left out, since a soft "plus" sounds just like it.
_OPERATORS = dict.fromkeys(OP_NAMES.values(), 8) | {"take away": 2, "over": 2, "less": 0}
_ADD = 3  # so short a word needs help
_ABSENT_TWIN = 3
_ANY_NUMBER = 10
_WAKE = 400

_NUMBERS = (*SMALL[1:], *TENS)
# Fifteen and fifty, and the other pairs that differ by little more than stress.
TWINS = dict(zip((*SMALL[13:], *TENS[1:]), (*TENS[1:], *SMALL[13:]), strict=True))
SLOT_WORDS = (*SLOT_PREFIXES, LETTER_PREFIX)
_SPOKEN_HESITATIONS = 5  # the others are spellings that the model lacks
_IN_CHAINS = (THEN, Action.NO.word)
_IN_LISTS = (*LIST_LINKS, TARGET_WORDS[0])
URGENT = (Action.YES, Action.NO, Action.STOP)


def phrases(view: View, mode: ListenMode) -> Sequence[str]:
    """Everything that the recogniser is given, but for its fixed list of decoys."""
    if mode.only is not None:
        return [p for action in mode.only for p in spoken_phrases(action)] * _URGENT_WORD
    found = [*PLEASE * _ONE_WORD, *HESITATIONS[:_SPOKEN_HESITATIONS] * _RARE]
    found += _covering(OPENERS + REQUESTS + CLOSERS)
    found += _covering(USUAL_RUNS) * _USUAL_RUN
    found += sorted(PLAIN) * _PLAIN_WORD
    for action in actions(view):
        found += _covering(WORDINGS.get(action, ()))
        found += _covering(KEY_PHRASES.get(action, ())) * _KEY_PHRASE
        # A wording of one word has no pair of words to help it.
        found += [words[0] for words in wordings(action) if len(words) == 1] * _RARE
    for phrase, weight in _named(view):
        found += [phrase] * weight
    for layer in view.stack():
        if layer.numbers is not None:
            found += [*_any_number()] * _ANY_NUMBER
        if layer.board:
            found += _moves(layer.board)
            found += _around_moves(layer.board)
        if layer.takes_list:
            cards = [spoken_forms(card)[0] for card in sorted({*SMALL_CARDS, *LARGE_CARDS})]
            found += [f"{one} {other}" for one, other in product(cards, cards)]
            found += [f"{card} {word} {card}" for card, word in product(cards, _IN_LISTS)]
    if view.accepts(Action.DECLARE):
        found += [f"{start} {n}" for start in DECLARE_PHRASES for n in _NUMBERS]
        found += [*_any_number()] * _ANY_NUMBER
    found += [WAKE_WORD, f"{HAILS[0]} {WAKE_WORD}"] * (_WAKE if mode.wake_word else _RARE)
    return found


def names(view: View) -> list[str]:
    """The phrases for a screen's actions and items."""
    return [phrase for phrase, _ in _named(view)]


def actions(view: View) -> list[Action]:
    """Those that the screen accepts or lists."""
    listed = {item.command for layer in view.stack() for item in layer.items}
    return [action for action in Action if view.accepts(action) or Do(action) in listed]


def is_number(words: Words) -> bool:
    return read_number(words) is not None


def tile_names(board: Board) -> list[str]:
    """Every way to say a face-up value."""
    return [form for value in sorted(set(board.face_up_values)) for form in spoken_forms(value)]


def _named(view: View) -> Iterator[tuple[str, int]]:
    weights: dict[str, int] = {}
    for action in actions(view):
        for phrase in spoken_phrases(action):
            # Vosk lets any word start a phrase, so "read log" makes a lone "log" likelier too.
            borrowed = _LONGER * sum(
                other.endswith(f" {phrase}") for other in spoken_phrases(action)
            )
            alone = _URGENT_WORD if action in URGENT else _ONE_WORD
            weights[phrase] = _LONGER if " " in phrase else max(alone - borrowed, 1)
    for layer in view.stack():
        for item in (*layer.items, *layer.named):
            weights |= dict.fromkeys(
                (" ".join(tokenise(p)) for p in item_phrases(item)), _MENU_ITEM
            )
        for index in range(len(layer.items)):
            if layer.first_number is not None:
                number = spoken_forms(layer.first_number + index)[0]
                weights |= {f"{prefix} {number}": _LONGER for prefix in ITEM_PREFIXES}
                weights[number] = _ONE_WORD
    yield from weights.items()


@cache
def _covering(patterns: tuple[str, ...]) -> list[str]:
    """Enough of the patterns' phrases to show every pair of words in them."""
    seen: set[tuple[str, str]] = set()
    needed = []
    for words in expand(patterns):
        if pairs := set(pairwise(("", *words, ""))) - seen:
            seen |= pairs
            needed.append(" ".join(words))
    return needed


def _around_moves(board: Board) -> Iterator[str]:
    """Letters, questions about a slot, and what joins or corrects steps."""
    values = [spoken_forms(value)[0] for value in sorted(set(board.face_up_values))]
    yield from _covering((f"({'|'.join(READ_PHRASES)}) ({'|'.join(SLOT_NAMES + SLOT_LETTERS)})",))
    yield from SLOT_LETTERS * _LONE_TILE
    yield from _covering(CORRECTIONS + PICKS)
    for letter in SLOT_LETTERS:
        yield from [f"{letter} {op} {letter}" for op in OP_NAMES.values()] * 2
        yield from (f"{prefix} {letter}" for prefix in SLOT_WORDS)
    for value in values:
        yield from (f"{value} {word} {value}" for word in LOOSE_OPERATORS)
        yield f"{ARTICLE} {value}"
        yield from (f"{value} {link} {op}" for link in _IN_CHAINS for op in OP_NAMES.values())
    yield from (f"{verb} {it} {joins[0]}" for verb, joins in VERBS.items() for it in THAT_WORDS[:2])


def _any_number() -> Iterator[str]:
    yield from (*_NUMBERS, "zero", "a hundred", "a thousand", "hundred and", "thousand and")
    for digit, tens in zip(SMALL[1:10], cycle(TENS)):
        yield from (f"{digit} hundred", f"{digit} thousand", f"{tens} {digit}", f"oh {digit}")


def _moves(board: Board) -> Iterator[str]:
    # Empty slots too: the game's answer is more use than a guess at another name.
    tiles = [*SLOT_NAMES]
    for value in sorted(set(board.face_up_values)):
        usual, *others = spoken_forms(value)
        tiles += [usual, *(others if value >= 100 else [])]
        yield from others * _RARE
    yield from tiles * _LONE_TILE

    for phrase in chain(*OP_PHRASES.values()):
        weight = _OPERATORS.get(phrase, 1)
        yield from [f"{tile} {phrase} {tile}" for tile in tiles] * weight
        yield from [f"that {phrase}"] * (2 * weight + 1)
    for tile, (verb, joins) in product(tiles, VERBS.items()):
        weight = _ADD if verb == "add" else 1
        yield from [f"{verb} {tile} {join} {tile}" for join in joins] * weight
    yield from THAT_WORDS[:-1]
    yield from (word for word in EQUALS_WORDS * 2 if word[0].isalpha())

    # Numbers that are not on the board must be heard as they are, never bent into one that is.
    twins = [TWINS[word] for word in tiles if word in TWINS and TWINS[word] not in tiles]
    places = [f"{prefix} {n}" for prefix, n in product(SLOT_PREFIXES, SMALL[1 : SLOTS + 1])]
    places += [place for place in places if place.startswith(SLOT_PREFIXES[0])]
    others = [*_NUMBERS * 2, *twins * _ABSENT_TWIN, *places * 2]
    for other, phrase in product(others, OP_NAMES.values()):
        yield f"{other} {phrase} {other}"
    yield from [*_any_number()] * 2
    yield from twins * _LONE_TILE
