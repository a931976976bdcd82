"""Taking up a friend's challenge, and the result of a match that was played earlier."""

from datetime import date
from functools import partial

from reckon_voice.game.match import Match, Terms
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.session.context import Context
from reckon_voice.session.menus.menu import Choice, Option, Options
from reckon_voice.session.menus.overlays import Page
from reckon_voice.session.screen import Outcome, Push, opens
from reckon_voice.session.state.match_manager import PlayedMatch
from reckon_voice.session.television.contestants import (
    name_of,
    score_line,
    share_match,
    tell_clocks,
    verdict,
)
from reckon_voice.session.television.match_start import resume_match, start_match


def is_own_code(context: Context, found: object) -> bool:
    """Or a friend's, with the very same numbers."""
    if not (isinstance(found, Terms) and found.friend):
        return False
    played = context.matches.played(found)
    return played is not None and played.match.shown_by(0) == found.friend


def take_challenge(context: Context, terms: Terms, **how: bool) -> Outcome:
    """Deals that the player has finished are not dealt again."""
    if played := context.matches.played(terms):
        return [Push(_judge(context, played, terms))]
    saved = context.matches.suspended()
    if saved and saved.terms.deals_like(terms) and (resumed := resume_match(context)):
        told = [Message("match.finish-first")] * (saved.terms.friend != terms.friend)
        return [*told, *resumed]
    return start_match(context, terms, None, **how)


def result_menu(
    context: Context, match: Match, day: date, *notes: Message, options: Options = ()
) -> Choice:
    """Of a match that was played earlier."""
    title = Message("match.by-round")
    by_round = [_round_line(context, match, number + 1) for number in range(match.number)]
    options = [
        Option(title, opens(Page, context, title, by_round)),
        Option(Action.SHARE.label, partial(share_match, context, match, 0, day)),
        *options,
    ]
    lines = (score_line(context, match), *notes)
    menu = Choice(context, verdict(context, match), options, lines=lines)
    menu.id = "match-result"
    return menu


def _judge(context: Context, played: PlayedMatch, theirs: Terms) -> Choice:
    own, judged = played.match, played.match.against(theirs.friend)
    notes, options = [], []
    if own.terms.clock != theirs.friend_clock:
        notes.append(tell_clocks(context, judged, (own.terms.clock, theirs.friend_clock)))
    if own.people[1:]:
        one, other = (name_of(context, own, seat) for seat in own.seats)
        notes.append(message("match.hosts-scores", name=one, other=other))

    def count_the_draw() -> Outcome:
        context.matches.count_result(judged)
        return [Message("match.draw-counted")]

    is_counted = theirs.friend == own.terms.friend  # it is the challenge that was played
    if theirs.friend == own.shown_by(0) and not is_counted:
        notes.append(Message("match.own-code"))
        options.append(Option(Message("match.count-draw"), count_the_draw))
    elif not is_counted:
        context.matches.count_result(judged)
    return result_menu(context, judged, played.day, *notes, options=options)


def _round_line(context: Context, match: Match, number: int) -> Message:
    turns, target = match.rounds[number - 1], match.terms.deal_of(number).target
    sides = tuple(
        message(
            "match.side" if turn.shown else "match.side-nothing",
            name=name_of(context, match, seat),
            number=turn.shown,
            points=points,
        )
        for seat, (turn, points) in enumerate(zip(turns, match.points(number), strict=True))
    )
    return message("match.round-line", number=number, target=target, sides=sides)
