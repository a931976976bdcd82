"""Asks rather than guesses: which reading was meant, or whether a costly command was."""

from collections import Counter
from collections.abc import Sequence

from reckon_voice.game.position import IllegalMoveError
from reckon_voice.language.catalogue import text
from reckon_voice.language.en.vocabulary import OP_NAMES
from reckon_voice.language.parser import typed_form
from reckon_voice.language.phrases import tile_name
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Do, LookUp, Move, Number, Numbers, Slot, Unsure
from reckon_voice.protocol.events import Event
from reckon_voice.session.overlays import Overlay, Question, Which
from reckon_voice.session.play import PlayScreen
from reckon_voice.session.screen import Context
from reckon_voice.session.start import GIVE_UP_SAVED

_ALWAYS_RISKY: dict[Command, str] = {
    Do(Action.QUIT): "Quit the game?",
    Do(Action.MICROPHONE): "Stop listening?",
    Do(Action.MUTE): "Stop listening?",
}
_OP_WORDS = {op.value: name for op, name in OP_NAMES.items()}


def ask_first(context: Context, command: Command, in_doubt: bool) -> list[Event] | None:
    """Open a question in place of any other, or return None if the command needs none."""
    question: Overlay
    if isinstance(command, Unsure):
        base = context.screens[0]
        question = _which(context, command.options, base if isinstance(base, PlayScreen) else None)
    elif in_doubt and context.preferences.settings.confirm and (risk := _risk(context, command)):
        question = Question(context, risk, command)
    else:
        return None
    context.screens[:] = [screen for screen in context.screens if not isinstance(screen, Overlay)]
    return context.open(question)


def _risk(context: Context, command: Command) -> str | None:
    if isinstance(command, Do) and not context.screens[-1].view().accepts(command.action):
        return None
    if command == Do(Action.NEXT) and not context.rounds.current and context.rounds.suspended():
        return GIVE_UP_SAVED
    risks = (screen.risk(command) for screen in reversed(context.screens))
    return next(filter(None, risks), None) or _ALWAYS_RISKY.get(command)


def _which(context: Context, options: Sequence[Command], play: PlayScreen | None) -> Which:
    readings = [_reading(option, play) for option in options if not isinstance(option, Unsure)]
    # "Fifty" answers "15 + 3, or 50 + 3?", because only one reading has it.
    pieces = [
        (piece, command)
        for option, (_, command) in zip(options, readings, strict=False)
        for piece in {*_pieces(option), *_pieces(command)}
    ]
    uses = Counter(piece for piece, _ in pieces)
    answers = {piece: whole for piece, whole in pieces if uses[piece] == 1}
    # "Two" means the second reading, unless it could mean a tile.
    on_board = play.round.board().face_up_values if play else ()
    for place, (_, whole) in enumerate(readings, 1):
        if place not in on_board:
            answers.setdefault(Move(Number(place)), whole)
    return Which(context, readings, answers)


def _reading(command: Command, play: PlayScreen | None) -> tuple[str, Command]:
    """Words for a command, and the command tied to slots in case its tiles turn meanwhile."""
    match command:
        case Move() if play:
            try:
                tied = play.picker.in_slots(command)
            except IllegalMoveError:
                return _reading(command, None)
            first, second = (
                tile_name(play.round.tile(tile.index).lasting()) if isinstance(tile, Slot) else ""
                for tile in (tied.first, tied.second)
            )
            return f"{first} {OP_NAMES[tied.op] if tied.op else ''} {second}".strip(), tied
        case Move():
            words = (typed_form(command) or "").split()
            return " ".join(_OP_WORDS.get(word, word) for word in words), command
        case Do(action):
            return text(action.label), command
        case Numbers(values):
            return " ".join(map(str, values)), command
        case LookUp(digits):
            return digits, command
    return getattr(command, "key", ""), command


def _pieces(command: Command) -> list[Command]:
    if not isinstance(command, Move):
        return []
    tiles: list[Command] = [Move(tile) for tile in (command.first, command.second) if tile]
    return [*tiles, Move(op=command.op)] if command.op else tiles
