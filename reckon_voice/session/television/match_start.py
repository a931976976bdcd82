"""The ways into a match."""

from datetime import date
from functools import partial

from reckon_voice.game.dealer import daily_seed
from reckon_voice.game.match import DAILY_ROUNDS, Match, Occasion, Terms
from reckon_voice.message import Message, message
from reckon_voice.session.context import Context
from reckon_voice.session.menus.means import warn, warning_for
from reckon_voice.session.menus.overlays import Question
from reckon_voice.session.screen import GiveUp, Outcome, Push


def daily_terms(day: date) -> Terms:
    return Terms(daily_seed(day), rounds=DAILY_ROUNDS)


def start_match(
    context: Context,
    terms: Terms,
    guest: int | None = None,
    is_clock_chosen: bool = False,
    may_ask: bool = True,
) -> Outcome:
    """`guest` is another player's number. Without `may_ask`, a saved match just makes way."""
    people = (context.host.number, *([guest] if guest else []))
    match = Match(terms, people, is_clock_chosen=is_clock_chosen)
    match.guest_id = context.players.identity(guest) if guest else ""
    saved = context.matches.suspended()
    if terms.deals_like(daily_terms(context.today())):
        match.occasion = Occasion.DAILY
        if saved and (saved.terms, saved.people) == (terms, people):
            return _open(context, saved, is_resumed=True)
    if terms.friend or match.occasion is Occasion.DAILY:
        match = context.matches.taken_up(match)
    return _in_place_of(saved, context, match, may_ask)


def retry_missed_round(context: Context) -> Outcome:
    if match := context.matches.retry():
        return _in_place_of(context.matches.suspended(), context, match, may_ask=True)
    return [Message("match.none-missed")]


def resume_match(context: Context) -> Outcome | None:
    match = context.matches.suspended()
    return _open(context, match, is_resumed=True) if match else None


def nothing_to_resume(context: Context, usually: Message) -> Message:
    return Message("match.rival-gone") if context.matches.is_stranded() else usually


def _in_place_of(saved: Match | None, context: Context, match: Match, may_ask: bool) -> Outcome:
    begin = partial(_open, context, match)
    if saved is None or not saved.has_begun:
        return begin()
    if may_ask and not context.is_piped:
        return [Push(Question(context, Message("match.ask-give-up"), begin))]
    return [message("match.gave-up", number=saved.number), *begin()]


def _open(context: Context, match: Match, is_resumed: bool = False) -> Outcome:
    from reckon_voice.session.television.flow import open_match

    def begin() -> Outcome:
        return [GiveUp(partial(open_match, context, match, is_resumed))]

    for guest in map(context.players.get, match.people[1:]):
        if context.is_under_way and warning_for(context, context.preferences_for(guest).settings):
            question = message("match.ask-start", who=guest.label)
            return warn(context, question, Message("match.strands"), begin)
    return begin()
