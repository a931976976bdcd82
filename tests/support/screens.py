"""Every screen: words that are on it, and the lines that reach it from a first run."""

from collections import Counter

from reckon_voice.game import advice
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Do, Move, Slot

SCREENS = {
    "How do you want to play?": [],
    "Choose a game": ["keys"],
    "Countdown level": ["keys", "custom"],
    "How many large cards?": ["keys", "custom", "easy"],
    "Daily puzzle": ["keys", "daily"],
    "Enter the tiles": ["keys", "enter"],
    "Enter the target": ["keys", "enter", "1 2 3 4 5 6"],
    "Target 103": ["keys", "tutorial"],
    "Peeks 1": ["keys", "reckon hard"],
    "Target 999": ["keys", "enter", "998 997 996 995 994 1 999", "b*c", "*d", "*e"],
    "Paused": ["next", "pause"],
    "More": ["next", "more"],
    "Your score": ["keys", "enter", "25 4", "done", "100", "a*b"],
    "Review": ["next", "a+b", "level", "yes", "review"],
    "Share": ["next", "level", "share"],
    "Enter a code": ["keys", "code"],
    "Players": ["keys", "players"],
    "The new player's name": ["keys", "players", "add"],
    "Spell the name": ["keys", "players", "add", "spell"],
    "Records": ["records"],
    "Help": ["next", "help"],
    "Settings": ["settings"],
    "Speech rate": ["settings", "rate"],
    "Memory coach": ["coach"],
    "The Major System": ["coach", "lesson"],
    "Voice control needs a speech model": ["voice"],
}


_AVOIDED = {Do(Action.QUIT), Do(Action.SLEEP)}


def explore(rig, chance, flags, moves=700):
    """Walk the game by whatever has been tried least, and give what is heard at each move.

    A command counts as tried again while it leads to a screen with nothing new, so the walk drifts
    towards screens that are not yet used up.
    """
    tried, leads_to, untried = Counter(), {}, {}
    for _ in range(moves):
        view = rig.session.view()
        here = (view.id, view.kind, getattr(view.title, "id", ""), bool(view.board))
        commands = [item.command for item in _sample(view) if item.command not in _AVOIDED]
        commands += _plays(rig) if view.board else []
        untried[here] = {command for command in commands if not tried[here, command]}
        command = min(
            commands,
            key=lambda c: (
                tried[here, c] > 0,
                _distance(leads_to.get((here, c)), leads_to, untried) + tried[here, c] / 4,
                chance.random(),
            ),
        )
        tried[here, command] += 1
        heard = rig.submit(_solving(rig) if command == Move() else command)
        view = rig.session.view()
        leads_to[here, command] = (
            view.id,
            view.kind,
            getattr(view.title, "id", ""),
            bool(view.board),
        )
        yield heard + rig.wait(0.25)
        rig.context.preferences.set_for_now(**{"scanning": False, "confirm_keys": False, **flags})


def _sample(view):
    """Of a long run of like items, such as numbers or keys, a few stand for all."""
    is_run = view.numbers or view.id in ("key-group", "spelling", "code", "key-capture")
    return (*view.items[:1], *view.items[-3:]) if is_run else view.items


def _plays(rig):
    return [Move(), Do(Action.PAUSE)]


def _solving(rig):
    round_ = rig.session.navigator.screens[0].round
    found = advice.hint(round_)
    if isinstance(found, advice.DeadEnd):
        return Do(Action.UNDO)
    return Move(Slot(found.entry.first.slot), found.entry.op, Slot(found.entry.second.slot))


def _distance(screen, leads_to, untried):
    """How many moves from a screen to one with something untried."""
    reached, seen = {screen}, set()
    for distance in range(9):
        if any(untried.get(each, True) for each in reached):
            return distance
        seen |= reached
        reached = {to for (start, _), to in leads_to.items() if start in reached} - seen
    return 9
