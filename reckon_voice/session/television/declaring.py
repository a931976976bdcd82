"""Choosing the number to declare."""

from collections.abc import Sequence
from functools import partial

from reckon_voice.game.match import FURTHEST_SCORING, NOTHING, points_for
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import EVERYWHERE, Action
from reckon_voice.protocol.commands import Chain, Choose, Command, Declare, Do, Move, Numbers
from reckon_voice.protocol.events import Detail, Event, refusal
from reckon_voice.protocol.views import View
from reckon_voice.session.menus.menu import Menu, Option, Options
from reckon_voice.session.play.answers import distance
from reckon_voice.session.screen import Outcome
from reckon_voice.session.television.contest import Contest, ContestScreen

# A press this soon after the time ran out was meant for the board.
_GRACE_SECONDS = 0.6


def ask_to_declare(number: int, on_board: Sequence[int]) -> Message | None:
    """A declaration cannot be taken back. One that is on the board is unlikely to be misheard."""
    return None if number in on_board else message("match.ask-declare", number=number)


class DeclareMenu(ContestScreen, Menu):
    """It opens over the board on request, and takes the board's place when the time is up."""

    id = "declare"
    actions = EVERYWHERE | {Action.DECLARE, Action.CONCEDE, Action.TARGET, Action.DISTANCE}

    def __init__(self, contest: Contest, on_board: Sequence[int], is_time_up: bool = False) -> None:
        super().__init__(contest.context)
        self.contest, self._on_board, self._is_time_up = contest, on_board, is_time_up
        self._opened = self.context.clock()
        match = contest.match
        self._target = target = match.deal.target
        self.numbers = range(max(1, target - FURTHEST_SCORING), target + FURTHEST_SCORING + 1)
        self.title = Message("match.time-up" if is_time_up else "match.what-number")
        if is_time_up and match.order[0] != contest.seat:
            match.let_computer_declare()
        tiles = message("tiles.list", tiles=tuple(on_board))
        self.lines = (*contest.declarations(), message("play.target", target=target), tiles)

    def announce(self, view: View, detail: Detail) -> list[Event]:
        """The tiles stay on show, but are said only on request."""
        told = view if detail is Detail.ALL else view._replace(lines=view.lines[:-1])
        return super().announce(told, detail)

    def options(self) -> Options:
        target = self._target
        near = sorted(self.numbers or (), key=lambda number: abs(number - target))
        made = [number for number in near if number in self._on_board][:1]
        first, *rest = (self._option(number) for number in dict.fromkeys([*made, *near]))
        nothing = Option(
            Message("match.nothing"), partial(self.take, NOTHING), risk=Message("match.ask-concede")
        )
        way_out = Action.MORE if self._is_time_up else Action.CANCEL
        return [first, nothing, way_out, *rest]

    def take(self, number: int) -> Outcome:
        return self.contest.declare(number, number in self._on_board)

    def risk(self, command: Command) -> Message | None:
        match command:
            case Declare(number) | Numbers((number,)):
                return ask_to_declare(number, self._on_board)
            case Do(Action.CONCEDE):
                return Message("match.ask-concede")
        return super().risk(command)

    def handle(self, command: Command) -> Outcome | None:
        is_too_soon = self._is_time_up and self.context.clock() - self._opened < _GRACE_SECONDS
        match command:
            case Declare(number) | Numbers((number,)):
                return self.take(number)
            case Do(Action.CONCEDE):
                return self.take(NOTHING)
            case Do(Action.NEXT):
                return self.contest.ask_to_skip()
            case Do(Action.TARGET):
                return [message("play.target", target=self._target)]
            case Do(Action.DISTANCE):
                return [distance(self._on_board, self._target)]
            case Choose() if is_too_soon:
                return [refusal("match.declare-first")]
            case Move() | Chain() | Do(Action.DECLARE):
                return [refusal("match.declare-first")]
        return super().handle(command)

    def _option(self, number: int) -> Option:
        points = points_for(number, self._target)
        name = "match.worth-made" if number in self._on_board else "match.worth"
        return Option(str(number), partial(self.take, number), message(name, points=points))
