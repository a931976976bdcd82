"""What the two boards of a television round share: no hints, and a save at each step."""

from collections.abc import Callable

from reckon_voice.game.levels import TELEVISION
from reckon_voice.game.puzzle import Puzzle
from reckon_voice.game.round import Progress, Round
from reckon_voice.message import Message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Declare, Do
from reckon_voice.protocol.events import Event, Stepped, refusal
from reckon_voice.protocol.views import View
from reckon_voice.session.play.play_screen import PlayScreen
from reckon_voice.session.screen import Outcome
from reckon_voice.session.television.contest import Contest, ContestScreen

_NO_HELP = frozenset({Action.HINT, Action.SOLUTION, Action.REVIEW, Action.SHARE})


class MatchBoard(ContestScreen, PlayScreen):
    def __init__(self, contest: Contest, target: int) -> None:
        self.contest = contest
        self.turn = turn = contest.match.turns[contest.seat]
        puzzle = Puzzle(TELEVISION, contest.match.deal.tiles, target, fewest=0)
        progress = Progress(turn.moves, seconds=turn.seconds)
        super().__init__(contest.context, Round(puzzle, contest.context.clock, progress))
        self.title = contest.title()
        self._lines = (contest.score(),) if contest.match.number > 1 else ()

    def view(self) -> View:
        view = super().view()
        if self.paused:
            return view
        actions = view.actions | {Action.DECLARE, Action.CONCEDE}
        return view._replace(lines=self._lines, actions=actions, idle=view.idle | _NO_HELP)

    def risk(self, command: Command) -> Message | None:
        if command == Do(Action.CONCEDE):
            return Message("match.ask-concede")
        if isinstance(command, Do) and command.action in {*_NO_HELP, Action.NEXT, Action.LEVEL}:
            return None
        return super().risk(command)

    def handle(self, command: Command) -> Outcome | None:
        if command == Do(Action.NEXT):
            return self.contest.ask_to_skip()
        if self.paused and isinstance(command, Declare):
            return [refusal("play.resume-first")]
        before = self.turn.moves
        outcome = super().handle(command)
        self.note_progress()
        if self.turn.moves != before:
            self.contest.save()
        return outcome

    def actions(self) -> dict[Action, Callable[[], Outcome]]:
        def no_hints() -> Outcome:
            return [refusal("match.no-hints")]

        return super().actions() | {Action.HINT: no_hints, Action.SOLUTION: no_hints}

    def save(self) -> bool:
        self.note_progress()
        return super().save()

    def note_progress(self) -> None:
        self.turn.moves = self.round.progress().moves

    def last_step(self) -> Event:
        made = self.round.history[-1]
        return Stepped(self.round.entry(made), self.round.tile(made.into))
