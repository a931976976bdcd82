"""Chooses among the guesses at an utterance: to obey, to ask, to own up to a miss, or to ignore."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from reckon_voice.language.parsing.tokens import Words
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Chain, Command, Correction, Do, Move, Unsure
from reckon_voice.recognition.decoding.clues import WEIGHTS, Candidate, Clues
from reckon_voice.recognition.decoding.decoder import Guess
from reckon_voice.recognition.decoding.likely_phrases import likely_phrases
from reckon_voice.recognition.decoding.spoken_parser import SpokenParser
from reckon_voice.recognition.decoding.verdict import AFTER_NOISE, LONG_PAUSE, Verdict, pause_after
from reckon_voice.recognition.prompts import Prompt
from reckon_voice.recognition.signal.conditions import Conditions

# The chance that a reading needs, by what a mistake costs.
TO_CHANGE_THE_BOARD = 0.7  # a wrong step spoils a round that is played from memory
TO_UNDO_BY_NAME = 0.6
TO_CHANGE_IT_IN_NOISE = 0.85  # where a clatter can hide the right word from every hearing
TO_PREFER_A_TWIN = 0.6  # fifty to fifteen, as a share of the chance of the two
TO_PREFER_ONE_IN_NOISE = 0.92  # which covers the "n" that tells them apart
TO_OBEY = 0.5  # a wrongly picked tile is nearly free, and a costly command is confirmed
TO_ASK = 0.03  # for the second of two readings
TO_OWN_UP = 0.25  # a command this likely, though talk is likelier, was probably meant
TO_WAIT = 0.1  # a noise this like a tile may begin a step whose operator is buried
TO_REMEMBER = 0.02  # a command this likely was meant, if it is said again
TO_HEAR_ONCE = 0.95  # a second hearing costs the player time

# In log-likelihood.
SWALLOWED = 5.5  # a swallowed "fourteen" fits "forty" better by this much
CLEARLY = 1.0  # a tile that is not there must fit this much better, to be asked about

_SURELY_TAUGHT = 3.0  # log-odds at which a taught phrase overrules a command that Vosk heard
_LONGEST_LIKELY = 6  # words; no likely phrase is misheard as more

Hear = Callable[[Sequence[str]], Sequence[Guess]]


def unheard(phrases: Sequence[str]) -> Sequence[Guess]:
    """In place of a hearing that is not made."""
    return ()


class Evidence(NamedTuple):
    """What is known of an utterance."""

    guesses: Sequence[Guess]  # with decoys, Vosk's favourite first
    conditions: Conditions
    among: Hear  # hears it again, with these phrases alone
    taught: Sequence[tuple[Words, float]] = ()  # taught phrases that fit, with their log-odds
    dry_among: Hear = unheard  # the same as `among`, with a first guess at the ring taken out


class Meaning(NamedTuple):
    command: Command | None  # None for talk, and for words that no hearing found
    words: Words
    fit: float
    chance: float


class Ranking:
    """Ranks by one view: the one in force when the player began."""

    def __init__(self, parser: SpokenParser, ranks: Mapping[str, int]) -> None:
        """`ranks` says how common each decoy is."""
        self.parser, self.mode, self._language = parser, parser.mode, parser.language
        self._clues = Clues(parser, ranks)

    def verdict(self, evidence: Evidence) -> Verdict:
        if self._is_call(evidence):
            return Verdict((self._language.speech.wake_word,), None, AFTER_NOISE, Prompt.CALLED)
        meanings = _meanings(self._clues.candidates(evidence.guesses, evidence.conditions))
        if taught := self._taught(evidence, meanings[0]):
            return taught
        if self._is_in_doubt(meanings[0], evidence):
            meanings = _meanings(self.candidates(evidence))
        commands = [each for each in meanings if each.command]
        if not commands or sum(each.chance for each in commands) < TO_OBEY:
            return self._miss(commands, evidence)
        best, *others = commands
        assert best.command is not None
        is_sure = self._is_sure(best, others, evidence.conditions)
        if rival := self._rival(best, others, is_sure, evidence):
            return self._obey(best.words, _either(best.command, rival))
        if isinstance(best.command, Move) and self._has_lost_a_tile(best, best.command, evidence):
            return self._ask_for_tile(best.words, best.command)
        # In hard conditions, a tile that is not there was likelier misheard than misspoken.
        if not is_sure or (evidence.conditions.are_hard and not self._is_playable(best.command)):
            return self._miss(commands, evidence)
        return self._obey(best.words, best.command)

    def candidates(self, evidence: Evidence) -> list[Candidate]:
        """From every hearing that the conditions call for."""
        heard = {word for guess in evidence.guesses for word in guess.words}
        phrases = likely_phrases(self._language, self.parser.view, self.mode, heard)
        second = list(evidence.among(phrases))
        # Vosk keeps few rivals, so "fifteen" must be tried on purpose beside "fifty".
        for guess in second[:1]:
            for twin in set(self._twins(guess.words)) - {each.words for each in second}:
                second += (each for each in evidence.among([" ".join(twin)]) if each.words == twin)
        dry = evidence.dry_among(phrases) if any(guess.words for guess in second) else ()
        return self._clues.candidates(evidence.guesses, evidence.conditions, second, dry)

    def _twins(self, words: Words) -> list[Words]:
        commands = {twin: self.parser.of(twin) for twin in self._language.speech.twins(words)}
        return [
            twin for twin, command in commands.items() if command and self._is_playable(command)
        ]

    def _is_call(self, evidence: Evidence) -> bool:
        speech = self._language.speech
        calls = [(speech.wake_word,), *((hail, speech.wake_word) for hail in speech.hails)]
        return self.mode.wake_word and any(guess.words in calls for guess in evidence.guesses)

    def _taught(self, evidence: Evidence, heard: Meaning) -> Verdict | None:
        for words, odds in evidence.taught:
            is_believed = odds > (_SURELY_TAUGHT if heard.command else 0)
            if is_believed and (command := self.parser.of(words)):
                return self._obey(words, command)
        is_phrase = heard.command is not None and len(heard.words) > 1
        taught_words = (odds > _SURELY_TAUGHT for words, odds in evidence.taught if len(words) == 1)
        if any(taught_words) and not is_phrase:
            return self._no_command(evidence.taught[0][0])  # a taught word, but of no use here
        return None

    def _is_in_doubt(self, best: Meaning, evidence: Evidence) -> bool:
        if self.mode.only is not None or len(evidence.guesses[0].words) > _LONGEST_LIKELY:
            return False
        is_sure = best.command and best.chance >= TO_HEAR_ONCE and not self._twins(best.words)
        return evidence.conditions.are_hard or not is_sure

    def _is_sure(self, best: Meaning, others: Sequence[Meaning], conditions: Conditions) -> bool:
        twins = self._twins(best.words)
        either = best.chance + sum(each.chance for each in others if each.words in twins)
        needed = self._needed(best, conditions)
        share = TO_PREFER_ONE_IN_NOISE if conditions.in_noise else TO_PREFER_A_TWIN
        return either >= needed and best.chance >= share * either

    def _needed(self, meaning: Meaning, conditions: Conditions) -> float:
        command = meaning.command
        is_step = isinstance(command, Move) and command.second is not None
        if command in (Do(Action.UNDO), Do(Action.OOPS)):
            return TO_UNDO_BY_NAME if len(meaning.words) == 1 else TO_CHANGE_THE_BOARD
        if not (
            (is_step or isinstance(command, Chain | Correction)) and self._is_playable(command)
        ):
            return TO_OBEY
        is_noisy = conditions.in_noise and not self.mode.talking_over  # that is our own echo
        return TO_CHANGE_IT_IN_NOISE if is_noisy else TO_CHANGE_THE_BOARD

    def _rival(
        self, best: Meaning, others: Sequence[Meaning], is_sure: bool, evidence: Evidence
    ) -> Command | None:
        """Another command that is too near to call."""
        speech = self._language.speech
        twins = speech.twins(best.words)
        for other in others:
            is_doubted = bool({*speech.doubted} & {*best.words} - {*other.words})
            is_there, lead = self._is_playable(other.command), best.fit - other.fit
            is_near = is_doubted and lead < SWALLOWED if is_there else lead < -CLEARLY
            is_alike = other.words in twins and is_near
            is_close = is_there and not is_sure and other.chance > TO_ASK
            if (is_close or is_alike) and _can_ask_between(best.command, other.command):
                return other.command
        return None

    def _is_playable(self, command: Command | None) -> bool:
        return not isinstance(command, Move | Chain) or self._clues.is_playable(command)

    def _has_lost_a_tile(self, best: Meaning, move: Move, evidence: Evidence) -> bool:
        """Whether an operator with one tile is all that was heard of a whole step."""
        if move.op is None or (move.first is None) == (move.second is None):
            return False
        if not self.parser.is_on_board(move):
            return False
        favourite = evidence.guesses[0].words
        if len(favourite) > len(best.words) and self.parser.of(favourite) != move:
            return True
        return evidence.conditions.are_hard and not self.parser.goes_on(move)

    def _miss(self, commands: Sequence[Meaning], evidence: Evidence) -> Verdict:
        """One strange word beside a tile and an operator gets a question."""
        words = evidence.guesses[0].words
        operator_words = " ".join(self._language.grammar.operator_names).split()
        rests = () if self.parser.of(words) else ((words[:-1], True), (words[1:], False))
        for rest, has_first in rests:
            piece = self.parser.of(rest) if len(rest) > 1 else None
            if not (isinstance(piece, Move) and piece.op and self._is_playable(piece)):
                continue
            is_plain = any(word in rest for word in operator_words)
            if is_plain and (bool(piece.first), bool(piece.second)) == (has_first, not has_first):
                return self._ask_for_tile(words, piece)
        was_meant = sum(each.chance for each in commands) > TO_OWN_UP
        nearest = next((each.command for each in commands if each.chance > TO_REMEMBER), None)
        verdict = self._no_command(words, Prompt.MISSED if was_meant else None, nearest)
        if isinstance(nearest, Move) and commands[0].chance > TO_WAIT:
            return verdict._replace(pause=max(verdict.pause, LONG_PAUSE), is_half_heard=True)
        return verdict

    def _ask_for_tile(self, words: Words, piece: Move) -> Verdict:
        prompt = Prompt.SECOND_TILE if piece.first else Prompt.FIRST_TILE
        return self._no_command(words, prompt, piece)

    def _obey(self, words: Words, command: Command) -> Verdict:
        return Verdict(words, command, pause_after(words, command, self.parser))

    def _no_command(
        self, words: Words, prompt: Prompt | None = None, nearest: Command | None = None
    ) -> Verdict:
        pause = pause_after(words, None, self.parser)
        return Verdict(words, None, pause, prompt, nearest)


def _meanings(candidates: Sequence[Candidate]) -> list[Meaning]:
    """Each distinct meaning with its best words, likeliest first."""
    scores = [sum(WEIGHTS[name] * n for name, n in each.clues.items()) for each in candidates]
    odds = [math.exp(score - max(scores)) for score in scores]
    found: dict[Command | None, Meaning] = {}
    ranked = sorted(zip(odds, candidates, strict=True), key=lambda each: -each[0])
    for own, (words, command, clues) in ranked:
        meaning = found.get(command, Meaning(command, words, clues.get("fit", 0), 0))
        found[command] = meaning._replace(chance=meaning.chance + own / sum(odds))
    return sorted(found.values(), key=lambda meaning: -meaning.chance)


def _can_ask_between(one: Command | None, other: Command | None) -> bool:
    """Whether it makes sense to ask which of the two was meant."""
    if isinstance(one, Move) and isinstance(other, Move):
        shapes = {(not move.first, not move.op, not move.second) for move in (one, other)}
        return one != other and len(shapes) == 1
    return other is not None and one != other and not isinstance(other, Unsure)


def _either(one: Command, other: Command) -> Command:
    """The parser may be unsure already, and a question never holds another."""
    return one if isinstance(one, Unsure) else Unsure((one, other))
