"""The ways into a match."""

from collections.abc import Sequence
from functools import partial

from reckon_voice.game.match import Deal, Match, Terms
from reckon_voice.message import Message, message
from reckon_voice.session.context import Context
from reckon_voice.session.menus.means import warn, warning_for
from reckon_voice.session.menus.overlays import Question
from reckon_voice.session.screen import GiveUp, Outcome, Push


def start_match(
    context: Context,
    terms: Terms,
    guest: int | None = None,
    is_clock_chosen: bool = False,
    may_ask: bool = True,
) -> Outcome:
    """`guest` is another player's number. Without `may_ask`, a saved match just makes way."""
    people = (context.host.number, *([guest] if guest else []))
    begin = partial(_open, context, Match(terms, people, is_clock_chosen=is_clock_chosen))
    saved = context.matches.suspended()
    if saved is None or not saved.has_begun:
        return begin()
    if may_ask and not context.is_piped:
        return [Push(Question(context, Message("match.ask-give-up"), begin))]
    return [message("match.gave-up", number=saved.number), *begin()]


def play_unreachable(
    context: Context, tiles: Sequence[int], target: int, may_ask: bool = True
) -> Outcome:
    """A player's own puzzle that has no exact answer. Like any such puzzle, it has no clock."""
    terms = Terms(context.rounds.new_seed(), clock=None, by_hand=Deal(tuple(tiles), target))
    told = message("match.no-exact", target=target)
    return [told, *start_match(context, terms, may_ask=may_ask)]


def resume_match(context: Context) -> Outcome | None:
    match = context.matches.suspended()
    return _open(context, match, is_resumed=True) if match else None


def _open(context: Context, match: Match, is_resumed: bool = False) -> Outcome:
    from reckon_voice.session.television.flow import open_match

    def begin() -> Outcome:
        return [GiveUp(partial(open_match, context, match, is_resumed))]

    for guest in map(context.players.get, match.people[1:]):
        if context.is_under_way and warning_for(context, context.preferences_for(guest).settings):
            question = message("match.ask-start", who=guest.label)
            return warn(context, question, Message("match.strands"), begin)
    return begin()
