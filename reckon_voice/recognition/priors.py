"""How much worse than some other talk a command may fit the sound, and still be believed.

The allowances are log-likelihoods. They weigh how likely a command is against what a mistake
costs: a wrongly picked tile is nearly free, and a whole step is seldom an accident.
`python -m benchmarks.voice.constants` shows what each one earns.
"""

import math
from collections.abc import Mapping

from reckon_voice.game.visible_board import Board
from reckon_voice.language.en.numbers import NUMBER_WORDS
from reckon_voice.language.en.sound_alikes import NEVER_ALONE
from reckon_voice.language.en.vocabulary import SLOT_NAMES, SLOT_PREFIXES
from reckon_voice.language.names import spoken_phrases
from reckon_voice.language.tokens import Words
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import (
    Chain,
    Choose,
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
from reckon_voice.recognition.likely_phrases import FIRST_WORDS
from reckon_voice.recognition.listen_mode import ListenMode
from reckon_voice.recognition.spoken_parser import SpokenParser

FOR_A_STEP = 16.0
FOR_A_TILE = 7.2  # or a number, or a piece of a step
FOR_AN_ANSWER = 6.0  # a menu's item, or what a lost player says
FOR_A_COMMAND = 3.5  # any other
FOR_A_FURTHER_WORD = 2.0
FOR_A_NUMBER_BY_TELEPHONE = 5.5  # a Bluetooth headset cuts off the "s" of "six" and "seven"
AGAINST_A_SHORT_NAME = 7.0  # "a" is also "eight" cut short, and "that" is many things
AGAINST_AN_ABSENT_TILE = 2.5
AGAINST_AN_ECHO = 3.0  # one word while the game is talking, but for "stop", which gains it
FOR_A_COMMON_WORD = 3.0  # as talk, "what" is likelier than "haven"
FOR_A_NOISE = 3.0  # no words at all

_ORDINARY_RANK = 2000  # among the decoys, which run from the commonest


class Priors:
    def __init__(self, parser: SpokenParser, board: Board | None, mode: ListenMode) -> None:
        self._parser = parser
        self._board = board
        self._mode = mode

    def of(self, words: Words, command: Command, by_telephone: bool) -> float:
        prior = self._by_kind(words, command)
        if by_telephone and words[-1] in NUMBER_WORDS:
            prior += FOR_A_NUMBER_BY_TELEPHONE
        if self._mode.talking_over and len(words) == 1:
            prior += AGAINST_AN_ECHO if command == Do(Action.STOP) else -AGAINST_AN_ECHO
        return prior

    def is_playable(self, move: Move | Chain) -> bool:
        """Whether every tile that it names is there."""
        if isinstance(move, Move) and move.first and move.second and not self._parser.is_step(move):
            return False
        has_result = bool(self._board and self._board.log)
        return self._parser.is_on_board(move) and (has_result or That() not in _tiles(move))

    def has_short_name(self, words: Words, move: Move | Chain) -> bool:
        """Whether it names a tile by a letter or by "that"."""
        unnumbered = sum(not isinstance(tile, Number) for tile in _tiles(move))
        return unnumbered > 0 and not any(word in (*SLOT_NAMES, *SLOT_PREFIXES) for word in words)

    def _by_kind(self, words: Words, command: Command) -> float:
        further = FOR_A_FURTHER_WORD * (len(words) - 1)
        match command:
            case Unsure(options):
                return self._by_kind(words, options[0])
            case Move() | Chain():
                return self._of_move(words, command)
            case Numbers():
                return FOR_A_TILE + further
            case Choose():
                return FOR_AN_ANSWER + further
            case Do(action) if action in FIRST_WORDS and words[-1] == spoken_phrases(action)[0]:
                return FOR_AN_ANSWER
        return FOR_A_COMMAND + further

    def _of_move(self, words: Words, move: Move | Chain) -> float:
        is_whole = isinstance(move, Chain) or bool(move.first and move.second)
        prior = FOR_A_STEP if is_whole else FOR_A_TILE
        if not is_whole and not set(words).isdisjoint(SLOT_NAMES):
            prior = FOR_A_COMMAND + FOR_A_FURTHER_WORD * (len(words) - 1)  # long names need no help
        if not self.is_playable(move):
            prior -= AGAINST_AN_ABSENT_TILE
        if self.has_short_name(words, move):
            # A face-down tile has no other name than its slot's, so that is less of a surprise.
            tiles = self._board.tiles if self._board else ()
            hidden = {Slot(tile.slot) for tile in tiles if tile.value is None}
            prior -= AGAINST_A_SHORT_NAME / (2 if hidden.intersection(_tiles(move)) else 1)
        return prior


def _tiles(move: Move | Chain) -> list[TileRef]:
    parts = move.parts if isinstance(move, Chain) else [move]
    named = (tile for part in parts for tile in (part.first, part.second))
    return [tile for tile in named if isinstance(tile, Slot | Number | That)]


def of_talk(words: Words, ranks: Mapping[str, int]) -> float:
    """A lone letter or "by" is no sentence, however common: more likely it is half a number."""
    if not words:
        return FOR_A_NOISE
    if len(words) != 1 or words[0] not in ranks or words[0] in NEVER_ALONE:
        return 0.0
    return min(max(math.log(_ORDINARY_RANK / ranks[words[0]]), 0), FOR_A_COMMON_WORD)
