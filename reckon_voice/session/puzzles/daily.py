"""Choosing the daily puzzle or the daily match."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from reckon_voice.game.dealer import daily_seed, deal
from reckon_voice.game.levels import LEVELS, Level
from reckon_voice.game.match import Occasion
from reckon_voice.message import Message
from reckon_voice.protocol.actions import Action
from reckon_voice.session.context import Context
from reckon_voice.session.menus.menu import DatedMenu, Option, Options
from reckon_voice.session.menus.overlays import Question
from reckon_voice.session.play.play_screen import resume_puzzle, start_puzzle
from reckon_voice.session.screen import Outcome, Push
from reckon_voice.session.television.challenge import result_menu
from reckon_voice.session.television.match_start import (
    daily_terms,
    resume_match,
    start_match,
)


def offer_yesterdays(
    context: Context, todays: Callable[[], Outcome], is_match: bool = False
) -> Outcome | None:
    """Today's would give up an unfinished one of yesterday's, which the streak may need."""
    if context.is_piped:
        return None

    def ask(resume: Callable[[Context], Outcome | None]) -> Outcome:
        question = Message("daily.yesterdays")
        return [Push(Question(context, question, lambda: resume(context) or todays(), (), todays))]

    seed, saved = daily_seed(context.today() - timedelta(1)), context.rounds.suspended()
    if saved and saved.daily and saved.puzzle.seed == seed:
        return ask(resume_puzzle)
    match = context.matches.suspended() if is_match else None
    if match and match.occasion is Occasion.DAILY and match.terms.seed == seed:
        return ask(resume_match)
    return None


class DailyMenu(DatedMenu):
    id = "daily.title"
    title = Message("daily.title")

    def read_day(self) -> None:
        context = self.context
        streak, saved = context.streak(), context.rounds.suspended()
        self.lines, self._details = streak.lines, dict.fromkeys(streak.done, Message("daily.done"))
        self.is_done = bool(streak.done or streak.is_match_done)
        level = context.rounds.level
        if saved and context.rounds.is_daily(saved.puzzle):
            level = saved.puzzle.level
            self._details[level] = Message("daily.begun")
        self.focus = LEVELS.index(level) if level in LEVELS else 0
        self._match_state = Message("daily.done" if streak.is_match_done else "daily.about-match")
        match = context.matches.suspended()
        if match and match.terms.deals_like(daily_terms(context.today())):
            self._match_state = Message("daily.begun")

    def options(self) -> Options:
        return [
            *(Option(v.label, partial(self._puzzle, v), self._details.get(v, "")) for v in LEVELS),
            Option(
                Message("daily.match"), partial(start_daily_match, self.context), self._match_state
            ),
            Action.CANCEL,
        ]

    def _puzzle(self, level: Level) -> Outcome:
        todays = partial(start_puzzle, self.context, deal(level, daily_seed(self.context.today())))
        return offer_yesterdays(self.context, todays) or todays()


def start_daily_match(context: Context) -> Outcome:
    """Once it has been played, this gives its result, which can be shared again."""
    terms = daily_terms(context.today())
    if played := context.matches.played(terms):
        return [Push(result_menu(context, *played))]
    saved = context.matches.suspended()
    if saved and saved.terms.deals_like(terms) and (resumed := resume_match(context)):
        return resumed
    todays = partial(start_match, context, terms)
    return offer_yesterdays(context, todays, is_match=True) or todays()
