"""Choosing the daily puzzle."""

from functools import partial

from reckon_voice.game.dealer import daily_seed, deal
from reckon_voice.game.levels import LEVELS, Level
from reckon_voice.message import Message
from reckon_voice.session.context import Context
from reckon_voice.session.menus.menu import Choice, Option
from reckon_voice.session.play.play_screen import start_puzzle
from reckon_voice.session.screen import Outcome


def daily_menu(context: Context) -> Choice:
    def start(level: Level) -> Outcome:
        return start_puzzle(context, deal(level, daily_seed(context.today())))

    streak, saved = context.streak(), context.rounds.suspended()
    details = dict.fromkeys(streak.done, Message("daily.done"))
    focus = context.rounds.level
    if saved and context.rounds.is_daily(saved.puzzle):
        focus = saved.puzzle.level
        details[focus] = Message("daily.begun")
    options = [Option(lv.label, partial(start, lv), details.get(lv, "")) for lv in LEVELS]
    index = LEVELS.index(focus) if focus in LEVELS else 0
    return Choice(context, Message("daily.title"), options, index, streak.lines)
