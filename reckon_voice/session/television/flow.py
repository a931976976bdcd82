"""Takes a match from each screen to the next."""

from reckon_voice.game.match import NOTHING, Match, Stage
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Do
from reckon_voice.session.context import Context
from reckon_voice.session.menus.menu import Menu, Option, Options
from reckon_voice.session.screen import Forward, Outcome, Replace
from reckon_voice.session.television.contest import Contest, ContestScreen
from reckon_voice.session.television.match_board import ShowingScreen, ThinkingScreen
from reckon_voice.session.television.round_result import RoundResult


def open_match(context: Context, match: Match, is_resumed: bool) -> Outcome:
    context.rounds.abandon()
    contest = Contest(context, match, _advance, _next_round)
    told = [contest.score()] if is_resumed and match.number > 1 else []
    return [*told, *_advance(contest)]


def _advance(contest: Contest) -> Outcome:
    contest.save()
    if (next_up := contest.match.next_up()) is None:
        return [Replace(RoundResult(contest))]
    stage, seat = next_up
    is_another, contest.seat = seat != contest.seat, seat
    if stage is Stage.SHOWING:
        return [Replace(ShowingScreen(contest))]
    return [Replace(Handover(contest) if is_another else ThinkingScreen(contest))]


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
            return [*told, *_advance(contest)]
    if match.is_over:
        contest.match = match.rematch()
    else:
        match.next_round()
    return [*told, *_advance(contest)]


class Handover(ContestScreen, Menu):
    """Waits for the other player to take their place, so that their clock does not run."""

    id = "handover"

    def __init__(self, contest: Contest) -> None:
        super().__init__(contest.context)
        self.contest = contest
        self.title = message("match.turn", name=contest.name(contest.seat))
        score = [contest.score()] * (contest.match.number > 1)
        self.lines = (*score, *contest.declarations())

    def options(self) -> Options:
        return [Action.READY, Action.LEVEL, Action.MORE]

    def named(self) -> Options:
        return [Option(Message("match.start"), lambda: [Forward(Do(Action.READY))])]

    def handle(self, command: Command) -> Outcome | None:
        if command in (Do(Action.READY), Do(Action.NEXT)):
            return [Replace(ThinkingScreen(self.contest))]
        return super().handle(command)
