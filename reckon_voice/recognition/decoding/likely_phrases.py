"""The few phrases that a player most probably said, for a second hearing with no decoys.

Among thousands of words, an accent or a noise often fits some stranger better than the word that
was meant. Here there are no strangers, and so no short words such as "by" unless they are needed.
"""

from collections.abc import Collection, Iterator
from itertools import chain, permutations

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.visible_board import Board
from reckon_voice.language.en.numbers import SCALES, SMALL, TENS, spoken_forms
from reckon_voice.language.en.vocabulary import OP_NAMES, OP_PHRASES, SLOT_NAMES
from reckon_voice.language.names import item_phrases, spoken_phrases
from reckon_voice.language.tokens import tokenise
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.views import View
from reckon_voice.recognition.decoding.grammar import URGENT
from reckon_voice.recognition.listen_mode import WAKE_WORD, ListenMode

FIRST_WORDS = (*URGENT, Action.HELP, Action.REPEAT)  # they must work before anything else does
_SOFT_OPERATOR = 5  # noise and rooms bury "plus", and Vosk would drop it from its guesses
_ALONE = 40  # makes a word on its own about as likely as the same word in a step


def likely_phrases(view: View, mode: ListenMode, heard: Collection[str]) -> list[str]:
    """`heard` is every word of the first hearing's guesses."""
    alone = [spoken_phrases(action)[0] for action in FIRST_WORDS if view.accepts(action)]
    steps: list[str] = []
    for layer in view.stack():
        if layer.board:
            tiles = _tiles(layer.board, heard)
            alone += tiles
            steps += _steps(tiles, heard)
        else:
            alone += _choices(layer)
        if layer.numbers is not None:
            alone += [*SMALL, *TENS, *(scale for scale in SCALES if scale in heard)]
    if mode.wake_word:
        alone += [WAKE_WORD] * len(alone)
    return alone * _ALONE + steps


def _tiles(board: Board, heard: Collection[str]) -> list[str]:
    found = [SLOT_NAMES[tile.slot] for tile in board.tiles if tile.value is None]
    found += [name for name in SLOT_NAMES if name in heard and name not in found]
    for value in sorted(set(board.face_up_values)):
        usual, *others = spoken_forms(value)
        found += [usual, *(form for form in others if set(form.split()).issubset(heard))]
    return found


def _steps(tiles: list[str], heard: Collection[str]) -> list[str]:
    operators = [
        phrase
        for phrase in chain(*OP_PHRASES.values())
        if phrase in OP_NAMES.values() or (" " in phrase and _is_hinted(phrase, heard))
    ]
    operators += [OP_NAMES[Op.PLUS]] * _SOFT_OPERATOR
    return [f"{one} {op} {other}" for one, other in permutations(tiles, 2) for op in operators]


def _is_hinted(phrase: str, heard: Collection[str]) -> bool:
    """A short word, such as "take", is heard too easily to be a hint."""
    words = phrase.split()
    return all(word in heard for word in words) or any(w in heard for w in words if len(w) > 5)


def _choices(view: View) -> Iterator[str]:
    for index, item in enumerate(view.items):
        yield from (" ".join(tokenise(phrase)) for phrase in item_phrases(item)[:1])
        if view.first_number is not None:
            yield spoken_forms(view.first_number + index)[0]
