"""Every screen: words that are on it, and the lines that reach it from a first run."""

from collections import Counter

from reckon_voice.game import advice
from reckon_voice.game.match import Terms
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Choose, Do, Move, Slot
from reckon_voice.session.television.match_start import start_match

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
    "Practice": ["keys", "practice"],
    "Operators": ["keys", "practice", "operators"],
    "Start: 5 rounds": ["keys", "television"],
    "Seconds to think": ["keys", "television", "clock"],
    "Your number?": ["keys", "television", "start", "declare"],
    "Show your working": ["keys", "enter", "100 4 20 target 421", "declare 420"],
    "0 points": ["keys", "television", "start", "concede"],
    "Records": ["records"],
    "Help": ["next", "help"],
    "Settings": ["settings"],
    "Speech rate": ["settings", "rate"],
    "Memory coach": ["coach"],
    "Teach it my voice": ["teach"],
    "The Major System": ["coach", "lesson"],
    "Voice control needs a speech model": ["voice"],
}


_STEADY = {"scanning": False, "confirm_keys": False, "listen": False, "screen_reader": "off"}
_AVOIDED = {Do(Action.QUIT), Do(Action.SLEEP)}


def explore(rig, chance, flags, moves=1500):
    """Walk the game, heading for whatever is untried, and give what is heard at each new reply."""
    tried, leads_to, untried, replies = Counter(), {}, {}, set()
    yield from _far_corners(rig, flags)
    for _ in range(moves):
        view = rig.session.view()
        here = _place(view)
        commands = [item.command for item in _sample(view) if item.command not in _AVOIDED]
        commands += [Move(), Do(Action.PAUSE)] if view.board else []
        untried[here] = {command for command in commands if not tried[here, command]}
        distances = _distances(leads_to, untried)
        command = min(
            commands,
            key=lambda c: (
                tried[here, c] and distances.get(leads_to[here, c], 9) + tried[here, c] / 4,
                chance.random(),
            ),
        )
        tried[here, command] += 1
        update = rig.session.handle(_solving(rig) if command == Move() else command)
        leads_to[here, command] = _place(update.view)
        rig.context.preferences.set_for_now(**{**_STEADY, **flags})
        reply = (_place(update.view), *(_kind(event) for event in update.events))
        if reply not in replies:  # drawing is slow
            replies.add(reply)
            yield rig.apply(update._replace(effects=()))


def _far_corners(rig, flags):
    """From a first run, the screens that a wanderer seldom reaches."""
    session, context = rig.session, rig.context

    def play(*commands):
        for command in commands:
            update = session.handle(_solving(rig) if command == Move() else command)
            context.preferences.set_for_now(**{**_STEADY, **flags})
            yield rig.apply(update._replace(effects=()))

    yield rig.apply(session.again([]))
    yield from play(Choose("first_run.several"), Choose("menu.done"))
    yield from play(Do(Action.TUTORIAL), Move(), Move(), Do(Action.LEVEL))
    guest = context.players.named("Ζωή").number
    update = session.news(start_match(context, Terms(572, clock=None), guest))
    yield rig.apply(update)
    for _ in range(6):
        if session.view().board:
            yield from play(Move())
    yield from play(Do(Action.LEVEL))


def _place(view):
    return view.id, view.kind, getattr(view.title, "id", "")


def _kind(event):
    return getattr(getattr(event, "message", event), "id", type(event))


def _sample(view):
    """Of a long run of like items, such as numbers or keys, a few stand for all."""
    is_run = view.numbers or view.id in ("key-group", "spelling", "code", "key-capture")
    return (*view.items[:1], *view.items[-3:]) if is_run else view.items


def _solving(rig):
    round_ = rig.session.navigator.screens[0].round
    found = advice.hint(round_)
    if isinstance(found, advice.DeadEnd):
        return Do(Action.UNDO)
    return Move(Slot(found.entry.first.slot), found.entry.op, Slot(found.entry.second.slot))


def _distances(leads_to, untried):
    """How many moves it is from each screen to one with something untried."""
    distances = {screen: 0 for screen in leads_to.values() if untried.get(screen, True)}
    for distance in range(1, 9):
        nearer = [start for (start, _), to in leads_to.items() if to in distances]
        distances = dict.fromkeys(nearer, distance) | distances
    return distances
