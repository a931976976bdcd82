"""Walks the game's screens, and times each reply in the real built-in voice."""

import random
import threading
from collections import Counter
from contextlib import closing
from functools import cache
from typing import NamedTuple

from reckon_voice.app.configuration import style_of
from reckon_voice.audio import Options
from reckon_voice.audio.builtin_voice import PAUSE_IN_WORDS
from reckon_voice.audio.renderer import Renderer
from reckon_voice.audio.sentences import pieces
from reckon_voice.game import advice
from reckon_voice.game.arithmetic import Op
from reckon_voice.language.parsing.teachable import main_phrases
from reckon_voice.language.wording.events import spoken_parts, word
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Do, Move, Numbers, Slot, Text
from tests.support.english import ENGLISH
from tests.support.table import Table

LIMIT_SECONDS = 12
WAYS = {
    "keys": {"view": "board"},
    "typing": {"view": "line"},
    "voice": {"view": "board", "listen": True},
    "switch": {"view": "board", "scanning": True},
}
# What a player asks for knowing that it is a list or a lesson.
LISTS = {
    *map(Do, (Action.BOARD, Action.SLOTS, Action.LOG, Action.WORKING, Action.SOLUTION)),
    *map(Do, (Action.HELP, Action.COMMANDS, Action.RECORDS, Action.REVIEW, Action.COACH)),
    Do(Action.EXPORT),  # its path is as long as the player's folder makes it
    *map(Do, (Action.REPEAT, Action.EARLIER, Action.LATER)),  # timed when they were first said
}
LESSONS = ("coach", "tutorial", "help", "records", "review", "progress")
# These would end the walk, or change the voice that is being timed.
AVOIDED = set(map(Do, (Action.QUIT, Action.FASTER, Action.SLOWER, Action.SLEEP)))


class Said(NamedTuple):
    seconds: float
    screen: str
    command: object
    speech: str
    asked_for: bool


def timed_replies(home, way, steps, seed=0):
    """Each distinct reply met, in the default wording and at the default rate."""
    with closing(Renderer(threading.Event())) as renderer:

        @cache
        def seconds(piece):
            clip = renderer.render(piece, Options.voice, Options.rate)
            return clip.seconds + PAUSE_IN_WORDS * 60 / Options.rate

        found = {}
        for screen, command, texts, asked_for in _walk(home, way, steps, random.Random(seed)):
            total = sum(seconds(piece) for each in texts for piece in pieces(each))
            total -= PAUSE_IN_WORDS * 60 / Options.rate  # none follows the last piece
            speech = " ".join(texts)
            found.setdefault((speech, asked_for), Said(total, screen, command, speech, asked_for))
        return list(found.values())


def _walk(home, way, steps, chance):
    tried, table = Counter(), None
    for step in range(steps):
        # A launch now and then meets the first run and the saved puzzle, and ends any dead end.
        if step % 80 == 0:
            if table:
                table.session.close()
                (home / "settings.toml").write_text("", encoding="utf-8")
            table, command = Table(home, speech="builtin", **WAYS[way]), None
            table.context.teachable = lambda: main_phrases(ENGLISH)
            was, usual = "", table.context.preferences.settings
        else:
            view = table.session.view()
            was, place = _name(view), (_name(view), bool(view.board and view.board.previewing))
            command = _choose(table, view, chance, lambda each, at=place: tried[at, each])
            tried[place, command] += 1
            table.now += 2
            is_waiting = command is None
            session = table.session
            if is_waiting:
                table.now += session.seconds_to_tick() or 0
            table.told(
                session.tick() if is_waiting else session.handle(command, spoken=way == "voice")
            )
        settings = table.context.preferences.settings
        if table.update and (settings.digits, settings.coach) == (usual.digits, usual.coach):
            screen, style = _name(table.update.view), style_of(ENGLISH, table.context.preferences)
            parts = [part for event in table.update.events for part in spoken_parts(event)]
            texts = [speech for part in parts if (speech := word(part, style).speech)]
            is_lesson = any(name in screen or name in was for name in LESSONS)
            yield screen, command, texts, is_lesson or command in LISTS


def _name(view):
    return f"{view.id} {getattr(view.title, 'id', '')}"


def _choose(table, view, chance, times_tried):
    """Mostly what has been tried least here, and on a board often the best step."""
    current = table.context.rounds.current
    if view.board and current and chance.random() < 0.4:
        if view.board.previewing:
            return Do(Action.READY)
        for entry in advice.walkthrough(current).entries[:1]:
            return Move(Slot(entry.first.slot), entry.op, Slot(entry.second.slot))
    items = [item.command for item in view.items]
    if not view.board and items and chance.random() < 0.7:
        choices = items
    else:
        choices = [*items, *(item.command for item in (*view.named, *view.more)), None]
        choices += [Do(action) for action in Action if action in view.actions]
        if view.numbers:
            choices.append(Numbers((chance.choice(view.numbers),)))
        if view.takes_text:
            choices.append(Text("Alexandra"))
        if view.board:
            slots = [Slot(chance.randrange(6)) for _ in range(2)]
            choices.append(Move(slots[0], chance.choice(list(Op)), slots[1]))
    return min(
        (c for c in choices if c not in AVOIDED), key=lambda c: (times_tried(c), chance.random())
    )
