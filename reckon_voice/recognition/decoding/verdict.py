"""What an utterance came to, and how long a pause must follow before it is acted on."""

from typing import NamedTuple

from reckon_voice.game.visible_board import SLOTS
from reckon_voice.language.parsing.tokens import Words
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Code, Command, Do, Move, Numbers
from reckon_voice.recognition.decoding.spoken_parser import SpokenParser
from reckon_voice.recognition.prompts import Prompt

# Seconds of quiet that settle an utterance.
SHORTEST_PAUSE = 0.2
_AFTER_ONE_WORD = 0.27  # it may be the first of a sentence meant for someone else
AFTER_NOISE = 0.35
_IF_IT_MAY_GROW = 0.5  # "six plus twenty" may become "six plus twenty five"
LONG_PAUSE = 0.7  # talk may go on, and the game's answer to a piece would drown the rest
_INSIDE_A_NUMBER = 1.3  # "seventy" is no use yet, but "seventy five" would be


class Verdict(NamedTuple):
    words: Words
    command: Command | None
    pause: float
    prompt: Prompt | None = None
    nearest: Command | None = None  # with no command: the piece asked about, or the nearest miss
    is_half_heard: bool = False  # so that miss may well be the start of a step


NOTHING = Verdict((), None, AFTER_NOISE)


def pause_after(words: Words, command: Command | None, parser: SpokenParser) -> float:
    """A slow speaker's own pause holds wherever more words could follow."""
    usual = _usual_pause(words, command, parser)
    return max(usual, parser.mode.pause) if usual > _AFTER_ONE_WORD else usual


def _usual_pause(words: Words, command: Command | None, parser: SpokenParser) -> float:
    if parser.mode.only is not None:
        return SHORTEST_PAUSE if command else AFTER_NOISE
    if parser.mode.talking_over and command == Do(Action.STOP):
        return SHORTEST_PAUSE
    if not words:
        return AFTER_NOISE
    may_grow = parser.may_grow(words)
    if isinstance(command, Numbers) and parser.view.takes_list and len(command.values) < SLOTS:
        return _INSIDE_A_NUMBER  # the reply would drown the next tile
    if isinstance(command, Code):
        return _INSIDE_A_NUMBER
    if command is None or isinstance(command, Numbers):
        return _INSIDE_A_NUMBER if may_grow and command is None else LONG_PAUSE
    if isinstance(command, Move):
        finishes = command.op is None and parser.hand.op is not None
        is_piece = command.second is None and not finishes
        if is_piece or not parser.is_on_board(command):
            return _INSIDE_A_NUMBER if may_grow else LONG_PAUSE
        if command.first is None and not parser.language.grammar.verbs.isdisjoint(words):
            return _IF_IT_MAY_GROW  # "add six" may go on "and four"
    if may_grow:
        return _IF_IT_MAY_GROW
    return _AFTER_ONE_WORD if len(words) == 1 else SHORTEST_PAUSE
