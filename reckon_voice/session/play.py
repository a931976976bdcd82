"""The screen on which a puzzle is played."""

from collections.abc import Callable

from reckon_voice.game import advice
from reckon_voice.game.position import IllegalMoveError, Position, SlotMove
from reckon_voice.game.puzzle import Puzzle
from reckon_voice.game.round import Round
from reckon_voice.language import reports
from reckon_voice.language.en.vocabulary import OP_NAMES
from reckon_voice.language.phrases import count, duration, sentence, tile_name
from reckon_voice.protocol.actions import EVERYWHERE, IN_PLAY, MICROPHONE_ACTIONS, Action
from reckon_voice.protocol.commands import Command, Do, Move
from reckon_voice.protocol.events import (
    BoardRead,
    Dealt,
    Event,
    Notice,
    Peeked,
    Picked,
    Solved,
    Stepped,
    Undone,
    refusal,
)
from reckon_voice.protocol.views import Item, Kind, View
from reckon_voice.session.picking import Picker
from reckon_voice.session.result import ResultScreen
from reckon_voice.session.screen import Context, Outcome, Screen

_WHEN_PAUSED = (Action.RESUME, Action.NEXT, Action.LEVEL, Action.SETTINGS, Action.HELP, Action.QUIT)
# In self-paced timing, anything else counts as the player's next action.
_TURN_NOTHING = tuple(map(Do, (Action.MORE, *MICROPHONE_ACTIONS)))


def start_puzzle(context: Context, puzzle: Puzzle) -> list[Event]:
    return context.show(PlayScreen(context, context.rounds.begin(puzzle)))


def resume_puzzle(context: Context) -> list[Event] | None:
    saved = context.rounds.suspended()
    return saved and context.show(PlayScreen(context, context.rounds.resume(saved), resumed=True))


