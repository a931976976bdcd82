"""Help, in the words of the player's own way of playing."""

from reckon_voice.language.catalogue import text
from reckon_voice.language.names import spoken_phrases
from reckon_voice.language.phrases import listed, sentence
from reckon_voice.language.style import Manner
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.views import Kind, View

_RULES = (
    "Combine two tiles with plus, minus, times or divide, until a tile equals the target.",
    "Results are whole numbers above zero, and tiles may be left over.",
    "In Reckon, results turn face down. Remember them, and name them by slot: alpha to foxtrot.",
)
_HOW_TO_PLAY = {
    Manner.KEYS: (
        "Arrows move the cursor and Enter picks: a tile, an operator, then a second tile.",
        "Or press A to F, or 1 to 6, for a tile, and plus, minus, X or slash for an operator.",
        "Tab opens a line on which to type any command.",
    ),
    Manner.TYPING: (
        "Type a step, such as 25*4 or a+b. Type +3 to go on from the last result.",
        "In a menu, type an item's number or its name.",
    ),
    Manner.VOICE: (
        "Say a step, such as twenty five times four, or alpha plus three.",
        "Say times four to go on from the last result. In a menu, say an item's name.",
    ),
    Manner.SWITCH: (
        "The cursor moves by itself. Press your switch to pick: a tile, an operator, then a tile.",
        "More holds every other action.",
    ),
}
_MAIN_ACTIONS = (Action.UNDO, Action.PEEK, Action.HINT, Action.BOARD, Action.PAUSE, Action.NEXT)
_KEY_NAMES = {"?": "question mark", ".": "full stop"}


def key_name(action: Action) -> str:
    return _KEY_NAMES.get(action.key, action.key).capitalize()


def help_lines(view: View, manner: Manner) -> tuple[str, ...]:
    lines = [*_RULES, *_HOW_TO_PLAY[manner]]
    for action in Action:
        if view.accepts(action):
            name = {Manner.VOICE: spoken_phrases(action)[0], Manner.TYPING: action.word}.get(
                manner, text(action.label)
            )
            key = f", key {key_name(action)}" if action.key and manner is Manner.KEYS else ""
            lines.append(sentence(f"{name}{key}: {text(action.label, 'does')}"))
    return tuple(lines)


def what_works_here(view: View, manner: Manner) -> str:
    verb = {Manner.VOICE: "Say", Manner.TYPING: "Type"}.get(manner, "Choose")
    if view.board:
        has_peeks = view.board.peeks_left > 0
        actions = [spoken_phrases(a)[0] for a in _MAIN_ACTIONS if a is not Action.PEEK or has_peeks]
        return f"{verb} a step, such as alpha plus bravo. Or {listed([*actions, 'help'], 'or')}."
    names = [text(i.label) for i in view.items if not (view.numbers and text(i.label).isdigit())]
    if view.numbers:
        names.insert(0, f"a number from {view.numbers[0]} to {view.numbers[-1]}")
    if view.kind is Kind.PAGE:
        names.append("Repeat")
    return f"{verb} {listed(names, 'or')}."
