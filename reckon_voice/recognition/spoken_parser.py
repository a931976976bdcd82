"""What recognised words ask of one screen. It is stricter than typing, since the room talks too."""

from dataclasses import replace

from reckon_voice.language.en.numbers import SCALES
from reckon_voice.language.en.vocabulary import OP_NAMES, SLOT_LETTERS, VERBS
from reckon_voice.language.moves import Words
from reckon_voice.language.names import spoken_phrases
from reckon_voice.language.parser import is_on_board, understand
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import (
    Command,
    Declare,
    Do,
    Move,
    Number,
    Numbers,
    Read,
    Slot,
    That,
    Unsure,
)
from reckon_voice.protocol.views import Kind, View
from reckon_voice.recognition import grammar
from reckon_voice.recognition.listen_mode import WAKE_WORD, ListenMode

_WITHOUT_WAKE_WORD = (Do(Action.STOP), Do(Action.WAKE))
_EVERYDAY_OPERATORS = ("take", "less")  # "take five" is more often talk than a subtraction
_LINKS = {"the", *(join.split()[0] for joins in VERBS.values() for join in joins)}


class Meaning:
    def __init__(self, view: View, attention: ListenMode) -> None:
        self._view = view
        self._attention = attention
        self._names = grammar.names(view)
        play = next((layer for layer in view.stack() if layer.board), view)
        self._board = play.board
        self._values = play.board.face_up_values if play.board else ()
        self.hand = play.hand

    def of(self, words: Words) -> Command | None:
        addressed = self._attention.wake_word and words[:1] == (WAKE_WORD,)
        words = words[1:] if addressed else words
        phrase = " ".join(words).removeprefix("please ").removesuffix(" please")
        words = tuple(phrase.split())
        if self._attention.only is not None:
            spoken = {
                each: Do(action)
                for action in self._attention.only
                for each in spoken_phrases(action)
            }
            return spoken.get(" ".join(dict.fromkeys(words)))  # "stop, stop" is one stop
        command = understand(words, self._view) if words else None
        if command is None or not (phrase in self._names or self._is_meant(words, command)):
            return None
        if self._attention.wake_word and not (addressed or self._needs_no_wake_word(command)):
            return None
        # A misheard result would turn a good move into a refusal.
        return replace(command, stated=None) if isinstance(command, Move) else command

    def may_grow(self, words: Words) -> bool:
        """Whether more words could make these a different command on this screen."""
        longer = [*self._names, *(grammar.tile_names(self._board) if self._board else ())]
        grown = (
            self.of((*words, *name[cut:]))
            for name in map(str.split, longer)
            for cut in range(1, len(name))
            if words[-cut:] == tuple(name[:cut])
        )
        return bool(set(grown) - {None, self.of(words)})

    def is_on_board(self, move: Move) -> bool:
        return is_on_board(move, self._values)

    def is_step(self, command: Command | None) -> bool:
        """Whether it is a whole move with two different tiles."""
        match command:
            case Move(Number(value), _, Number(other)) if value == other:
                return self._values.count(value) > 1
            case Move(first, _, Slot() | Number() as second):
                return first not in (None, second)
        return False

    def _is_meant(self, words: Words, command: Command) -> bool:
        if isinstance(command, Move):
            return self._board is not None and not _has_letter(words) and self._fits(words, command)
        if isinstance(command, Read):
            return self._board is not None
        if isinstance(command, Declare):
            return self._view.accepts(Action.DECLARE)
        return isinstance(command, Numbers | Unsure)

    def _fits(self, words: Words, move: Move) -> bool:
        """A piece of a move counts only where it makes sense."""
        holding = self.hand.slot is not None
        under_way = holding or bool(self._board and self._board.log)
        match move:
            case Move(That(), None, None):
                return False
            case Move(_, None, None):
                finishes = self.hand.op is not None
                return finishes or (words[0] not in _LINKS and self.is_on_board(move))
            case Move(None, _, None):
                return holding or (under_way and " ".join(words) in OP_NAMES.values())
            case Move(That(), _, None):
                return under_way and words[0] == "that"
            case Move(_, _, None) | Move(None, _, _):
                return holding or words[0] not in _EVERYDAY_OPERATORS or "away" in words
        return True

    def _needs_no_wake_word(self, command: Command) -> bool:
        answers = [Do(Action.YES), Do(Action.NO), *(item.command for item in self._view.items)]
        asked = self._view.kind is Kind.QUESTION and command in answers
        return asked or command in _WITHOUT_WAKE_WORD


def _has_letter(words: Words) -> bool:
    """Slots are typed by letter, but a spoken "a" is the article and the rest sound alike."""
    pairs = zip(words, (*words[1:], ""), strict=True)
    return any(word in SLOT_LETTERS and after not in SCALES for word, after in pairs)
