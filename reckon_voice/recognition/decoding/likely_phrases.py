"""The few phrases that a player most probably said, for a second hearing with no decoys.

Among thousands of words, an accent or a noise often fits some stranger better than the word that
was meant. Here there are no strangers, and so no short words such as "by" unless they are needed.
"""

from collections.abc import Collection, Iterator
from itertools import permutations

from reckon_voice.game.visible_board import Board
from reckon_voice.language import Language
from reckon_voice.language.parsing.parser import item_phrases
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.views import View
from reckon_voice.recognition.decoding.expected_phrases import URGENT, offered_actions
from reckon_voice.recognition.listen_mode import ListenMode

FIRST_WORDS = (*URGENT, Action.HELP, Action.REPEAT)  # they must work before anything else does
USUAL_ACTIONS = (
    *(Action.UNDO, Action.OOPS, Action.PEEK, Action.HINT),
    *(Action.TARGET, Action.NEXT, Action.CARDS),
)
_NAME = 20
_SOFT_OPERATOR = 5
_ALONE = 40  # makes a word on its own about as likely as the same word in a step


def likely_phrases(
    language: Language, view: View, mode: ListenMode, heard: Collection[str]
) -> list[str]:
    """`heard` is every word of the first hearing's guesses."""
    grammar, numbers = language.grammar, language.grammar.numbers
    alone = [grammar.spoken_phrases(action)[0] for action in FIRST_WORDS if view.accepts(action)]
    names = [
        phrase
        for action in offered_actions(view)
        for place, phrase in enumerate(grammar.spoken_phrases(action))
        if (not place and action in USUAL_ACTIONS) or _is_hinted(phrase, heard)
    ]
    steps: list[str] = []
    for layer in view.stack():
        if layer.board:
            tiles = _tiles(language, layer.board, heard)
            alone += tiles
            steps += _steps(language, tiles, heard)
        else:
            alone += _choices(language, layer)
        if layer.numbers is not None:
            alone += [*numbers.names, *(scale for scale in numbers.scales if scale in heard)]
    if mode.wake_word:
        alone += [language.speech.wake_word] * len(alone)
    return alone * _ALONE + names * _NAME + steps


def _tiles(language: Language, board: Board, heard: Collection[str]) -> list[str]:
    slots = language.grammar.slots.names
    found = [slots[tile.slot] for tile in board.tiles if tile.value is None]
    found += [name for name in slots if name in heard and name not in found]
    for value in sorted(set(board.face_up_values)):
        usual, *others = language.grammar.numbers.spoken_forms(value)
        found += [usual, *(form for form in others if set(form.split()).issubset(heard))]
    return found


def _steps(language: Language, tiles: list[str], heard: Collection[str]) -> list[str]:
    usual = language.grammar.usual.values()
    shapes = [
        each
        for each in language.grammar.spoken
        if each in usual or (each.is_infix and " " in each.name and _is_hinted(each.name, heard))
    ]
    shapes += [t for t in usual if t.name in language.speech.soft_operators] * _SOFT_OPERATOR
    return [each.fill(one, other) for one, other in permutations(tiles, 2) for each in shapes]


def _is_hinted(phrase: str, heard: Collection[str]) -> bool:
    """A short word, such as "take", is heard too easily to be a hint."""
    words = phrase.split()
    return all(word in heard for word in words) or any(w in heard for w in words if len(w) > 5)


def _choices(language: Language, view: View) -> Iterator[str]:
    for index, item in enumerate(view.items):
        for phrase in item_phrases(language, item)[:1]:
            yield " ".join(language.grammar.tokenise(phrase))
        if view.first_number is not None:
            yield language.grammar.numbers.usual(view.first_number + index)
