"""The phrases that a player can teach, each under the one spelling that is listened for."""

from typing import TYPE_CHECKING

from reckon_voice.game.levels import LARGE_CARDS
from reckon_voice.language import Language
from reckon_voice.protocol.actions import Action

if TYPE_CHECKING:  # a launch imports this file, and must not wait for the parsers
    from reckon_voice.language.parsing.grammar import Grammar

_NUMBERS = (*range(1, 11), 15, 20, *LARGE_CARDS)
_ANSWERS = (Action.YES, Action.NO)
_ACTIONS = (
    *(Action.UNDO, Action.PEEK, Action.HINT, Action.READY, Action.TARGET, Action.BOARD),
    *(Action.REPEAT, Action.STOP, Action.PAUSE, Action.RESUME, Action.NEXT, Action.LEVEL),
    *(Action.WAKE, Action.QUIT),
)
_LONGEST_NUMBER = 6  # digits
_MOST_WORDS = 12


def main_phrases(language: Language) -> tuple[str, ...]:
    """Enough to play with. The answers come first, since they lead out of any question."""
    grammar = language.grammar
    return (
        *(grammar.spoken_phrases(action)[0] for action in _ANSWERS),
        *grammar.spoken_phrases(Action.CANCEL)[1:2],  # the first must still lead out of the list
        *map(grammar.numbers.usual, _NUMBERS),
        *grammar.operator_names,
        *grammar.slots.names,
        *(grammar.spoken_phrases(action)[0] for action in _ACTIONS),
    )


def as_spoken(language: Language, typed: str) -> str | None:
    """ "25" is taught as "twenty five", and "+" as "plus". None if the game has no use for it."""
    grammar = language.grammar
    words = grammar.tokenise(typed)
    phrase = " ".join(words)
    if not 0 < len(words) <= _MOST_WORDS:
        return None
    if phrase == language.speech.wake_word or words in grammar.actions_by_wording:
        return phrase
    if all(_is_in_moves(grammar, word) for word in words):
        return " ".join(_move_word(grammar, word) for word in words)
    if action := grammar.actions_by_name.get(words):
        spoken = grammar.spoken_phrases(action)
        return phrase if phrase in spoken else spoken[0]
    return phrase if words in map(grammar.tokenise, language.labels()) else None


def _is_in_moves(grammar: "Grammar", word: str) -> bool:
    if word.isdigit():
        return len(word) <= _LONGEST_NUMBER
    return word in grammar.move_words and word != "="


def _move_word(grammar: "Grammar", word: str) -> str:
    if word.isdigit():
        return grammar.numbers.usual(int(word))
    is_spoken = any(each.is_infix and each.name == word for each in grammar.spoken)
    op = grammar.operators.get(word)
    return grammar.usual[op].name if op and not is_spoken else word
