"""Choosing the number to declare, or giving a working in its place."""

from collections.abc import Callable, Sequence
from functools import partial

from reckon_voice.game.match import FURTHEST_SCORING, NOTHING, cannot_score, points_for
from reckon_voice.game.position import IllegalMoveError
from reckon_voice.game.round import Progress, Round
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import EVERYWHERE, Action
from reckon_voice.protocol.commands import (
    Chain,
    Choose,
    Command,
    Declare,
    DeclareWorking,
    Do,
    Move,
    Numbers,
)
from reckon_voice.protocol.events import CardsRead, Detail, Event, refusal
from reckon_voice.protocol.views import Kind, View
from reckon_voice.session.menus.menu import Menu, Option, Options
from reckon_voice.session.play.answers import distance
from reckon_voice.session.play.picking import Picker, plan_chain
from reckon_voice.session.screen import Announce, Outcome, Replace, Screen
from reckon_voice.session.television.contest import Contest, ContestScreen
from reckon_voice.session.television.match_board import last_step, round_of

# A press this soon after the time ran out was meant for the board.
_GRACE_SECONDS = 0.6


def ask_to_declare(number: int, target: int, on_board: Sequence[int]) -> Message | None:
    """A declaration cannot be taken back. One that is on the board is unlikely to be misheard."""
    if number in on_board or cannot_score(number, target):  # that is asked about anyway
        return None
    return message("match.ask-declare", number=number)


def worked_out(scratch: Round, working: Move | Chain) -> Round:
    """It may go on from the scratch steps, or use the dealt cards. Raises IllegalMoveError."""
    try:
        return _after(Round.replayed(scratch.puzzle, scratch.progress()), working)
    except IllegalMoveError as error:
        try:
            return _after(Round.replayed(scratch.puzzle, Progress()), working)
        except IllegalMoveError:
            raise error from None


def result_of(round_: Round) -> int:
    return round_.steps[-1].result


def declare_result(contest: Contest, round_: Round) -> Outcome:
    def declare() -> Outcome:
        contest.match.turns[contest.seat].moves = round_.progress().moves
        return [last_step(round_), *contest.declare(result_of(round_), is_on_board=True)]

    return contest.declare_or_ask(result_of(round_), declare)


def _after(round_: Round, working: Move | Chain) -> Round:
    picker = Picker(round_)
    if isinstance(working, Chain):
        moves = plan_chain(working, round_, picker)
    elif step := picker.add(working):
        moves = [step]
    else:
        raise IllegalMoveError(Message("match.declare-first"))
    for move in moves:
        if not round_.solved:
            round_.play(move)
    return round_


class DeclareMenu(ContestScreen, Menu):
    """It takes the board's place. Against a clock it commits the player, and has no way back."""

    id = "declare"
    actions = EVERYWHERE | {
        *(Action.DECLARE, Action.CONCEDE),
        *(Action.TARGET, Action.DISTANCE, Action.CARDS, Action.TIME),
    }

    def __init__(
        self, contest: Contest, is_time_up: bool = False, board: Screen | None = None
    ) -> None:
        """`board` is where to go back to, if there is no clock."""
        super().__init__(contest.context)
        self.contest, self._is_time_up = contest, is_time_up
        match = contest.match
        self._turn = match.turns[contest.seat]
        self._turn.is_committed = contest.clock() is not None
        self._board = None if self._turn.is_committed else board
        self._opened = self.context.clock()
        self._target = target = match.deal.target
        self._round = round_of(contest, target)
        self.numbers = range(max(1, target - FURTHEST_SCORING), target + FURTHEST_SCORING + 1)
        self.title = Message("match.time-up" if is_time_up else "match.what-number")
        if is_time_up and match.order[0] != contest.seat:
            match.let_rival_declare()

    def guard(self) -> Callable[[], bool]:
        return self.contest.guard()

    def view(self) -> View:
        """The board lies under it, so that a working can be typed or said."""
        target = message("play.target", target=self._target)
        lines = (*self.contest.declarations(), target, message("tiles.list", tiles=self._on_board))
        board = View(Kind.PLAY, "", actions=frozenset(), board=self._round.board())
        return super().view()._replace(lines=lines, under=board, idle=frozenset({Action.TIME}))

    def announce(self, view: View, detail: Detail) -> list[Event]:
        """The tiles stay on show, but are said only on request."""
        return super().announce(view._replace(lines=view.lines[:-1]), detail)

    def options(self) -> Options:
        target = self._target
        near = sorted(self.numbers or (), key=lambda number: abs(number - target))
        made = [number for number in near if number in self._on_board][:1]
        first, *rest = (self._option(number) for number in dict.fromkeys([*made, *near]))
        nothing = Option(
            Message("match.nothing"), partial(self.take, NOTHING), risk=Message("match.ask-concede")
        )
        return [first, nothing, *[Action.CANCEL] * bool(self._board), Action.MORE, *rest]

    def take(self, number: int) -> Outcome:
        declare = partial(self.contest.declare, number, number in self._on_board)
        return self.contest.declare_or_ask(number, declare)

    def risk(self, command: Command) -> Message | None:
        match command:
            case Declare(number) | Numbers((number,)):
                return ask_to_declare(number, self._target, self._on_board)
            case Do(Action.CONCEDE):
                return Message("match.ask-concede")
        return super().risk(command)

    def handle(self, command: Command) -> Outcome | None:
        is_too_soon = self._is_time_up and self.context.clock() - self._opened < _GRACE_SECONDS
        match command:
            case Declare(number) | Numbers((number,)):
                return self.take(number)
            case Move() | Chain():
                return self._take_working(command, is_declared=False)
            case DeclareWorking(working):
                return self._take_working(working, is_declared=True)
            case Choose() if is_too_soon:
                return [refusal("match.declare-first")]
            case Do(action) if act := self._actions().get(action):
                return act()
        return super().handle(command)

    @property
    def _on_board(self) -> tuple[int, ...]:
        return tuple(self._round.position.values)

    def _actions(self) -> dict[Action, Callable[[], Outcome]]:
        board, target = self._board, self._target
        return {
            Action.CONCEDE: partial(self.take, NOTHING),
            Action.NEXT: self.contest.ask_to_skip,
            Action.TARGET: lambda: [message("play.target", target=target)],
            Action.DISTANCE: lambda: [distance(self._on_board, target)],
            Action.CARDS: lambda: [CardsRead(*self.contest.match.deal)],
            Action.BOARD: lambda: [message("match.cards", cards=self._on_board, target=target)],
            Action.TIME: lambda: [Message("match.clock-stopped")],
            Action.DECLARE: lambda: [refusal("match.declare-first")],
            Action.CANCEL: lambda: [Replace(board) if board else refusal("match.clock-stopped")],
        }

    def _take_working(self, working: Move | Chain, is_declared: bool) -> Outcome:
        try:
            round_ = worked_out(self._round, working)
        except IllegalMoveError as error:
            return [refusal(error.message)]
        began = self.context.input_began
        is_early = self._is_time_up and began is not None and began < self._opened
        is_answer = isinstance(working, Chain) and points_for(result_of(round_), self._target)
        if is_declared or round_.solved or is_answer or not is_early:
            return declare_result(self.contest, round_)
        # It was begun before the bell, so it is the last of the scratch steps.
        self._round, self._turn.moves = round_, round_.progress().moves
        self.contest.save()
        return [last_step(round_), Announce(Detail.AGAIN)]

    def _option(self, number: int) -> Option:
        points = points_for(number, self._target)
        name = "match.worth-made" if number in self._on_board else "match.worth"
        return Option(str(number), partial(self.take, number), message(name, points=points))
