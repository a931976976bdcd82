"""Turns words, typed or recognised, into a command for the present screen."""

from collections.abc import Container, Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from reckon_voice.game.arithmetic import Op, combine
from reckon_voice.language.catalogue import text
from reckon_voice.language.chains import read_chains
from reckon_voice.language.en.everyday import CLOSERS, CORRECTIONS, OPENERS, PICKS, PLEASE, REQUESTS
from reckon_voice.language.en.numbers import read_number
from reckon_voice.language.en.vocabulary import (
    DECLARE_PHRASES,
    EQUALS_WORDS,
    ITEM_PREFIXES,
    LOOK_UP_PHRASES,
    READ_PHRASES,
    SLOT_LETTERS,
    TARGET_WORDS,
)
from reckon_voice.language.everyday import (
    actions_by_wording,
    cores,
    expand,
    run_lengths,
    without_hesitations,
    wordings,
)
from reckon_voice.language.gist import gist
from reckon_voice.language.moves import OPERATORS, cuts, read_loosely, read_moves, read_tile
from reckon_voice.language.names import item_phrases, typed_phrases
from reckon_voice.language.number_lists import read_list
from reckon_voice.language.tokens import Words, tokenise, without_commas
from reckon_voice.language.typed_form import typed_form
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import (
    Chain,
    Command,
    Correction,
    Declare,
    Do,
    LookUp,
    Move,
    Number,
    Numbers,
    Read,
    Slot,
    Unsure,
)
from reckon_voice.protocol.views import View

__all__ = ["Reading", "by_name", "is_on_board", "readings", "typed_form", "understand"]

_ACTIONS = {tokenise(phrase): action for action in Action for phrase in typed_phrases(action)}
_MOST_SLIPS = 2
_LONGEST_MARKER = 3  # words
_ANSWERS = (Action.YES, Action.NO)


class Reading(NamedTuple):
    words: Words  # those that gave the command, without fillers and slips
    command: Command
    is_bare: bool = True  # no more than a "please" was left out, or they asked to pick it
    is_gist: bool = False  # the words are a key phrase, from a sentence of no known shape


def understand(words: Words, view: View) -> Command | None:
    """The command that these words give on this screen, with no guess at typos."""
    return next((reading.command for reading in readings(words, view)), None)


def readings(words: Words, view: View, slips: int = _MOST_SLIPS) -> Iterator[Reading]:
    """What the words may mean, the most literal first."""
    words = without_hesitations(words)
    padded, answers = _padded(words, view), _answer(without_commas(words), view)
    # At a question, "do it" is a yes and not a way to pick the last result.
    yield from chain(answers, padded) if view.accepts(Action.YES) else chain(padded, answers)
    if slips:
        yield from _corrected(words, view, slips)
    if slips == _MOST_SLIPS and (found := gist(without_commas(words))):
        yield Reading(*found, is_bare=False, is_gist=True)


def by_name(words: Words, view: View) -> Command | None:
    """The item or action that has exactly these words as a name."""
    for layer in view.stack():
        if command := _item(words, layer):
            return command
    return Do(_ACTIONS[words]) if words in _ACTIONS else None


def is_on_board(move: Move | Chain, face_up: Container[int]) -> bool:
    steps = move.parts if isinstance(move, Chain) else (move,)
    tiles = [tile for step in steps for tile in (step.first, step.second)]
    return all(tile.value in face_up for tile in tiles if isinstance(tile, Number))


def _padded(words: Words, view: View) -> Iterator[Reading]:
    bare = set(cores(words, PLEASE, PLEASE))
    for core in cores(words, OPENERS + REQUESTS + PICKS, CLOSERS):
        if command := _exactly(core, view):
            lead = words[: next(at for at in range(len(words)) if words[at:][: len(core)] == core)]
            if lead[-1:] == SLOT_LETTERS[:1] and isinstance(command, Move | Chain | Unsure):
                continue  # in "a 4" the letter is a tile, and the operator is missing
            is_picked = any(lead[-size:] in expand(PICKS) for size in (1, 2))
            yield Reading(without_commas(core), command, core in bare or is_picked)


def _exactly(words: Words, view: View) -> Command | None:
    plain = without_commas(words)
    if command := by_name(plain, view):
        return command
    action = actions_by_wording().get(plain)
    if action and action not in _ANSWERS:
        return Do(action)
    for rest in _after(plain, READ_PHRASES):
        if isinstance(tile := read_tile(rest), Slot):
            return Read(tile.index)
    for rest in _after(plain, LOOK_UP_PHRASES):
        if (value := read_number(rest)) is not None:
            return LookUp(rest[0] if rest[0].isdigit() else str(value))
    for rest in _after(plain, DECLARE_PHRASES):
        is_meant = view.accepts(Action.DECLARE) or Action.DECLARE.word in plain
        if is_meant and (value := read_number(rest)) is not None:
            return Declare(value)
    for layer in view.stack():
        if command := _numbers(words, layer) or _move(words, layer):
            return command
    return None


