"""Turns words, typed or recognised, into a command for the present screen."""

from collections.abc import Container, Iterable, Iterator

from reckon_voice.language.catalogue import text
from reckon_voice.language.en.numbers import read_number
from reckon_voice.language.en.vocabulary import (
    DECLARE_PHRASES,
    ITEM_PREFIXES,
    READ_PHRASES,
    SLOT_LETTERS,
)
from reckon_voice.language.moves import Words, read_moves, read_tile
from reckon_voice.language.names import item_phrases, typed_phrases
from reckon_voice.language.tokens import tokenise
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import (
    Command,
    Declare,
    Do,
    LookUp,
    Move,
    Number,
    Numbers,
    Read,
    Slot,
    TileRef,
    Unsure,
)
from reckon_voice.protocol.views import View

_ACTIONS = {tokenise(phrase): action for action in Action for phrase in typed_phrases(action)}
_TARGET_WORDS = ("target", "make", "=", ":", ";")
_LOOK_UP_WORDS = ("coach", "picture", "lookup")


def understand(words: Words, view: View) -> Command | None:
    """The command that exactly these words give on this screen, with no guess at typos."""
    if words[-1:] == ("please",) and len(words) > 1:
        words = words[:-1]
    if command := by_name(words, view):
        return command
    for rest in _after(words, READ_PHRASES):
        if isinstance(tile := read_tile(rest), Slot):
            return Read(tile.index)
    for rest in _after(words, DECLARE_PHRASES):
        if (value := read_number(rest)) is not None:
            return Declare(value)
    if (
        len(words) > 1
        and words[0] in _LOOK_UP_WORDS
        and (value := read_number(words[1:])) is not None
    ):
        return LookUp(words[1] if words[1].isdigit() else str(value))
    for layer in view.stack():
        if command := _numbers(words, layer) or _move(words, layer):
            return command
    return None


def by_name(words: Words, view: View) -> Command | None:
    """The item or action that has exactly these words as a name."""
    for layer in view.stack():
        if command := _item(words, layer):
            return command
    return Do(_ACTIONS[words]) if words in _ACTIONS else None


def _after(words: Words, phrases: Iterable[str]) -> Iterator[Words]:
    for start in map(tokenise, phrases):
        if words[: len(start)] == start:
            yield words[len(start) :]


def typed_form(command: Command) -> str | None:
    """A move or action as it would be typed, or None for any other command."""
    match command:
        case Do(action):
            return (Action.UNDO if action is Action.OOPS else action).word
        case Move(first, op, second):
            parts = (first and _typed_tile(first), op and op.value, second and _typed_tile(second))
            return " ".join(part for part in parts if part)
        case Read(slot):
            return f"{READ_PHRASES[0]} {SLOT_LETTERS[slot]}"
        case Declare(value):
            return f"{Action.DECLARE.word} {value}"
    return None


def _typed_tile(tile: TileRef) -> str:
    match tile:
        case Slot(index):
            return SLOT_LETTERS[index]
        case Number(value):
            return str(value)
    return "that"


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
    if (value := read_number(words)) is not None:
        return Numbers((value,))
    figures = [word for word in words if word not in _TARGET_WORDS]
    values = [read_number([word]) if word.isdigit() else None for word in figures]
    if values and None not in values:
        is_labelled = len(words) > 1 and words[-2] in _TARGET_WORDS
        return Numbers(tuple(value for value in values if value is not None), is_labelled)
    return None


def _move(words: Words, view: View) -> Command | None:
    board = view.board
    moves = read_moves(words, bool(board and (board.log or view.hand.slot is not None)))
    if board is None:
        # Let the screen say why a step cannot be made here.
        takes_numbers = view.first_number is not None or view.numbers
        whole = (move for move in moves if move.op or not takes_numbers)
        return next(whole, None) if view.under is None else None
    fitting = [move for move in moves if is_on_board(move, board.face_up_values)]
    if len(fitting) > 1:
        return Unsure(tuple(fitting[:3]))
    return next(iter(fitting or moves), None)


def is_on_board(move: Move, face_up: Container[int]) -> bool:
    tiles = (move.first, move.second)
    return all(tile.value in face_up for tile in tiles if isinstance(tile, Number))
