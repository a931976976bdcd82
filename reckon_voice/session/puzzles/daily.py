"""Choosing the daily puzzle."""

from functools import partial

from reckon_voice.game.dealer import daily_seed, deal
from reckon_voice.game.levels import LEVELS, Level
from reckon_voice.message import Message, message
from reckon_voice.session.context import Context
from reckon_voice.session.menus.menu import Choice, Option
from reckon_voice.session.play.play_screen import start_puzzle
from reckon_voice.session.screen import Outcome, Push
from reckon_voice.store.saved_round import SavedRound

_TITLE = Message("daily.title")
_DONE = Message("daily.done")


def daily_option(context: Context) -> Option:
    return Option(_TITLE, partial(_choose, context), _DONE if context.streak().done else "")


def saved_title(saved: SavedRound) -> Message:
    level = saved.puzzle.level.label
    return message("daily.named", level=level) if saved.daily else level


def _choose(context: Context) -> Outcome:
    def start(level: Level) -> Outcome:
        return start_puzzle(context, deal(level, daily_seed(context.today())))

    streak, saved = context.streak(), context.rounds.suspended()
    details = dict.fromkeys(streak.done, _DONE)
    focus = context.rounds.level
    if saved and context.rounds.is_daily(saved.puzzle):
        focus = saved.puzzle.level
        details[focus] = Message("daily.begun")
    options = [Option(lv.label, partial(start, lv), details.get(lv, "")) for lv in LEVELS]
    index = LEVELS.index(focus) if focus in LEVELS else 0
    return [Push(Choice(context, _TITLE, options, index, streak.lines))]
