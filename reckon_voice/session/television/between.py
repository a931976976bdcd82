"""The screens that come before a player's cards, while no clock runs."""

from collections.abc import Callable
from functools import partial

from reckon_voice.game.levels import DEFAULT_LARGE, LARGE_COUNTS
from reckon_voice.game.match import LONGER_CLOCK
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Declare, Do, makes_a_step
from reckon_voice.protocol.events import refusal
from reckon_voice.session.menus.menu import Menu, Option, Options
from reckon_voice.session.menus.overlays import Question
from reckon_voice.session.screen import Forward, Outcome, Pop, Push, Replace
from reckon_voice.session.television.contest import Contest, ContestScreen
from reckon_voice.session.television.contestants import clock_of
from reckon_voice.session.television.declaring import DeclareMenu
from reckon_voice.session.television.thinking import ThinkingScreen
from reckon_voice.store.settings import AUTOMATIC


def begin_turn(contest: Contest) -> Outcome:
    """For the player who is at the computer."""
    if _is_owed_an_offer(contest):
        return [Replace(Handover(contest)), Push(_ClockOffer(contest))]
    is_committed = contest.match.turns[contest.seat].is_committed
    screen = DeclareMenu(contest) if is_committed else ThinkingScreen(contest)
    contest.save()
    return [Replace(screen)]


def call_options(call: Callable[[int], Outcome]) -> list[Option]:
    return [Option(Message(f"match.call-{n}"), partial(call, n)) for n in LARGE_COUNTS]


class Handover(ContestScreen, Menu):
    """Waits for a player to take their place."""

    id = "handover"

    def __init__(self, contest: Contest) -> None:
        super().__init__(contest.context)
        self.contest = contest
        self.title = contest.title()
        if contest.is_shared:
            self.title = message("match.turn", name=contest.name(contest.seat))
        score = [contest.score()] * (contest.match.number > 1)
        self.lines = (*score, *contest.declarations())

    def options(self) -> Options:
        return [Action.READY, Action.LEVEL, Action.MORE]

    def named(self) -> Options:
        return [Option(Message("match.start"), lambda: [Forward(Do(Action.READY))])]

    def handle(self, command: Command) -> Outcome | None:
        if command in (Do(Action.READY), Do(Action.NEXT)):
            return begin_turn(self.contest)
        if makes_a_step(command) or isinstance(command, Declare):
            return [refusal(self.context.preferences.manner.message("match.ready-first"))]
        return super().handle(command)


class CallMenu(ContestScreen, Menu):
    id = "call"
    title = Message("start.large-cards")
    numbers = LARGE_COUNTS

    def __init__(self, contest: Contest) -> None:
        super().__init__(contest.context)
        self.contest = contest
        self.focus = self._last_call = (DEFAULT_LARGE, *contest.match.terms.calls)[-1]
        if contest.is_shared:
            self.lines = (message("match.calls", name=contest.name(contest.seat)),)

    def options(self) -> Options:
        return [*call_options(self.take), Action.LEVEL, Action.MORE]

    def take(self, number: int) -> Outcome:
        self.contest.match.call(number)
        return self.contest.advance(self.contest)

    def handle(self, command: Command) -> Outcome | None:
        if command == Do(Action.NEXT):
            return self.take(self._last_call)
        if makes_a_step(command) or isinstance(command, Declare):
            return [refusal("menu.one-number", least=LARGE_COUNTS[0], most=LARGE_COUNTS[-1])]
        return super().handle(command)


class _ClockOffer(Question):
    may_lapse = False

    def __init__(self, contest: Contest) -> None:
        self._contest = contest
        question = message("match.ask-longer", count=LONGER_CLOCK)
        why = message("match.usual-clock", count=contest.match.terms.clock)
        super().__init__(contest.context, question, partial(self._answer, "on"), (why,))

    def dismiss(self, reason: Message) -> Outcome:
        return [Pop(quiet=True), *self._answer("off")]

    def _answer(self, setting: str) -> Outcome:
        self.context.preferences.remember(longer_clock=setting)
        return begin_turn(self._contest)


def _is_owed_an_offer(contest: Contest) -> bool:
    """Hearing the cards and speaking each step take time that a sighted player does not need."""
    context, match, seat = contest.context, contest.match, contest.seat
    turn = match.turns[seat]
    if context.is_piped or match.is_clock_chosen or turn.clock is not None or turn.seconds:
        return False
    preferences = context.preferences_for(context.players.get(match.people[seat]))
    is_short = (clock_of(context, match, seat) or LONGER_CLOCK) < LONGER_CLOCK
    is_unasked = preferences.settings.longer_clock == AUTOMATIC
    return is_short and is_unasked and (preferences.settings.listen or preferences.has_reader)
