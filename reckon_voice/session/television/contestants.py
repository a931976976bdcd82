"""How a match's contestants are told of: their names, clocks and scores, and who has won."""

from collections.abc import Sequence
from datetime import date

from reckon_voice.game.match import Match, Occasion
from reckon_voice.game.share_codes import challenge_code, match_code
from reckon_voice.message import Message, message
from reckon_voice.session.context import Context
from reckon_voice.session.screen import Outcome
from reckon_voice.session.share import code_line, command_line, day_of, share


def name_of(context: Context, match: Match, seat: int) -> Message:
    is_alone = seat == 0 and not match.people[1:]
    return Message("match.you") if is_alone else _own_name(context, match, seat)


def clock_of(context: Context, match: Match, seat: int) -> int | None:
    if seat >= len(match.people):
        return match.terms.friend_clock
    preferences = context.preferences_for(context.players.get(match.people[seat]))
    return match.clock_for(preferences.scanning, preferences.settings.longer_clock == "on")


def clock_label(seconds: int | None) -> Message:
    return message("common.seconds", count=seconds) if seconds else Message("match.no-clock")


def clocks_line(context: Context, match: Match) -> Message | None:
    """Both clocks, if two people have them. A computer has none."""
    if len(match.seats) == 1 or match.terms.computer:
        return None
    return tell_clocks(context, match, [clock_of(context, match, seat) for seat in match.seats])


def tell_clocks(context: Context, match: Match, clocks: Sequence[int | None]) -> Message:
    if clocks[0] == clocks[1]:
        return message("match.clocks-same" if clocks[0] else "match.no-clocks", seconds=clocks[0])
    each = (
        message("match.clock-for" if n else "match.no-clock-for", name=name, seconds=n)
        for n, name in ((clocks[seat], name_of(context, match, seat)) for seat in match.seats)
    )
    return message("common.sentences", parts=tuple(each))


def score_line(context: Context, match: Match) -> Message:
    totals = match.totals()
    if len(totals) == 1:
        return message("match.total", total=totals[0])
    one, other = (name_of(context, match, seat) for seat in match.seats)
    return message("match.score", one=one, first=totals[0], other=other, second=totals[1])


def verdict(context: Context, match: Match) -> Message:
    winner = match.winner()
    if winner is None:
        return Message("match.over" if len(match.seats) == 1 else "match.draw")
    name = "match.wins" if winner or match.people[1:] else "match.you-win"
    return message(name, name=name_of(context, match, winner))


def share_match(context: Context, match: Match, seat: int, day: date) -> Outcome:
    """The result of a finished match, and a code that challenges a friend to beat this seat."""
    terms, totals = match.terms, match.totals()
    is_daily = match.occasion is Occasion.DAILY
    result = message(
        "share.match",
        title=Message("daily.match" if is_daily else "share.television"),
        date=day_of(terms.seed) if is_daily else day,
        points=message("share.points", count=totals[seat]),
        rounds=message("share.rounds", count=terms.rounds),
    )
    lines = [result]
    if totals[1:]:
        ahead = seat if (winner := match.winner()) is None else winner
        one, other = (_own_name(context, match, each) for each in (ahead, 1 - ahead))
        name = "share.drew" if winner is None else "share.beat"
        lines.append(message(name, one=one, other=other, first=max(totals), second=min(totals)))
    if deal := terms.by_hand:
        return share(context, *lines, command_line("--television", *deal))
    if match.people[1:]:
        lines.append(message("share.whose", name=_own_name(context, match, seat)))
    elif context.matches.is_replay(match):
        # A reply is judged against the first time that these deals were played.
        first = context.matches.played(terms)
        is_first = first is None or first.match.id == match.id
        lines.append(Message("share.seen-before" if is_first else "share.first-scores"))
        match = first.match if first and not is_first else match
    sent = terms._replace(clock=match.clock_in(match.number, seat), friend=match.shown_by(seat))
    code = challenge_code(sent) or match_code(terms)
    return share(context, *lines, *([code_line(code)] if code else []))


def _own_name(context: Context, match: Match, seat: int) -> Message:
    if seat >= len(match.people):
        return Message(f"match.{match.terms.absent_rival}")
    return context.players.get(match.people[seat]).label
