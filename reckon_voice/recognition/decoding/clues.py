"""What speaks for or against each guess at an utterance."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from reckon_voice.language.parsing.moves import cuts
from reckon_voice.language.parsing.parser import Reading
from reckon_voice.language.parsing.tokens import Words
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import (
    Chain,
    Choose,
    Code,
    Command,
    Do,
    Move,
    Number,
    Numbers,
    Slot,
    That,
    TileRef,
    Unsure,
)
from reckon_voice.protocol.views import Kind
from reckon_voice.recognition.decoding.decoder import Guess
from reckon_voice.recognition.decoding.likely_phrases import FIRST_WORDS, USUAL_ACTIONS
from reckon_voice.recognition.decoding.spoken_parser import SpokenParser
from reckon_voice.recognition.signal.conditions import Conditions

Amounts = dict[str, float]

# How much each clue counts towards a guess, in log-odds.
# `python -m benchmarks.voice.constants` fits them, and shows what each one earns.
WEIGHTS = {
    # The sound. A fit is a log-likelihood, counted down from the best.
    "fit": 0.25,
    "fit_when_brief": 0.14,  # added to that
    "clearest_fit": 0.2,  # in noise or a ringing room, among the likely phrases alone
    "favourite": 0.67,  # Vosk's own first choice
    # The kind of command, against one of a single word.
    "step": 3.2,
    "tile": 2.3,  # raised from the fitted 2.04, or a lone number is too often missed
    "tile_after_whole_step": -1.2,  # added to that; not fitted, as the fit has no turns
    "expected": 1.99,  # a menu's item, an answer, or what a lost player says
    "usual_action": 1.72,
    "unasked_answer": -1.78,  # "sure", with no question
    "further_word": 1.47,
    "padding": -0.8,  # each "um" or "please"
    "key_phrase": -1.0,  # this and the next are rounded up, as the fit has few of them
    "key_phrase_rival": -1.0,  # each other guess; garbled talk has many
    "short_name": -3.51,
    "absent_tile": -1.53,
    "loose_wording": -2.57,  # "six and four"
    # What noise, a room or a headset does to words.
    "unusual_when_hard": -0.67,  # "from" is more likely a buried "plus"; not fitted
    "piece_when_hard": -1.11,  # more likely a step that has lost a tile
    "absent_when_hard": -0.47,  # more likely misheard than misspoken
    "teen": -0.78,  # a ring makes "fifty" sound like "fifteen"
    "number_by_telephone": 1.91,  # it cuts off the "s" of "six" and "seven"
    "number_in_noise": 0.8,  # alone; with its "s" covered, "six" is like "peek"; not fitted
    "like_an_echo": -0.5,  # one word while the game talks, but for "stop"; not fitted
    # No command.
    "word_of_talk": -1.06,
    "word_over_a_reply": -0.5,  # added to that, since an echo garbles words; not fitted
    "common_talk": 0.84,
    "musing": 1.01,
    "noise": 3.51,
    "unheard": -1.72,  # words that no hearing found
    "leaning": -1.5,  # a word or two, by who spoke last; not fitted
}

_ORDINARY_RANK = 2000  # among the decoys, which run from the commonest
_MOST_COMMON = 3.0
_UNSEEN_RIVAL = -4.0  # Vosk keeps no guess that fits much worse than its best
_FEW_WORDS = 2
_MANY = 3  # rival guesses
_BRIEF = 0.6  # seconds; about one word


class Candidate(NamedTuple):
    words: Words
    command: Command | None  # None for talk
    clues: Amounts


class Clues:
    def __init__(self, parser: SpokenParser, ranks: Mapping[str, int]) -> None:
        """`ranks` says how common each decoy is."""
        self._parser, self._ranks = parser, ranks
        self._board, self._grammar = parser.board, parser.language.grammar

    def candidates(
        self,
        first: Sequence[Guess],
        conditions: Conditions,
        second: Sequence[Guess] = (),
        dry: Sequence[Guess] = (),
    ) -> list[Candidate]:
        """One for each run of words that any hearing found, and one for those that none did.

        The first hearing had decoys, and the others only the likely phrases.
        """
        fits = dict(sorted((*first, *second), key=lambda guess: guess.fit))
        best = max(fits.values())
        # The dried sound is another sound, so its fits mean something only beside each other.
        fits = {guess.words: min(each.fit for each in second) for guess in dry} | fits
        # Longer talk may be the player's own musing, whatever came before it.
        leaning = self._parser.mode.leaning * (0 < len(first[0].words) <= _FEW_WORDS)
        found = [Candidate((), None, {"unheard": 1, "leaning": leaning})]
        for words, fit in fits.items():
            reading = self._parser.reading(words)
            clues = {"fit": fit - best, "favourite": words == first[0].words}
            clues["fit_when_brief"] = (fit - best) * (conditions.seconds < _BRIEF)
            if reading is None:
                clues |= self._of_talk(words) | {"leaning": leaning * bool(words)}
            else:
                clues |= self._of_command(words, reading, conditions)
                clues["key_phrase_rival"] = reading.by_key_phrase * min(len(first) - 1, _MANY)
                # The likely phrases leave out most names, so they say nothing against a clear one.
                is_name = isinstance(reading.command, Do) and reading.words == words
                is_clear_name = is_name and clues["favourite"] and not conditions.in_noise
                if conditions.are_hard and second and not is_clear_name:
                    clues["clearest_fit"] = _lag(reading.words, dry or second)
                clues["teen"] = self._is_teen_beside_twin(words, fits)
            found.append(Candidate(words, reading.command if reading else None, clues))
        return found

    def is_playable(self, move: Move | Chain) -> bool:
        """Whether every tile that it names is there."""
        if isinstance(move, Move) and move.first and move.second and not self._parser.is_step(move):
            return False
        has_result = bool(self._board and self._board.log)
        return self._parser.is_on_board(move) and (has_result or That() not in _tiles(move))

    def _is_teen_beside_twin(self, words: Words, heard: Collection[Words]) -> bool:
        speech = self._parser.language.speech
        teens = dict(speech.sound_alikes).keys()
        return any(teens & {*words} - {*twin} for twin in speech.twins(words) if twin in heard)

    def _of_talk(self, words: Words) -> Amounts:
        if not words:
            return {"noise": 1}
        if self._parser.is_musing(words):
            return {"musing": 1}
        if self._parser.is_number(words):
            return {"tile": 1, "absent_tile": 1}  # no command here, but no stranger to the game
        rarest = max(self._ranks.get(word, _ORDINARY_RANK) for word in words)
        commonness = min(max(math.log(_ORDINARY_RANK / rarest), 0), _MOST_COMMON)
        return {
            "word_of_talk": len(words),
            "word_over_a_reply": (len(words) - 1) * self._parser.mode.talking_over,
            "common_talk": commonness * (len(words) > 1),
        }

    def _of_command(self, words: Words, reading: Reading, conditions: Conditions) -> Amounts:
        command, core = reading.command, reading.words
        command = command.options[0] if isinstance(command, Unsure) else command
        clues: Amounts = {"key_phrase": 1}
        if not reading.by_key_phrase:
            is_called = self._parser.language.speech.wake_word in words
            clues = {"padding": len(words) - len(core) - is_called}
        if isinstance(command, Move | Chain):
            clues |= self._of_move(core, command, conditions)
        elif isinstance(command, Numbers | Choose | Code) or self._is_expected(core, command):
            clues |= {"expected": 1, "further_word": len(core) - 1}
        else:
            clues |= {"further_word": len(core) - 1}
            if isinstance(command, Do):
                is_name = " ".join(core) in self._grammar.spoken_phrases(command.action)
                is_usual = is_name and command.action in USUAL_ACTIONS
                clues["usual_action"] = is_usual and not conditions.by_telephone  # "six" as "peek"
                clues["unasked_answer"] = not is_name and command.action in (Action.YES, Action.NO)
        is_number = words[-1] in self._grammar.numbers.words
        clues["number_by_telephone"] = conditions.by_telephone and is_number
        if not self._parser.mode.talking_over:
            is_alone = "tile" in clues and isinstance(command, Move) and not command.op
            clues["number_in_noise"] = conditions.in_noise and is_number and is_alone
        elif len(words) == 1:
            clues["like_an_echo"] = -1 if command == Do(Action.STOP) else 1
        return clues

    def _is_expected(self, words: Words, command: Command) -> bool:
        """Whether it answers the game's question, or is what a lost player says."""
        if not (isinstance(command, Do) and command.action in FIRST_WORDS):
            return False
        is_asked = self._parser.view.kind is Kind.QUESTION
        is_answer = is_asked and command.action in (Action.YES, Action.NO)
        return is_answer or words == self._grammar.spoken_phrases(command.action)[:1]

    def _of_move(self, words: Words, move: Move | Chain, conditions: Conditions) -> Amounts:
        clues: Amounts
        if isinstance(move, Chain) or (move.first and move.second):
            clues = {"step": 1}
        elif move.op and not self._parser.goes_on(move):
            clues = {"piece_when_hard": conditions.are_hard}
        else:
            clues = {"tile": 1}  # or "times four", where there is something to multiply
            clues["tile_after_whole_step"] = self._parser.mode.in_whole_steps and not move.op
        if isinstance(move, Move) and move.op:
            said = f" {' '.join(words)} "
            is_unusual = f" {self._grammar.usual[move.op].name} " not in said
            clues["unusual_when_hard"] = is_unusual and conditions.are_hard
            clues["loose_wording"] = not any(cuts(words, self._grammar.operators))
        clues["absent_tile"] = not self.is_playable(move)
        clues["absent_when_hard"] = clues["absent_tile"] and conditions.are_hard
        return clues | {"short_name": self._shortness(words, move)}

    def _shortness(self, words: Words, move: Move | Chain) -> float:
        """For a tile named by a letter or by "that". "A" is also "eight" cut short."""
        tiles, slots = _tiles(move), self._grammar.slots
        is_numbered = all(isinstance(tile, Number) for tile in tiles)
        if is_numbered or any(word in slots.names + slots.prefixes for word in words):
            return 0
        # It is less of a surprise for the last result, and for a tile with no number on show.
        on_board = self._board.tiles if self._board else ()
        is_hidden = any(tile.value is None and Slot(tile.slot) in tiles for tile in on_board)
        return 0.5 if is_hidden or (That() in tiles and self.is_playable(move)) else 1


def _lag(words: Words, guesses: Sequence[Guess]) -> float:
    best = max(guess.fit for guess in guesses)
    return max([_UNSEEN_RIVAL, *(guess.fit - best for guess in guesses if guess.words == words)])


def _tiles(move: Move | Chain) -> list[TileRef]:
    parts = move.parts if isinstance(move, Chain) else [move]
    named = (tile for part in parts for tile in (part.first, part.second))
    return [tile for tile in named if isinstance(tile, Slot | Number | That)]
