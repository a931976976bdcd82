"""Takes a match from each screen to the next."""

from collections.abc import Callable, Sequence
from functools import partial

from reckon_voice.game.match import NOTHING, Deal, Match, Stage, Terms
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Do
from reckon_voice.session.context import Context
from reckon_voice.session.menus.menu import Menu, Option, Options
from reckon_voice.session.menus.overlays import Question
from reckon_voice.session.screen import GiveUp, Outcome, Push, Replace
from reckon_voice.session.television.contest import Contest, ContestScreen
from reckon_voice.session.television.result import RoundResult
from reckon_voice.session.television.showing import ShowingScreen
from reckon_voice.session.television.thinking import ThinkingScreen


def start_match(
    context: Context,
    terms: Terms,
    guest: int | None = None,
    is_clock_chosen: bool = False,
    may_ask: bool = True,
) -> Outcome:
    """`guest` is another player's number. Without `may_ask`, a saved match just makes way."""
    people = (context.host.number, *([guest] if guest else []))
    begin = partial(_take_up, context, Match(terms, people, is_clock_chosen=is_clock_chosen))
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
    return _take_up(context, match, is_resumed=True) if match else None


def _take_up(context: Context, match: Match, is_resumed: bool = False) -> Outcome:
    def begin() -> Outcome:
        context.rounds.abandon()
        contest = Contest(context, match, _go_on, _next_round)
        told = [contest.score()] if is_resumed and match.number > 1 else []
        return [*told, *_go_on(contest)]

    return [GiveUp(begin)]


def _go_on(contest: Contest) -> Outcome:
    contest.save()
    if (next_up := contest.match.next_up()) is None:
        return [Replace(RoundResult(contest))]
    stage, seat = next_up
    is_another, contest.seat = seat != contest.seat, seat
    if stage is Stage.SHOWING:
        return [Replace(ShowingScreen(contest))]
    if is_another:
        return [Replace(Handover(contest, lambda: [Replace(ThinkingScreen(contest))]))]
    return [Replace(ThinkingScreen(contest))]


def _next_round(contest: Contest) -> Outcome:
    """From the middle of a round, the present player first gives up their part in it."""
    match = contest.match
    told: Outcome = []
    if match.next_up() is not None:
        turn = match.turns[contest.seat]
        match.declare(contest.seat, turn.declared or NOTHING, is_on_board=False)
        turn.made = False
        told.append(Message("match.conceded"))
        if match.next_up() is not None or (match.is_over and match.terms.rounds > 1):
            return [*told, *_go_on(contest)]
    if match.is_over:
        contest.match = match.rematch()
    else:
        match.next_round()
    return [*told, *_go_on(contest)]


class Handover(ContestScreen, Menu):
    """Waits for the other player to take their place, so that their clock does not run."""

    id = "handover"

    def __init__(self, contest: Contest, then: Callable[[], Outcome]) -> None:
        super().__init__(contest.context)
        self.contest, self._then = contest, then
        self.title = message("match.turn", name=contest.name(contest.seat))
        score = [contest.score()] * (contest.match.number > 1)
        self.lines = (*score, *contest.declarations())

    def options(self) -> Options:
        return [Action.READY, Action.LEVEL, Action.MORE]

    def named(self) -> Options:
        return [Option(Message("match.start"), self._then)]

    def handle(self, command: Command) -> Outcome | None:
        if command in (Do(Action.READY), Do(Action.NEXT)):
            return self._then()
        return super().handle(command)
