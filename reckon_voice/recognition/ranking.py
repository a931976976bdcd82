"""Chooses among the recogniser's guesses, and says how long a pause must follow."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol

from reckon_voice.language.en.vocabulary import VERBS
from reckon_voice.language.moves import OPERATORS, Words
from reckon_voice.protocol.commands import Command, Do, Move, Numbers, Unsure
from reckon_voice.protocol.views import View
from reckon_voice.recognition.decoder import Guess, pool
from reckon_voice.recognition.grammar import TWINS, URGENT
from reckon_voice.recognition.listen_mode import WAKE_WORD, ListenMode
from reckon_voice.recognition.samples import Samples
from reckon_voice.recognition.spoken_parser import SpokenParser

# Seconds of quiet that settle an utterance.
SHORTEST_PAUSE = 0.2
_AFTER_ONE_WORD = 0.27  # it may be the first of a sentence meant for someone else
AFTER_NOISE = 0.35
_IF_IT_MAY_GROW = 0.5  # "twenty" may become "twenty five"
LONG_PAUSE = 0.7  # talk may go on, and the game's answer to a piece would drown the rest
_AFTER_WAKE_WORD = 2.5

# Differences in log-likelihood.
_CLOSE = 1.5  # two readings this near are worth a question
_CLOSE_TWINS = 3.6  # fifteen and fifty fool the model by this much
_DOUBTFUL = 3.0  # two readings this near are worth a second hearing
_FOR_A_STEP = 3.2
_FOR_A_PHRASE = 1.5
_FOR_AN_URGENT_WORD = 0.4
_FOR_A_LONE_WORD = -0.5  # a near tie goes to the room

_FEW_WORDS = 2
_OPERATOR_WORDS = frozenset(phrase.split()[0] for phrase in OPERATORS)

Lead = Callable[[Words, Words], float]


class TaughtVoice(Protocol):
    def match(self, samples: Samples) -> Sequence[tuple[Words, float]]:
        """The taught phrases that fit, each with the log-odds that it was said."""


class Verdict(NamedTuple):
    words: Words
    command: Command | None
    pause: float


class Ranking:
    """Judges by one view: the one in force when the player began."""

    def __init__(self, view: View, mode: ListenMode) -> None:
        self.mode = mode
        self._meaning = SpokenParser(view, mode)

    def verdict(self, hearings: Sequence[Sequence[Guess]], lead: Lead, in_noise: bool) -> Verdict:
        """`lead` measures some words against a rival. It is slow, so it is seldom used."""
        pooled = pool(hearings)
        (command, best), *others = self._readings(pooled)
        is_clear = not in_noise and command == self._meaning.of(pooled[0].words)
        if command is None or (self._is_unlikely(command) and not is_clear):
            return Verdict(best.words, None, self._pause_after_nothing(best.words))
        pause, twins = self._pause(best.words, command), list(_twins(best.words))
        favourites = [self._readings(each)[0][0] for each in hearings]
        for other, guess in others:
            is_close = best.score - guess.score < _CLOSE or (in_noise and other in favourites)
            if other and is_close and (guess.words in twins or self._are_rivals(command, other)):
                return Verdict(best.words, _either(command, other), pause)
        for words in twins:
            twin = self._meaning.of(words)
            if not (twin and self._are_rivals(command, twin)):
                continue
            # Noise covers the "n" that tells them apart.
            if in_noise or lead(best.words, words) < _CLOSE_TWINS:
                return Verdict(best.words, _either(command, twin), pause)
        if in_noise and self._may_be_a_fragment(command, favourites):
            return Verdict(best.words, None, self._pause_after_nothing(best.words))
        return Verdict(best.words, command, pause)

    def is_in_doubt(self, guesses: Sequence[Guess], poor_sound: bool) -> bool:
        """Whether a second, slower hearing could change the verdict."""
        (command, best), *others = self._readings(guesses)
        if any(best.score - guess.score < _DOUBTFUL for _, guess in others):
            return True
        if isinstance(command, Do) or self._meaning.is_step(command):
            return False
        if len(best.words) <= _FEW_WORDS:
            return poor_sound
        return not _OPERATOR_WORDS.isdisjoint(best.words)

    def _is_unlikely(self, command: Command) -> bool:
        """A number that is not there is more often our mistake than the player's."""
        return isinstance(command, Move) and not self._meaning.is_on_board(command)

    def _may_be_a_fragment(self, command: Command, favourites: Sequence[Command | None]) -> bool:
        """Noise can swallow a tile's name, so each hearing must find the same piece of a move."""
        is_piece = isinstance(command, Move) and command.op and not self._meaning.is_step(command)
        return bool(is_piece) and set(favourites) != {command}

    def _readings(self, guesses: Sequence[Guess]) -> list[tuple[Command | None, Guess]]:
        """Each distinct meaning with its best guess, likeliest first. None stands for nonsense."""
        readings: dict[Command | None, Guess] = {}
        for guess in guesses:
            command = self._meaning.of(guess.words)
            favour = self._favour(guess.words, command)
            readings.setdefault(command, guess._replace(score=guess.score + favour))
        return sorted(readings.items(), key=lambda reading: -reading[1].score)

    def _favour(self, words: Words, command: Command | None) -> float:
        """Vosk sees only pairs of words, so it cannot know that a whole command is no accident."""
        if command is None:
            return 0.0
        if self._meaning.is_step(command):
            return _FOR_A_STEP
        if len(words) > 1:
            return 0.0 if isinstance(command, Move) else _FOR_A_PHRASE
        is_urgent = isinstance(command, Do) and command.action in URGENT
        return _FOR_AN_URGENT_WORD if is_urgent else _FOR_A_LONE_WORD

    def _are_rivals(self, one: Command, other: Command) -> bool:
        """Whether it makes sense to ask which of the two was meant."""
        if isinstance(one, Move) and isinstance(other, Move):
            possible = self._meaning.is_on_board(one) and self._meaning.is_on_board(other)
            return one != other and possible and self._shape(one) == self._shape(other)
        return one != other and type(one) is type(other)

    def _shape(self, move: Move) -> tuple[bool, ...]:
        missing = (part is None for part in (move.first, move.op, move.second))
        return (*missing, self._meaning.is_step(move))

    def _pause(self, words: Words, command: Command) -> float:
        if self.mode.only is not None:
            return SHORTEST_PAUSE
        if isinstance(command, Numbers):
            return LONG_PAUSE
        if isinstance(command, Move):
            finishes = command.op is None and self._meaning.hand.op is not None
            if command.second is None and not finishes:
                return LONG_PAUSE
            if command.first is None and not VERBS.keys().isdisjoint(words):
                return _IF_IT_MAY_GROW  # "add six" may go on "and four"
        if self._meaning.may_grow(words):
            return _IF_IT_MAY_GROW
        return _AFTER_ONE_WORD if len(words) == 1 else SHORTEST_PAUSE

    def _pause_after_nothing(self, words: Words) -> float:
        if self.mode.wake_word and words == (WAKE_WORD,):
            return _AFTER_WAKE_WORD
        return LONG_PAUSE if words and not self.mode.talking_over else AFTER_NOISE


def _twins(words: Words) -> Iterator[Words]:
    """The words with one fifteen turned into fifty, or the like."""
    for at, word in enumerate(words):
        if word in TWINS and TWINS[word] not in words:
            yield (*words[:at], TWINS[word], *words[at + 1 :])


def _either(one: Command, other: Command) -> Command:
    """The parser may be unsure already, and a question never holds another."""
    if isinstance(one, Unsure) or isinstance(other, Unsure) or one == other:
        return one
    return Unsure((one, other))
