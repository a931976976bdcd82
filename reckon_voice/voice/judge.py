"""Decides what some recognised words ask for, and how long a pause must follow them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from reckon_voice.game.arithmetic import Op
from reckon_voice.language.moves import OPERATORS, Words
from reckon_voice.language.parser import understand
from reckon_voice.language.vocabulary import OP_NAMES
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Do, Move, Number, Numbers, Slot, That, Unsure
from reckon_voice.protocol.views import Kind, View
from reckon_voice.voice import grammar
from reckon_voice.voice.attention import WAKE_WORD, Attention
from reckon_voice.voice.decoder import Guess

# Seconds of quiet that settle an utterance.
SHORTEST_PAUSE = 0.2
_AFTER_ONE_WORD = 0.27  # it may be the first of a sentence meant for someone else
_IF_IT_MAY_GROW = 0.5  # "twenty" may become "twenty five"
_AFTER_A_PIECE = 0.7  # the game's answer would talk over the rest of the move
AFTER_NOISE = 0.35
LONGEST_PAUSE = 0.7
_AFTER_WAKE_WORD = 2.5

# Differences in log-likelihood.
_CLOSE = 1.5  # two readings this near are worth a question
_TWIN = 3.6
_DOUBTFUL = 3.0
_FOR_A_STEP = 2.5
_FOR_A_COMMAND = 0.3

_FEW_WORDS = 2
_OPERATOR_WORDS = frozenset(phrase.split()[0] for phrase in OPERATORS)
_WITHOUT_WAKE_WORD = (Do(Action.STOP), Do(Action.WAKE))
_EVERYDAY_OPERATORS = ("take", "less")  # "take five" is more often talk than a subtraction


class Verdict(NamedTuple):
    words: Words
    command: Command | None
    pause: float


class Judge:
    """Judges by one view: the one in force when the player began."""

    def __init__(self, view: View, attention: Attention) -> None:
        self.view = view
        self.attention = attention
        self._play = next((layer for layer in view.stack() if layer.board), view)
        self._values = self._play.board.face_up_values if self._play.board else ()

    def verdict(self, guesses: Sequence[Guess]) -> Verdict:
        (command, best), *others = self._readings(guesses)
        if command is None:
            return Verdict(best.words, None, self._pause_after_nothing(best.words))
        rivals = [
            other
            for other, guess in others
            if other
            and best.score - guess.score < _CLOSE
            and (self._are_rivals(command, other) or guess.words in _twins(best.words))
        ]
        pause = self._pause(best.words, command)
        return Verdict(best.words, Unsure((command, rivals[0])) if rivals else command, pause)

    def check_twins(self, verdict: Verdict, lead_over: Callable[[Words], float]) -> Verdict:
        """Where both fifteen and fifty are on the board, ask unless one of them leads clearly."""
        if isinstance(verdict.command, Move):
            for words in _twins(verdict.words):
                rival = self._command(words)
                if rival and self._are_rivals(verdict.command, rival) and lead_over(words) < _TWIN:
                    return verdict._replace(command=Unsure((verdict.command, rival)))
        return verdict

    def is_in_doubt(self, guesses: Sequence[Guess], poor_sound: bool) -> bool:
        """Whether a second, slower hearing could change the verdict."""
        (command, best), *others = self._readings(guesses)
        if any(best.score - guess.score < _DOUBTFUL for _, guess in others):
            return True
        if isinstance(command, Do) or self._is_step(command):
            return False
        if len(best.words) <= _FEW_WORDS:
            return poor_sound
        return not _OPERATOR_WORDS.isdisjoint(best.words)

    def _readings(self, guesses: Sequence[Guess]) -> list[tuple[Command | None, Guess]]:
        """Each distinct meaning with its best guess, likeliest first. None stands for nonsense."""
        readings: dict[Command | None, Guess] = {}
        for guess in guesses:
            command = self._command(guess.words)
            readings.setdefault(command, guess._replace(score=guess.score + self._favour(command)))
        return sorted(readings.items(), key=lambda reading: -reading[1].score)

    def _favour(self, command: Command | None) -> float:
        """Vosk sees only pairs of words, so it cannot know that a whole move is no accident."""
        if command is None:
            return 0.0
        return _FOR_A_STEP if self._is_step(command) else _FOR_A_COMMAND

    def _is_step(self, command: Command | None) -> bool:
        """Whether it is a whole move with two different tiles."""
        match command:
            case Move(Number(value), _, Number(other)) if value == other:
                return self._values.count(value) > 1
            case Move(first, _, Slot() | Number() as second):
                return first not in (None, second)
        return False

    def _command(self, words: Words) -> Command | None:
        addressed = self.attention.wake_word and words[:1] == (WAKE_WORD,)
        words = words[1:] if addressed else words
        words = words[1:] if words[:1] == ("please",) else words
        if self.attention.only is not None:
            spoken = {phrase: Do(a) for a in self.attention.only for phrase in a.spoken}
            return spoken.get(" ".join(dict.fromkeys(words)))  # "stop, stop"
        command = understand(words, self.view) if words else None
        if command is None or not self._is_meant(words, command):
            return None
        if self.attention.wake_word and not (addressed or self._needs_no_wake_word(command)):
            return None
        # A misheard result would turn a good move into a refusal.
        return replace(command, stated=None) if isinstance(command, Move) else command

    def _is_meant(self, words: Words, command: Command) -> bool:
        """The parser also takes short forms for typing, which the room says by chance."""
        if " ".join(words).removesuffix(" please") in grammar.names(self.view):
            return True
        match command:
            case Move():
                return self._play.board is not None and self._is_meant_move(words, command)
            case Numbers() | Unsure():
                return True
        return False

    def _is_meant_move(self, words: Words, move: Move) -> bool:
        if any(
            len(word) == 1 and after != "hundred" and after != "thousand"
            for word, after in zip(words, (*words[1:], ""), strict=True)
        ):
            return False  # a slot's letter, or more likely the article
        hand = self._play.hand
        under_way = hand.slot is not None or bool(self._play.board and self._play.board.log)
        match move:
            case Move(That(), None, None):
                return False
            case Move(_, None, None):
                if words[0] in ("the", "and", "to", "by", "from", "with", "into", "away"):
                    return hand.op is not None
                return self._is_on_board(move) or hand.op is not None
            case Move(None, Op(), None):
                return hand.slot is not None or (under_way and " ".join(words) in OP_NAMES.values())
            case Move(That(), _, None):
                return under_way and words[0] == "that"
            case Move(_, _, None) | Move(None, _, _):
                everyday = words[0] in _EVERYDAY_OPERATORS and "away" not in words
                return hand.slot is not None or not everyday
        return True

    def _needs_no_wake_word(self, command: Command) -> bool:
        answers = [Do(Action.YES), Do(Action.NO), *(item.command for item in self.view.items)]
        asked = self.view.kind is Kind.QUESTION and command in answers
        return asked or command in _WITHOUT_WAKE_WORD

    def _is_on_board(self, move: Move) -> bool:
        tiles = (move.first, move.second)
        return all(tile.value in self._values for tile in tiles if isinstance(tile, Number))

    def _are_rivals(self, one: Command, other: Command) -> bool:
        if isinstance(one, Move) and isinstance(other, Move):
            alike = _shape(one) == _shape(other)
            return one != other and alike and self._is_on_board(one) and self._is_on_board(other)
        return one != other and type(one) is type(other) and not isinstance(one, Unsure)

    def _pause(self, words: Words, command: Command) -> float:
        if isinstance(command, Numbers):
            return _AFTER_A_PIECE
        if isinstance(command, Move):
            finishes = command.op is None and self._play.hand.op is not None
            if command.second is None and not finishes:
                return _AFTER_A_PIECE
            # "Add six" may go on "and four".
            if command.first is None and words[0] in ("add", "subtract", "take"):
                return _IF_IT_MAY_GROW
        if self._may_grow(words, command):
            return _IF_IT_MAY_GROW
        return _AFTER_ONE_WORD if len(words) == 1 else SHORTEST_PAUSE

    def _may_grow(self, words: Words, command: Command) -> bool:
        """Whether more words could make this a different command on this screen."""
        if self.attention.only is not None:
            return False
        longer = grammar.names(self.view)
        if self._play.board:
            longer += grammar.tile_names(self._play.board)
        for name in map(str.split, longer):
            for cut in range(1, len(name)):
                if words[-cut:] == tuple(name[:cut]):
                    grown = self._command((*words, *name[cut:]))
                    if grown not in (None, command):
                        return True
        return False

    def _pause_after_nothing(self, words: Words) -> float:
        if self.attention.wake_word and words == (WAKE_WORD,):
            return _AFTER_WAKE_WORD
        return LONGEST_PAUSE if words and not self.attention.talking_over else AFTER_NOISE


def _twins(words: Words) -> Iterator[Words]:
    """The words with one fifteen turned into fifty, or the like."""
    for at, word in enumerate(words):
        if word in grammar.TWINS and grammar.TWINS[word] not in words:
            yield (*words[:at], grammar.TWINS[word], *words[at + 1 :])


def _shape(move: Move) -> tuple[bool, ...]:
    return tuple(part is None for part in (move.first, move.op, move.second))
