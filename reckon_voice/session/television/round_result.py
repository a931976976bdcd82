"""The points for a round, the best possible answer, and the end of the match."""

from functools import partial

from reckon_voice.game.arithmetic import Step
from reckon_voice.game.nearest import solve
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import EVERYWHERE, Action
from reckon_voice.protocol.commands import Chain, Command, Declare, Do, Move
from reckon_voice.protocol.events import Advice, Cued, Detail, Event, Opened
from reckon_voice.protocol.sounds import Sound
from reckon_voice.protocol.views import View
from reckon_voice.session.menus.menu import Menu, Option, Options
from reckon_voice.session.screen import Outcome, Replace
from reckon_voice.session.share import share_match
from reckon_voice.session.television.contest import Contest, ContestScreen

_ASK_FOR_THE_BEST = (Action.SOLUTION, Action.WORKING, Action.REVIEW)


class RoundResult(ContestScreen, Menu):
    id = "round-result"
    actions = EVERYWHERE | set(_ASK_FOR_THE_BEST)

    def __init__(self, contest: Contest) -> None:
        super().__init__(contest.context)
        self.contest = contest
        match = self._match = contest.match
        self._best = solve(*match.deal)
        self._points = match.points(match.number)
        self._is_new = True
        name = "match.points-named" if contest.is_shared else "match.points"
        own = self._points[contest.seat]
        self.title = self._own_points = message(name, points=own, name=contest.name(contest.seat))
        self.lines = (*self._rival(), *self._best_possible(), *self._standing())
        if match.is_over and match.terms.rounds > 1:
            self.lines = (message("play.title", title=self.title), *self.lines)
            self.title = self._verdict()

    def options(self) -> Options:
        contest, match = self.contest, self._match
        label = Message("match.again" if match.is_over else "match.next-round")
        options = [
            Option(label, partial(contest.next_round, contest)),
            Option(Message("match.best-working"), self._best_working),
        ]
        if match.terms.computer:
            label = message("match.their-working", name=contest.name(1))
            options.append(Option(label, lambda: _as_reply(self._computers_working())))
        if contest.is_shared:
            label = message("match.pass-to", name=contest.name(1 - contest.seat))
            options.append(Option(label, self._pass_on))
        return [*options, *[Action.SHARE] * match.is_over, Action.LEVEL, Action.QUIT]

    def announce(self, view: View, detail: Detail) -> list[Event]:
        if not self._is_new:
            return super().announce(view, detail)
        self._is_new = False
        match = self._match
        has_won = match.is_over and match.terms.rounds > 1 and match.winner() == self.contest.seat
        cue = Sound.POINTS if self._points[self.contest.seat] else Sound.NO_POINTS
        told: list[Event] = [
            Cued(None, Sound.RECORD if has_won else cue),
            Opened(view._replace(items=(), first_number=None, under=None)),
        ]
        if match.number > 1:
            return told  # by now the player knows how to go on
        return [*told, Advice(self.context.preferences.manner.message("match.next"))]

    def handle(self, command: Command) -> Outcome | None:
        if command == Do(Action.NEXT):
            return self.contest.next_round(self.contest)
        if isinstance(command, Do) and command.action in _ASK_FOR_THE_BEST:
            return self._best_working()
        if command == Do(Action.SHARE) and self._match.is_over:
            points = self._match.totals()[self.contest.seat]
            return share_match(self.context, self._match.terms, points)
        if isinstance(command, Declare | Move | Chain):
            return [message("match.round-over", points=self._own_points)]
        return super().handle(command)

    def _rival(self) -> list[Message]:
        """The other's points. A computer that beats the player shows how."""
        rival = 1 - self.contest.seat
        if len(self._points) == 1 or not self._points[rival]:
            return []
        told = [message("match.scores", name=self.contest.name(rival), points=self._points[rival])]
        if self._match.terms.computer and not self._points[0]:
            working = self._computers_working()
            # The game's voice takes 3 seconds over each step, so it waits to be asked.
            told += working if self.context.preferences.speech == "off" else []
        return told

    def _best_possible(self) -> list[Message]:
        best, target = self._best, self._match.deal.target
        made = [abs(t.declared - target) for t in self._match.turns if t.declared and t.made]
        if best.away in made:
            return [message("match.was-best", best=best.nearest)] if best.away else []
        name = "match.best-near" if best.away else "match.best-exact"
        return [message(name, best=best.nearest, away=best.away)]

    def _standing(self) -> list[Message]:
        contest, match = self.contest, self._match
        if match.number == 1:  # the points are the totals
            return []
        if match.is_over and len(match.seats) == 1:
            return [message("match.final", total=match.totals()[0], most=match.most_points())]
        return [contest.score()]

    def _verdict(self) -> Message:
        winner = self._match.winner()
        if winner is None:
            return Message("match.over" if len(self._points) == 1 else "match.draw")
        name = "match.wins" if winner or self.contest.is_shared else "match.you-win"
        return message(name, name=self.contest.name(winner))

    def _best_working(self) -> Outcome:
        return _as_reply(self._working(self._best.nearest, self._best.nearest_steps))

    def _computers_working(self) -> list[Message]:
        return self._working(*self._match.computer_attempt())

    def _pass_on(self) -> Outcome:
        """The same result, in the other player's way of playing."""
        self.contest.seat = 1 - self.contest.seat
        return [Replace(RoundResult(self.contest))]

    def _working(self, number: int | None, steps: tuple[Step, ...]) -> list[Message]:
        self.working = steps
        lines = [message("match.step", step=step) for step in steps]
        return lines or [message("match.is-a-card", number=number)]


def _as_reply(lines: list[Message]) -> Outcome:
    return [message("common.lines", lines=tuple(lines))]