def _after(words: Words, phrases: Iterable[str]) -> Iterator[Words]:
    for start in map(tokenise, phrases):
        if words[: len(start)] == start:
            yield words[len(start) :]


def _answer(words: Words, view: View) -> Iterator[Reading]:
    """Yes or no, said any number of ways in a row."""
    for action in _ANSWERS:
        ways = [*map(tokenise, typed_phrases(action)), *wordings(action)]
        for core in cores(words, OPENERS, CLOSERS):
            if len(core) in run_lengths(core, ways):
                yield Reading(core, Do(action))


def _corrected(words: Words, view: View, slips: int) -> Iterator[Reading]:
    """In "six plus four, no, plus three", the words after the "no" replace their like before it."""
    plain = without_commas(words)
    markers = expand(CORRECTIONS)
    ends = [
        (start, start + size)
        for start in range(len(plain))
        for size in range(1, min(_LONGEST_MARKER, len(plain) - start) + 1)
        if plain[start : start + size] in markers
    ]
    if not ends:
        return
    start, end = min(ends, key=lambda span: (-span[1], span[0]))  # the last, at its longest
    for new in islice(_padded(plain[end:], view), 1):
        if not start:
            yield from _afterthought(new, plain[:end])
        elif old := next(readings(plain[:start], view, slips - 1), None):
            yield from _mended(old, new, view)


def _afterthought(new: Reading, marker: Words) -> Iterator[Reading]:
    """The slip came before a pause, and so may have been carried out already."""
    match new.command:
        case Move(_, _, second) if second or len(marker) > 1:
            yield new._replace(command=Correction(new.command))
        case Chain() | Do(Action.UNDO | Action.OOPS | Action.CANCEL):
            yield new


def _mended(old: Reading, new: Reading, view: View) -> Iterator[Reading]:
    match old.command, new.command:
        case Read(), Move(Slot(index), None, None):
            new = new._replace(command=Read(index))
    if not (isinstance(old.command, Move | Chain) and isinstance(new.command, Move | Chain)):
        yield new
        return
    operators = list(cuts(old.words, OPERATORS))
    starts_with_operator = any(not before for before, _, _ in cuts(new.words, OPERATORS))
    is_lone_tile = isinstance(new.command, Move) and new.command.op is None
    kept: Words = ()
    if operators and (starts_with_operator or is_lone_tile):
        before, _, after = operators[-1]
        kept = old.words[: len(old.words) - len(after)] if is_lone_tile else before
    elif starts_with_operator:
        kept = old.words
    command = _exactly((*kept, *new.words), view)
    yield Reading((*kept, *new.words), command) if command else new


def _item(words: Words, view: View) -> Command | None:
    if view.first_number is not None and words:
        number = read_number(words[1:] if words[0] in ITEM_PREFIXES else words)
        if number is not None and 0 <= number - view.first_number < len(view.items):
            return view.items[number - view.first_number].command
    for item in (*view.items, *view.named):
        # A label such as "25" must not shadow the number itself, so only phrases and names count.
        names = item_phrases(item) if view.numbers else (*item_phrases(item), text(item.label))
        if any(words == tokenise(name) for name in names):
            return item.command
    return None


def _numbers(words: Words, view: View) -> Numbers | None:
    if view.numbers is None:
        return None
    if view.takes_list:
        return read_list(words)
    plain = [word for word in without_commas(words) if word not in TARGET_WORDS]
    plain = plain[1:] if plain[:1] and plain[0] in EQUALS_WORDS else plain  # "the target is"
    if (value := read_number(plain)) is not None:
        return Numbers((value,))
    # Let the screen say that it wants only one.
    return read_list(words) if all(word.isdigit() for word in plain) else None


def _move(words: Words, view: View) -> Command | None:
    board, plain = view.board, without_commas(words)
    can_go_on = bool(board and (board.log or view.hand.slot is not None))
    moves = read_moves(plain, can_go_on)
    if board is None:
        # Let the screen say why a step cannot be made here.
        takes_numbers = view.first_number is not None or view.numbers
        whole = (move for move in moves if move.op or not takes_numbers)
        return next(whole, None) or next(iter(read_chains(words)), None) if not view.under else None
    values = board.face_up_values
    fitting = [move for move in moves if is_on_board(move, values)]
    loose = [] if fitting else [move for move in read_loosely(plain) if _may_work(move)]
    if fitting := fitting or [move for move in loose if is_on_board(move, values)]:
        return Unsure(tuple(fitting[:3])) if len(fitting) > 1 else fitting[0]
    chains = read_chains(words, can_go_on)
    chains = chains or (read_chains(plain, can_go_on) if plain != words else [])
    on_board = [each for each in chains if is_on_board(each, values)]
    return next(iter([*on_board, *moves, *loose, *chains]), None)


def _may_work(move: Move) -> bool:
    """ "Twenty five by four" can only be times, since four does not go into it."""
    match move:
        case Move(Number(one), Op.DIVIDE, Number(other)) if one and other:
            return combine(one, Op.DIVIDE, other) is not None
    return True
