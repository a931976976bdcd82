"""Chooses among the guesses at an utterance: to obey, to ask, to own up to a miss, or to ignore."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from reckon_voice.language.en.everyday import HAILS
from reckon_voice.language.en.numbers import TENS
from reckon_voice.language.en.sound_alikes import WAKE_WORD
from reckon_voice.language.en.vocabulary import OP_NAMES
from reckon_voice.language.tokens import Words
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Chain, Choose, Command, Do, Move, Numbers, Unsure
from reckon_voice.protocol.views import View
from reckon_voice.recognition import priors
from reckon_voice.recognition.decoder import Guess
from reckon_voice.recognition.grammar import TWINS, URGENT
from reckon_voice.recognition.likely_phrases import likely_phrases
from reckon_voice.recognition.listen_mode import ListenMode
from reckon_voice.recognition.prompts import Prompt
from reckon_voice.recognition.spoken_parser import SpokenParser
from reckon_voice.recognition.verdict import AFTER_NOISE, Verdict, pause_after

# Differences in log-likelihood.
CLOSE = 1.2  # two readings this near are worth a question
LOOSER_IN_NOISE = 2.0  # added to that
CLOSE_TWINS = 3.6  # a swallowed "fifteen" fits "fifty" better by this much
NEAR_MISS = 2.5  # a command this far behind talk was probably meant
FAR_MISS = 9.0  # and so was one this far behind, if it is said again

_OPERATOR_WORDS = frozenset(" ".join(OP_NAMES.values()).split())
_SURELY_TAUGHT = 3.0  # log-odds at which a taught phrase overrules a command that Vosk heard


class Evidence(NamedTuple):
    """What is known of an utterance."""

    guesses: Sequence[Guess]  # with decoys, Vosk's favourite first
    among: Callable[[Sequence[str]], Sequence[Guess]]  # hears it again, with these phrases alone
    in_noise: bool
    by_telephone: bool  # it has no sound above 4 kHz
    taught: Sequence[tuple[Words, float]] = ()  # taught phrases that fit, with their log-odds


class Reading(NamedTuple):
    command: Command | None  # None for talk
    words: Words
    fit: float
    score: float  # the fit, with the prior


class Ranking:
    """Ranks by one view: the one in force when the player began."""

    def __init__(self, view: View, mode: ListenMode, ranks: Mapping[str, int]) -> None:
        """`ranks` says how common each decoy is."""
        self.view, self.mode = view, mode
        self.parser = SpokenParser(view, mode)
        self._board = next((layer.board for layer in view.stack() if layer.board), None)
        self._priors = priors.Priors(self.parser, self._board, mode)
        self._ranks = ranks

    def verdict(self, evidence: Evidence) -> Verdict:
        if self._is_call(evidence):
            return Verdict((WAKE_WORD,), None, AFTER_NOISE, Prompt.CALLED)
        readings = self._readings(evidence.guesses, evidence.by_telephone)
        for words, odds in evidence.taught:
            is_believed = odds > (_SURELY_TAUGHT if readings[0].command else 0)
            if is_believed and (command := self.parser.of(words)):
                return self._obey(words, command)
        is_phrase = readings[0].command is not None and len(readings[0].words) > 1
        taught_words = (odds > _SURELY_TAUGHT for words, odds in evidence.taught if len(words) == 1)
        if any(taught_words) and not is_phrase:
            return self._no_command(evidence.taught[0][0])  # a taught word, but of no use here
        if self.mode.only is None and (evidence.in_noise or self._is_in_doubt(readings[0])):
            heard = {word for guess in evidence.guesses for word in guess.words}
            again = evidence.among(likely_phrases(self.view, self.mode, heard))
            readings = self._readings([*evidence.guesses, *again], evidence.by_telephone)
        best, *others = readings
        if best.command is None:
            return self._miss(best, others, evidence)
        if not evidence.guesses[0].words and best.command != Do(Action.STOP):
            # With few words to choose from, even a clatter of plates is one of them.
            return self._no_command((), Prompt.MISSED)
        if rival := self._rival(best, others, evidence):
            return self._obey(best.words, _either(best.command, rival))
        if isinstance(best.command, Move):
            if self._has_lost_a_tile(best.command, best.words, evidence):
                return self._ask_for_tile(best.words, best.command)
            if evidence.in_noise and self._is_a_long_shot(best.command, best, evidence):
                return self._own_up(evidence.guesses[0].words, Prompt.MISSED)
        return self._obey(best.words, best.command)

    def _readings(self, guesses: Sequence[Guess], by_telephone: bool) -> list[Reading]:
        """Each distinct meaning with its best guess, likeliest first."""
        # Vosk prefers a named command only where it fits well, and then no word is too common.
        ranks = {} if isinstance(self.parser.of(guesses[0].words), Do | Choose) else self._ranks
        readings = []
        for words, fit in guesses:
            if command := self.parser.of(words):
                prior = self._priors.of(words, command, by_telephone)
            else:
                prior = priors.of_talk(words, ranks)
            readings.append(Reading(command, words, fit, fit + prior))
        distinct: dict[Command | None, Reading] = {}
        for reading in sorted(readings, key=lambda reading: -reading.score):
            distinct.setdefault(reading.command, reading)
        return list(distinct.values())

    def _is_call(self, evidence: Evidence) -> bool:
        calls = [(WAKE_WORD,), *((hail, WAKE_WORD) for hail in HAILS)]
        return self.mode.wake_word and any(guess.words in calls for guess in evidence.guesses)

    def _is_in_doubt(self, best: Reading) -> bool:
        """Whether a second hearing could find something likelier. It costs the player time."""
        match best.command:
            case Do(action):
                return len(best.words) == 1 and action not in URGENT
            case Move() | Chain() as move:
                is_whole = self.parser.is_step(move) or len(best.words) == 1
                plain = priors.FOR_A_STEP if self.parser.is_step(move) else priors.FOR_A_TILE
                return not is_whole or best.score < best.fit + plain
        return best.command is None or isinstance(best.command, Numbers)

    def _rival(
        self, best: Reading, others: Sequence[Reading], evidence: Evidence
    ) -> Command | None:
        """Another command that is too near to call."""
        margin = CLOSE + evidence.in_noise * LOOSER_IN_NOISE
        for other in others:
            # A tile that is not there is worth a question only as a twin that fits better.
            is_twin = other.fit > best.fit and any(TWINS.get(w) in other.words for w in best.words)
            is_close = self._is_playable(other.command) and best.score - other.score < margin
            if (is_close or is_twin) and _are_alike(best.command, other.command):
                return other.command
        for words in _teens(best.words):
            twin = self.parser.of(words)
            if not (_are_alike(best.command, twin) and self._is_playable(twin)):
                continue
            # Noise covers the "n" that tells them apart.
            fits = (g.fit for g in evidence.among([" ".join(words)]) if g.words == words)
            if evidence.in_noise or any(best.fit - fit < CLOSE_TWINS for fit in fits):
                return twin
        return None

    def _is_playable(self, command: Command | None) -> bool:
        return not isinstance(command, Move | Chain) or self._priors.is_playable(command)

    def _is_a_long_shot(self, move: Move, best: Reading, evidence: Evidence) -> bool:
        if not self._is_playable(move) or self._priors.has_short_name(best.words, move):
            return True
        return (
            bool(move.second) and evidence.guesses[0].fit - best.fit > 2 * CLOSE + LOOSER_IN_NOISE
        )

    def _has_lost_a_tile(self, move: Move, words: Words, evidence: Evidence) -> bool:
        """Whether an operator with one tile is all that was heard of a whole step."""
        if move.op is None or (move.first is None) == (move.second is None):
            return False
        if not self.parser.is_on_board(move):
            return False
        favourite = evidence.guesses[0].words
        if len(favourite) > len(words) and self.parser.of(favourite) != move:
            return True
        under_way = self.parser.hand.slot is not None or bool(self._board and self._board.log)
        goes_on = move.first is None and under_way
        return evidence.in_noise and not goes_on

    def _miss(self, talk: Reading, others: Sequence[Reading], evidence: Evidence) -> Verdict:
        words = evidence.guesses[0].words
        nearest = next((each for each in others if talk.score - each.score < FAR_MISS), None)
        is_near = words and nearest and talk.score - nearest.score < NEAR_MISS
        return self._own_up(words, Prompt.MISSED if is_near else None, nearest and nearest.command)

    def _own_up(
        self, words: Words, prompt: Prompt | None, nearest: Command | None = None
    ) -> Verdict:
        """One strange word beside a tile and an operator gets a question instead."""
        for rest, has_first in ((words[:-1], True), (words[1:], False)):
            piece = self.parser.of(rest) if len(rest) > 1 else None
            if not (isinstance(piece, Move) and piece.op and self._is_playable(piece)):
                continue
            is_plain = not _OPERATOR_WORDS.isdisjoint(rest)
            if is_plain and (bool(piece.first), bool(piece.second)) == (has_first, not has_first):
                return self._ask_for_tile(words, piece)
        return self._no_command(words, prompt, nearest)

    def _ask_for_tile(self, words: Words, piece: Move) -> Verdict:
        prompt = Prompt.SECOND_TILE if piece.first else Prompt.FIRST_TILE
        return self._no_command(words, prompt, piece)

    def _obey(self, words: Words, command: Command) -> Verdict:
        return Verdict(words, command, pause_after(words, command, self.parser, self.mode))

    def _no_command(
        self, words: Words, prompt: Prompt | None = None, nearest: Command | None = None
    ) -> Verdict:
        pause = pause_after(words, None, self.parser, self.mode)
        return Verdict(words, None, pause, prompt, nearest)


def _are_alike(one: Command | None, other: Command | None) -> bool:
    """Whether it makes sense to ask which of the two was meant."""
    if isinstance(one, Move) and isinstance(other, Move):
        shapes = {(not move.first, not move.op, not move.second) for move in (one, other)}
        return one != other and len(shapes) == 1
    return one != other and type(one) is type(other)


def _teens(words: Words) -> Iterator[Words]:
    """The words with one fifty turned into fifteen, or the like. Nobody adds an "n" by mistake."""
    for at, word in enumerate(words):
        if word in TENS and word in TWINS and TWINS[word] not in words:
            yield (*words[:at], TWINS[word], *words[at + 1 :])


def _either(one: Command, other: Command) -> Command:
    """The parser may be unsure already, and a question never holds another."""
    return one if isinstance(one, Unsure) else Unsure((one, other))
