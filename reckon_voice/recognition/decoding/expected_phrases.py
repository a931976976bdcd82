"""The phrases that Vosk is told to expect on a screen. They depend on the view alone.

Vosk does not match phrases. It counts their words and pairs of words, and prefers the common
ones. So a phrase is repeated to make it likelier, and every pair need only appear somewhere.
Each decoy word counts once, which makes a weight the odds of a phrase against any one decoy.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product

from reckon_voice.game.levels import LARGE_CARDS, SMALL_CARDS
from reckon_voice.game.visible_board import SLOTS, Board
from reckon_voice.language import Language
from reckon_voice.language.parsing.parser import item_phrases
from reckon_voice.language.parsing.patterns import expand
from reckon_voice.language.parsing.tokens import SLOT_LETTERS
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Do
from reckon_voice.protocol.views import View
from reckon_voice.recognition.listen_mode import ListenMode

_ONE_WORD = 50  # a lone word is what the room says most easily
_URGENT_WORD = 200
_MENU_ITEM = 100
_LONGER = 20
_RARE = 12
_LONE_TILE = 6
_PLAIN_WORD = 5
_USUAL_RUN = 3
_KEY_PHRASE = 2
_USUAL_OPERATOR = 8
_ABSENT_ALIKE = 3
_ANY_NUMBER = 10
_WAKE = 400

URGENT = (Action.YES, Action.NO, Action.STOP)


def expected_phrases(language: Language, view: View, mode: ListenMode) -> list[str]:
    """Everything that Vosk is given, but for its fixed list of decoys."""
    grammar, speech, fillers = language.grammar, language.speech, language.grammar.fillers
    if mode.only is not None:
        return [p for action in mode.only for p in grammar.spoken_phrases(action)] * _URGENT_WORD
    found = [*fillers.please * _ONE_WORD, *fillers.hesitations * _RARE]
    found += _covering(fillers.openers + fillers.requests + fillers.closers)
    found += _covering(speech.usual_runs) * _USUAL_RUN
    found += _covering(tuple(each[0] for each in grammar.adjusting.names.values()))
    found += sorted(grammar.plain_words) * _PLAIN_WORD
    for action in offered_actions(view):
        found += _covering(grammar.actions[action.word].wordings)
        found += _covering(grammar.actions[action.word].key_phrases) * _KEY_PHRASE
        # A wording of one word has no pair of words to help it.
        found += [words[0] for words in grammar.wordings(action) if len(words) == 1] * _RARE
    for phrase, weight in names(language, view).items():
        found += [phrase] * weight
    for layer in view.stack():
        if layer.numbers is not None:
            found += _any_number(language) * _ANY_NUMBER
        if layer.board:
            found += _moves(language, layer.board)
            found += _around_moves(language, layer.board)
        if layer.takes_list:
            cards = [*map(grammar.numbers.usual, sorted({*SMALL_CARDS, *LARGE_CARDS}))]
            links = (*grammar.lists.links, *grammar.lists.targets[:1])
            found += [f"{one} {other}" for one, other in product(cards, cards)]
            found += [f"{card} {word} {card}" for card, word in product(cards, links)]
    if view.takes_code:
        digits = [*map(grammar.numbers.usual, range(1, 10))]
        found += map(" ".join, product((*grammar.prefixes.code[:1], *digits), digits, digits))
    if view.accepts(Action.DECLARE):
        found += map(" ".join, product(grammar.prefixes.declare, _above_zero(language)))
        found += _any_number(language) * _ANY_NUMBER
    calls = [speech.wake_word, *(f"{hail} {speech.wake_word}" for hail in speech.hails[:1])]
    found += calls * (_WAKE if mode.wake_word else _RARE)
    return [phrase for phrase in found if phrase not in speech.never_said]


def offered_actions(view: View) -> list[Action]:
    """Those that the screen accepts or lists."""
    listed = {item.command for layer in view.stack() for item in layer.items}
    return [action for action in Action if view.accepts(action) or Do(action) in listed]


def names(language: Language, view: View) -> dict[str, int]:
    """The phrases for a screen's actions and items, with their weights."""
    grammar, weights = language.grammar, {}
    for action in offered_actions(view):
        for phrase in (phrases := grammar.spoken_phrases(action)):
            # Vosk lets any word start a phrase, so "read log" makes a lone "log" likelier too.
            borrowed = _LONGER * sum(other.endswith(f" {phrase}") for other in phrases)
            alone = _URGENT_WORD if action in URGENT else _ONE_WORD
            weights[phrase] = _LONGER if " " in phrase else max(alone - borrowed, 1)
    for layer in view.stack():
        for item in (*layer.items, *layer.named):
            for phrase in item_phrases(language, item):
                weights[" ".join(grammar.tokenise(phrase))] = _MENU_ITEM
        for index in range(len(layer.items)):
            if layer.first_number is not None:
                number = grammar.numbers.usual(layer.first_number + index)
                weights |= {f"{prefix} {number}": _LONGER for prefix in grammar.prefixes.item}
                weights[number] = _ONE_WORD
    return weights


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