class PlayScreen(Screen):
    def __init__(self, context: Context, round_: Round, resumed: bool = False) -> None:
        super().__init__(context)
        self.round = round_
        self.picker = Picker(round_)
        self.paused = False
        self._greeting: Event | None = Dealt(round_.board(), resumed)
        self._told: tuple[Position | None, int] = (None, 0)  # the last solution step given

    def view(self) -> View:
        if self.paused:
            items = tuple(map(Item.of, _WHEN_PAUSED))
            return View(Kind.MENU, "Paused", (), items, EVERYWHERE | {Action.RESUME, Action.TIME})
        board = self.round.board()
        shown = [Action.READY] if board.previewing else [Action.UNDO]
        shown += [Action.PEEK] if board.level.peeks else []
        shown += [Action.HINT, Action.NEXT, Action.LEVEL, Action.MORE]
        items = tuple(map(Item.of, shown))
        return View(
            Kind.PLAY, board.level.title, (), items, IN_PLAY, board=board, hand=self.picker.hand()
        )

    def announce(self, again: bool = False) -> list[Event]:
        if self.paused:
            return super().announce(again)
        greeting, self._greeting = self._greeting, None
        held = self._still_picked()
        return [*([Notice(held)] if held else []), greeting or BoardRead(self.round.board())]

    def risk(self, command: Command) -> str | None:
        board = self.round.board()
        match command:
            case Do(Action.PEEK) if board.peeks_left and any(
                t.lasting().value is None for t in board.tiles
            ):
                return "Use a peek?"
            case Do(Action.HINT):
                return "Take a hint?"
            case Do(Action.SOLUTION) if not self.round.solution_shown:
                return "Show the solution?"
            case Do(Action.RESTART) if board.log:
                return "Undo every step?"
            case Do(Action.NEXT | Action.LEVEL):
                return "Give up this puzzle?"
        return None

    def handle(self, command: Command) -> Outcome:
        if self.paused:
            return self._while_paused(command)
        was_previewing = self.round.board().previewing
        # Nothing is face down during the preview, so a peek must not end it and be spent.
        is_idle = command in _TURN_NOTHING or (was_previewing and command == Do(Action.PEEK))
        if self.context.preferences.time_factor is None and not is_idle:
            self.round.turn(self.round.exposures.all())
        try:
            if command == Do(Action.READY):
                return self._ready(was_previewing)
            if isinstance(command, Move):
                return self._move(command)
            if isinstance(command, Do) and (act := self._actions().get(command.action)):
                return act()
        except IllegalMoveError as error:
            held = self._still_picked() if isinstance(command, Move) else ""
            return [refusal(f"{error} {held}".strip(), str(error))]
        return None

    def tiles_turned(self) -> list[Event]:
        """What to add when a timer has turned tiles."""
        return []

    def _actions(self) -> dict[Action, Callable[[], list[Event]]]:
        round_ = self.round
        return {
            Action.UNDO: self._undo,
            Action.OOPS: lambda: self._undo() if self.picker.slot is None else self._put_down(),
            Action.REDO: lambda: self._step(round_.move_to_redo()),
            Action.RESTART: self._restart,
            Action.PEEK: lambda: [Peeked(round_.peek(), round_.board().peeks_left)],
            Action.HINT: self._hint,
            Action.SOLUTION: self._solution,
            Action.TARGET: lambda: [Notice(f"Target {round_.puzzle.target}.")],
            Action.LOG: lambda: [reports.log(round_.board())],
            Action.WORKING: lambda: [reports.working(round_.board())],
            Action.TIME: self._time,
            Action.PAUSE: self.pause,
            Action.RESUME: lambda: [Notice("The game is not paused.")],
            Action.CANCEL: self._put_down,
        }

    def _still_picked(self) -> str:
        slot, op = self.picker.slot, self.picker.op
        if slot is None:
            return ""
        name = tile_name(self.round.tile(slot).lasting())
        return f"Still picked: {name}, {OP_NAMES[op]}." if op else f"Still picked: {name}."

    def _move(self, move: Move) -> list[Event]:
        step = self.picker.add(move)
        self.round.end_preview()
        if step is None:
            assert self.picker.slot is not None
            return [Picked(self.round.tile(self.picker.slot), self.picker.op)]
        # Checking a stated result against a hidden tile would be a free guess at it.
        is_open = self.picker.could_see(step.first) and self.picker.could_see(step.second)
        if is_open and move.stated not in (None, self.round.position.step(step).result):
            raise IllegalMoveError("That is not the result. No step made.")
        return self._step(step)

    def _step(self, move: SlotMove) -> list[Event]:
        round_ = self.round
        result = round_.play(move)
        self.picker.put_down()
        entry = round_.entry(round_.history[-1])
        if not round_.solved:
            return [Stepped(entry, result)]
        round_.watch.freeze(True)
        solved = Solved(entry, round_.puzzle.target, len(round_.history), round_.seconds)
        return [solved, *self._finish()]

    def _finish(self) -> list[Event]:
        is_best = self.context.rounds.end()
        return self.context.show(ResultScreen(self.context, self.round, is_best))

    def _undo(self) -> list[Event]:
        tiles = self.round.undo()
        self.picker.put_down()
        return [Undone(tiles)]

    def _restart(self) -> list[Event]:
        self.round.restart()
        self.picker.put_down()
        return [Notice("Restarted."), BoardRead(self.round.board())]

    def _put_down(self) -> list[Event]:
        if self.picker.slot is None:
            return [Notice("Nothing is picked.")]
        self.picker.put_down()
        return [Notice("Put down.")]

    def _ready(self, was_previewing: bool) -> list[Event]:
        if not was_previewing:
            return [Notice("The clock is already running.")]
        self.round.end_preview()
        return [Notice(f"Go. Make {self.round.puzzle.target}.")]

    def _hint(self) -> list[Event]:
        self.round.hinted = True
        found = advice.hint(self.round)
        if isinstance(found, advice.DeadEnd):
            return [reports.dead_end(found.undos)]
        return [reports.hint(*found)]

    def _solution(self) -> list[Event]:
        self.round.solution_shown = True
        from_deal, entries = advice.walkthrough(self.round)
        position, index = self._told
        index = (index + 1) % len(entries) if position == self.round.position else 0
        self._told = (self.round.position, index)
        return [reports.solution_step(entries, index, from_deal)]

    def _time(self) -> list[Event]:
        board = self.round.board()
        parts = [duration(self.round.seconds), count(len(board.log), "step") + " made"]
        parts += [count(board.peeks_left, "peek") + " left"] if board.level.peeks else []
        return [Notice(" ".join(map(sentence, parts)))]

    def pause(self) -> list[Event]:
        self.paused = True
        return self.announce()

    def unpause(self) -> list[Event]:
        self.paused = False
        return [Notice("Resumed."), *self.announce()]

    def _while_paused(self, command: Command) -> Outcome:
        if command in (Do(Action.RESUME), Do(Action.CANCEL)):
            return self.unpause()
        if command == Do(Action.TIME):
            return self._time()
        if isinstance(command, Move) or (
            isinstance(command, Do) and command.action in IN_PLAY - EVERYWHERE
        ):
            return [refusal("Paused. Resume first.")]
        return None
