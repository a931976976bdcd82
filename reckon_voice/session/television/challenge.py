"""Taking up a friend's challenge, and the result of a match that was played earlier."""

from datetime import datetime
from functools import partial

from reckon_voice.game.match import Match, Terms
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.session.context import Context
from reckon_voice.session.menus.menu import Choice, Option
from reckon_voice.session.menus.overlays import Page
from reckon_voice.session.screen import Outcome, Push, opens
from reckon_voice.session.television.contestants import score_line, share_match, verdict
from reckon_voice.session.television.match_start import resume_match, start_match


def take_challenge(context: Context, terms: Terms, **how: bool) -> Outcome:
    """Deals that the player has seen are not dealt again."""
    if played := context.matches.played(terms):
        judged = context.matches.answer(played.match, terms.friend)
        is_own = terms.friend == judged.shown_by(0)
        return [Push(result_menu(context, judged, played.finished_at, is_own))]
    saved = context.matches.suspended()
    if saved and saved.terms.deals_like(terms) and (resumed := resume_match(context)):
        told = [Message("match.finish-first")] * (saved.terms.friend != terms.friend)
        return [*told, *resumed]
    return start_match(context, terms, None, **how)


def result_menu(context: Context, match: Match, finished_at: str, is_own: bool = False) -> Choice:
    """Of a match that was played earlier."""
    day = datetime.fromisoformat(finished_at).date()
    by_round = [_round_line(match, number + 1) for number in range(match.number)]
    options = [
        Option(
            Message("match.by-round"), opens(Page, context, Message("match.by-round"), by_round)
        ),
        Option(Action.SHARE.label, partial(share_match, context, match, 0, day)),
    ]
    lines = (score_line(context, match), *[Message("match.own-code")] * is_own)
    menu = Choice(context, verdict(context, match), options, lines=lines)
    menu.id = "match-result"
    return menu


def _round_line(match: Match, number: int) -> Message:
    turns, target = match.rounds[number - 1], match.terms.deal_of(number).target
    sides = tuple(
        message(
            "match.side" if turn.shown else "match.side-nothing",
            name=Message("match.friend" if seat else "match.you"),
            number=turn.shown,
            points=points,
        )
        for seat, (turn, points) in enumerate(zip(turns, match.points(number), strict=True))
    )
    return message("match.round-line", number=number, target=target, sides=sides)
