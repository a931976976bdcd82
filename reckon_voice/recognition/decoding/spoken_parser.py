"""What recognised words ask of one screen. It is stricter than typing, since the room talks too."""

from dataclasses import replace
from itertools import pairwise

from reckon_voice.language.en.everyday import (
    HAILS,
    HESITATION_SOUNDS,
    LETTER_SOUNDS,
    OPENERS,
    PLEASE,
)
from reckon_voice.language.en.numbers import SCALES
from reckon_voice.language.en.vocabulary import (
    ARTICLE,
    EVERYDAY_OPERATORS,
    OP_NAMES,
    SLOT_LETTERS,
    THAT_WORDS,
    VERBS,
)
from reckon_voice.language.everyday import cores, expand, run_lengths, without_hesitations, wordings
from reckon_voice.language.moves import OPERATORS, cuts
from reckon_voice.language.names import spoken_phrases
from reckon_voice.language.parser import Reading, is_on_board, readings
from reckon_voice.language.tokens import Words
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import (
    Chain,
    Command,
    Correction,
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
from reckon_voice.protocol.keymap import DEFAULTS
from reckon_voice.protocol.views import Kind, View
from reckon_voice.recognition.decoding import grammar
from reckon_voice.recognition.listen_mode import WAKE_WORD, ListenMode

_WITHOUT_WAKE_WORD = (Do(Action.STOP), Do(Action.WAKE))
_TYPED_ANSWERS = {DEFAULTS["yes"], DEFAULTS["no"]}
_LINKS = {ARTICLE, *(join.split()[0] for joins in VERBS.values() for join in joins)}


class SpokenParser:
    def __init__(self, view: View, mode: ListenMode) -> None:
        self._view = view
        self._mode = mode
        self._names = grammar.names(view)
        self._actions = grammar.actions(view)
        play = next((layer for layer in view.stack() if layer.board), view)
        self._board = play.board
        self._values = play.board.face_up_values if play.board else ()
        self._known: dict[Words, Reading | None] = {}
        self.hand = play.hand
        self.takes_list = view.takes_list

    def of(self, words: Words) -> Command | None:
        """The command, or None for talk."""
        reading = self.reading(words)
        return reading.command if reading else None

    def reading(self, words: Words) -> Reading | None:
        """The command, with the words that gave it."""
        if words not in self._known:
            self._known[words] = self._parse(words)
        return self._known[words]

    def may_grow(self, words: Words) -> bool:
        """Whether more words could well make these a different command on this screen."""
        if isinstance(self.of(words), Chain):
            return True
        if self._view.kind is not Kind.QUESTION and len(words) in run_lengths(
            words, expand(OPENERS)
        ):
            return True  # "okay" is a yes, but more often it leads up to something
        longer = [*self._names, *(grammar.tile_names(self._board) if self._board else ())]
        grown = (
            self.of((*words, *name[cut:]))
            for name in map(str.split, longer)
            for cut in range(1, len(name))
            if words[-cut:] == tuple(name[:cut])
        )
        return bool(set(grown) - {None, self.of(words)})

    def is_on_board(self, move: Move | Chain) -> bool:
        return is_on_board(move, self._values)

    def is_step(self, command: Command | None) -> bool:
        """Whether it is a chain, or a whole move with two different tiles."""
        match command:
            case Move(Number(value), _, Number(other)) if value == other:
                return self._values.count(value) > 1
            case Move(first, _, Slot() | Number() as second):
                return first not in (None, second)
        return isinstance(command, Chain)

    def _parse(self, words: Words) -> Reading | None:
        words = without_hesitations(words)
        rest = _after_wake_word(words)
        addressed, words = rest != words, rest
        if self._mode.only is not None:
            return self._one_of_a_few(words, self._mode.only)
        lettered = tuple(LETTER_SOUNDS.get(word, word) for word in words)
        fluent = words[1:] if len(words) > 3 and words[0] in HESITATION_SOUNDS else words
        meant = (
            reading
            for each in dict.fromkeys([words, lettered, fluent])
            for reading in readings(each, self._view)
            if self._is_meant(reading)
        )
        if (found := next(meant, None)) is None:
            return None
        if self._mode.wake_word and not (addressed or self._needs_no_wake_word(found.command)):
            return None
        return found._replace(command=_unstated(found.command))

    def _one_of_a_few(self, words: Words, actions: frozenset[Action]) -> Reading | None:
        for core in cores(tuple(dict.fromkeys(words)), PLEASE, PLEASE):  # "stop, stop"
            for action in actions:
                if " ".join(core) in spoken_phrases(action) or core in wordings(action):
                    return Reading(core, Do(action))
        return None

    def _is_meant(self, reading: Reading) -> bool:
        words, command, is_bare, is_gist = reading
        if " ".join(words) in self._names:
            # "Give me five" does not choose a menu's fifth item.
            return is_bare or not grammar.is_number(words)
        match command:
            case Do(Action.YES | Action.NO as action):
                return action in self._actions and words not in _TYPED_ANSWERS
            case Do(action):
                return action in self._actions and (is_gist or words in wordings(action))
            case Move():
                return self._board is not None and self._fits(words, command, is_bare)
            case Correction(piece):
                return self.is_under_way() and self._fits(words, piece, is_bare)
            case Chain():
                return (
                    self._board is not None
                    and self.is_on_board(command)
                    and not _has_article(words)
                )
            case Read():
                return self._board is not None
            case Declare():
                return Action.DECLARE in self._actions
        return isinstance(command, Unsure) or (isinstance(command, Numbers) and is_bare)

    def is_under_way(self) -> bool:
        """Whether there is a tile or a result to go on from."""
        return self.hand.slot is not None or bool(self._board and self._board.log)

    def _fits(self, words: Words, move: Move, is_bare: bool) -> bool:
        """A piece of a move counts only where it makes sense."""
        holding = self.hand.slot is not None
        if _has_article(words):
            return False
        match move:
            case Move(That(), None, None):
                return False
            case Move(_, None, None):
                finishes = self.hand.op is not None
                return is_bare and (finishes or (words[0] not in _LINKS and self.is_on_board(move)))
            case Move(None, _, None):
                is_named = " ".join(words) in OP_NAMES.values()
                return is_bare and (holding or (self.is_under_way() and is_named))
            case Move(That(), _, None):
                return is_bare and self.is_under_way() and words[0] == THAT_WORDS[0]
            case Move(_, _, None) | Move(None, _, _):
                is_everyday = (
                    words[0] in EVERYDAY_OPERATORS and " ".join(words[:2]) not in OPERATORS
                )
                return holding or not is_everyday
        # "Two and three" is a step only when both are there.
        return any(cuts(words, OPERATORS)) or (self.is_on_board(move) and self.is_step(move))

    def _needs_no_wake_word(self, command: Command) -> bool:
        answers = [Do(Action.YES), Do(Action.NO), *(item.command for item in self._view.items)]
        asked = self._view.kind is Kind.QUESTION and command in answers
        return asked or command in _WITHOUT_WAKE_WORD


def _after_wake_word(words: Words) -> Words:
    at = 1 if words[:1] and words[0] in HAILS else 0
    return words[at + 1 :] if words[at : at + 1] == (WAKE_WORD,) else words


def _has_article(words: Words) -> bool:
    """ "Plus a" names a slot, but "take a" and "over a" are the start of something else."""
    plain = [name.split()[-1] for name in OP_NAMES.values()]
    has_operator = any(word in plain for word in words) or any(w in SLOT_LETTERS[1:] for w in words)
    pairs = pairwise((*words, ""))
    is_there = any(word == SLOT_LETTERS[0] and after not in SCALES for word, after in pairs)
    return is_there and len(words) > 1 and not has_operator and words[0] not in grammar.SLOT_WORDS


def _unstated(command: Command) -> Command:
    """A misheard result would turn a good move into a refusal."""
    if isinstance(command, Chain):
        return Chain(tuple(replace(part, stated=None) for part in command.parts))
    if isinstance(command, Correction):
        return Correction(replace(command.piece, stated=None))
    return replace(command, stated=None) if isinstance(command, Move) else command
