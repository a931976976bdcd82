"""The phrases that a player can teach, each under the one spelling that is listened for."""

from reckon_voice.game.levels import LARGE_CARDS
from reckon_voice.language.catalogue import FOLDER, read_area
from reckon_voice.language.en.numbers import spoken_forms
from reckon_voice.language.en.vocabulary import OP_NAMES, OP_TYPED, SLOT_NAMES
from reckon_voice.language.everyday import actions_by_wording
from reckon_voice.language.moves import MOVE_WORDS
from reckon_voice.language.names import spoken_phrases, typed_phrases
from reckon_voice.language.tokens import tokenise
from reckon_voice.protocol.actions import Action

_NUMBERS = (*range(1, 11), 15, 20, *LARGE_CARDS)
_ANSWERS = (Action.YES, Action.NO)
_ACTIONS = (
    *(Action.UNDO, Action.PEEK, Action.HINT, Action.READY, Action.TARGET, Action.BOARD),
    *(Action.REPEAT, Action.STOP, Action.PAUSE, Action.RESUME, Action.NEXT, Action.LEVEL),
    *(Action.WAKE, Action.QUIT),
)
_SIGN_NAMES = {sign: OP_NAMES[op] for op, signs in OP_TYPED.items() for sign in signs}
_LONGEST_NUMBER = 6  # digits
_MOST_WORDS = 12


def main_phrases() -> tuple[str, ...]:
    """Enough to play with. The answers come first, since they lead out of any question."""
    return (
        *(spoken_phrases(action)[0] for action in _ANSWERS),
        spoken_phrases(Action.CANCEL)[1],  # the first must still lead out of the list of words
        *(spoken_forms(number)[0] for number in _NUMBERS),
        *OP_NAMES.values(),
        *SLOT_NAMES,
        *(spoken_phrases(action)[0] for action in _ACTIONS),
    )


def as_spoken(typed: str, also: tuple[str, ...] = ()) -> str | None:
    """ "25" is taught as "twenty five", and "+" as "plus". None if the game has no use for it."""
    words = tokenise(typed)
    phrase = " ".join(words)
    if not 0 < len(words) <= _MOST_WORDS:
        return None
    if phrase in also or words in actions_by_wording():
        return phrase
    if all(_is_in_moves(word) for word in words):
        return " ".join(map(_move_word, words))
    for action in Action:
        if phrase in typed_phrases(action):
            return phrase if phrase in spoken_phrases(action) else spoken_phrases(action)[0]
    return phrase if phrase in _names_in_menus() else None


def _is_in_moves(word: str) -> bool:
    return len(word) <= _LONGEST_NUMBER if word.isdigit() else word in MOVE_WORDS and word != "="


def _move_word(word: str) -> str:
    return spoken_forms(int(word))[0] if word.isdigit() else _SIGN_NAMES.get(word, word)


def _names_in_menus() -> set[str]:
    """Any entry of the catalogue that is no sentence may be an item's label."""
    entries = (
        plurals[0]
        for path in FOLDER.glob("*.po")
        for (_, form), plurals in read_area(path.stem).entries.items()
        if form in ("", "phrases") and not plurals[0].endswith(".")
    )
    return {" ".join(tokenise(name)) for entry in entries for name in entry.split(", ")}