def _around_moves(language: Language, board: Board) -> Iterator[str]:
    """Letters, questions about a slot, and what joins or corrects steps."""
    grammar, slots, moves = language.grammar, language.grammar.slots, language.grammar.moves
    yield from _covering((f"({'|'.join(grammar.prefixes.read)}) ({'|'.join(grammar.slot_of)})",))
    yield from SLOT_LETTERS * _LONE_TILE
    yield from _covering(grammar.fillers.corrections + grammar.fillers.picks)
    for letter in SLOT_LETTERS:
        yield from [each.fill(letter, letter) for each in grammar.usual.values()] * 2
        yield from (f"{prefix} {letter}" for prefix in slots.prefixes + slots.letter_prefixes)
    links = (*_covering(moves.links[:1]), grammar.spoken_phrases(Action.NO)[0])
    for value in map(grammar.numbers.usual, sorted(set(board.face_up_values))):
        yield from (f"{value} {word} {value}" for word in grammar.loose_operators)
        yield from (f"{article} {value}" for article in moves.articles)
        yield from (f"{word} {value}" for word in language.speech.soft_hedges * 2)
        yield from map(" ".join, product([value], links, grammar.operator_names))
    for each in {each.name: each for each in reversed(grammar.framed)}.values():
        yield from (each.fill(pronoun, "") for pronoun in moves.pronouns)


def _above_zero(language: Language) -> list[str]:
    return [name for name, value in language.grammar.numbers.names.items() if value]


def _any_number(language: Language) -> list[str]:
    return [*language.grammar.numbers.names, *map(" ".join, expand(language.speech.number_runs))]


def _moves(language: Language, board: Board) -> Iterator[str]:
    grammar, speech = language.grammar, language.speech
    # Empty slots too: the game's answer is more use than a guess at another name.
    tiles = [*grammar.slots.names]
    for value in sorted(set(board.face_up_values)):
        usual, *others = grammar.numbers.spoken_forms(value)
        tiles += [usual, *(others if value >= 100 else [])]
        yield from others * _RARE
    yield from tiles * _LONE_TILE

    for each in grammar.spoken:
        weight = speech.weights.get(each.text, 1)
        weight = _USUAL_OPERATOR if each is grammar.usual[each.op] else weight
        yield from [each.fill(tile, tile) for tile in tiles] * weight
        if each.is_infix:
            yield from [each.fill(that, "") for that in grammar.that[:1]] * (2 * weight + 1)
    yield from grammar.that
    yield from grammar.moves.equals * 2

    # Numbers that are not on the board must be heard as they are, never bent into one that is.
    alike = speech.alike
    absent = [alike[word] for word in tiles if word in alike and alike[word] not in tiles]
    prefixes = (*grammar.slots.prefixes, *grammar.slots.prefixes[:1])
    places = [f"{p} {grammar.numbers.usual(slot + 1)}" for p in prefixes for slot in range(SLOTS)]
    others = [*_above_zero(language) * 2, *absent * _ABSENT_ALIKE, *places * 2]
    yield from (each.fill(other, other) for other in others for each in grammar.usual.values())
    yield from _any_number(language) * 2
    yield from absent * _LONE_TILE
