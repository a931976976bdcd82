"""Which command a key gives in the board view."""

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.levels import RECKON
from reckon_voice.language.en.vocabulary import SLOT_LETTERS
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Do, Move, Slot
from reckon_voice.protocol.views import View
from reckon_voice.ui.board.stops import Group, Stop

_NAMES = {"c-m": "enter", "c-j": "enter", "c-h": "backspace", "c-i": "tab", " ": "space", "f1": "?"}
_NAMES |= {"<scroll-up>": "up", "<scroll-down>": "down", "u": "backspace", ":": "tab"}
# "=" shares a key with "+", and needs no Shift.
_OPERATORS = {op.value: op for op in Op} | {"x": Op.TIMES, "=": Op.PLUS}
_SLOTS = {key: slot for keys in ("123456", SLOT_LETTERS) for slot, key in enumerate(keys)}


def key_name(key: str) -> str:
    """One name for keys that do the same, whatever the state of Caps Lock."""
    return _NAMES.get(key.lower(), key.lower())


def command_for(key: str, view: View, stop: Stop, scanning: bool) -> Command | None:
    board = view.board
    if key == "enter" or (
        key == "space" and (scanning or not (board and board.level.game == RECKON))
    ):
        return stop.command
    if board and key in _SLOTS:
        return Move(Slot(_SLOTS[key]))
    if board and key in _OPERATORS:
        takes_tile = view.hand.slot is None and stop.group is Group.TILE
        return Move(Slot(stop.place) if takes_tile else None, _OPERATORS[key])
    if board and key == "escape" and view.hand.slot is None:
        return Do(Action.PAUSE)
    if key == "backspace" and not (board or view.accepts(Action.UNDO)):
        return Do(Action.CANCEL)
    if (
        key.isdecimal()
        and view.first_number is not None
        and view.first_number + len(view.items) <= 10
    ):
        index = int(key) - view.first_number
        return view.items[index].command if index in range(len(view.items)) else None
    # Where actions share a key, a question's answer comes first, then one that works here.
    actions = [action for action in Action if action.key == key]
    actions.sort(key=lambda a: (a not in view.actions, a not in (Action.YES, Action.NO)))
    return Do(actions[0]) if actions else None
