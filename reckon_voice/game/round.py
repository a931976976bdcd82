"""One attempt at one puzzle. This is the only place that decides what is face up."""

from itertools import count
from typing import NamedTuple

from reckon_voice.game.arithmetic import Op, Step
from reckon_voice.game.levels import PEEK_SECONDS
from reckon_voice.game.position import IllegalMoveError, Piece, Position, SlotMove
from reckon_voice.game.puzzle import Puzzle
from reckon_voice.game.timers import Clock, Exposure, Exposures, Stopwatch
from reckon_voice.game.visible_board import SLOTS, Board, Entry, Tile
from reckon_voice.message import Message, message


class Progress(NamedTuple):
    """All that is needed to take a round up again."""

    moves: tuple[SlotMove, ...] = ()
    undone: tuple[SlotMove, ...] = ()  # the last is redone first
    seconds: float = 0.0
    peeks: int = 0
    hinted: bool = False
    solution_shown: bool = False
    preview_left: float | None = None


class MadeStep(NamedTuple):
    """A step that stands."""

    before: Position
    move: SlotMove
    into: int
    after: Position


class Round:
    def __init__(self, puzzle: Puzzle, clock: Clock, progress: Progress | None = None) -> None:
        """Start the puzzle afresh, or go on from `progress` with every result face down."""
        progress = progress or Progress(preview_left=puzzle.level.preview_seconds)
        self.puzzle = puzzle
        self.watch = Stopwatch(clock)
        self.exposures = Exposures(self.watch)
        self.history: list[MadeStep] = []
        self.peeks = progress.peeks
        self.hinted = progress.hinted
        self.solution_shown = progress.solution_shown
        self._dealt = Position.dealt(puzzle.tiles)
        self._ids = count(SLOTS)
        self._spent = progress.seconds  # before this sitting
        self._started: float | None = None
        self._preview: Exposure | None = None
        self._undone: list[SlotMove] = []
        for move in (*progress.moves, *reversed(progress.undone)):
            self.history.append(self.made(self.position, move))
        for _ in progress.undone:
            self.undo()
        if progress.preview_left is not None and not self.history:
            self._preview = self.exposures.show(range(SLOTS), progress.preview_left)

    @classmethod
    def replayed(cls, puzzle: Puzzle, progress: Progress) -> "Round":
        """With no clock. Raises IllegalMoveError unless the moves are legal."""
        return cls(puzzle, lambda: 0.0, progress)

    # The truth

    @property
    def position(self) -> Position:
        return self.history[-1].after if self.history else self._dealt

    @property
    def steps(self) -> list[Step]:
        return [made.before.step(made.move) for made in self.history]

    @property
    def solved(self) -> bool:
        return self.puzzle.target in self.position.values

    @property
    def seconds(self) -> float:
        return self._spent + (0 if self._started is None else self.watch.now() - self._started)

    @property
    def is_timing(self) -> bool:
        return self._started is not None and not self.watch.frozen

    @property
    def previewing(self) -> bool:
        return self._preview is not None

    @property
    def peeks_left(self) -> int:
        return self.puzzle.level.peeks - self.peeks

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def progress(self) -> Progress:
        preview_left = None
        if preview := self._preview:
            left = preview.seconds if preview.ends is None else preview.ends - self.watch.now()
            preview_left = min(preview.seconds, max(0.0, left))
        return Progress(
            tuple(made.move for made in self.history),
            tuple(self._undone),
            self.seconds,
            self.peeks,
            self.hinted,
            self.solution_shown,
            preview_left,
        )

    def made(self, before: Position, move: SlotMove) -> MadeStep:
        """Work a move out without playing it."""
        self.check_operator(move.op)
        # In Reckon the larger tile's slot would tell which hidden value is larger.
        into = before.larger_slot(move) if self.puzzle.level.variant.is_open else move.first
        return MadeStep(before, move, into, before.after(move, into, next(self._ids)))

    def check_operator(self, op: Op) -> None:
        if op not in (operators := self.puzzle.level.variant.operators):
            raise IllegalMoveError(message("practice.only", operators=operators))

    # What the player sees

    def board(self) -> Board:
        puzzle = self.puzzle
        return Board(
            puzzle.level,
            puzzle.target,
            puzzle.fewest,
            tuple(
                piece and self._seen(slot, piece) for slot, piece in enumerate(self.position.slots)
            ),
            tuple(self.entry(made) for made in self.history),
            self.peeks_left,
            self.previewing,
        )

    def tiles(self) -> list[Tile]:
        return [self._seen(slot, piece) for slot, piece in enumerate(self.position.slots) if piece]

    def fleeting_ids(self) -> frozenset[int]:
        return frozenset(tile.id for tile in self.tiles() if tile.fleeting)

    @property
    def is_all_on_show(self) -> bool:
        """No tile on the board is face down, or due to turn."""
        return not any(self.turns(piece) for piece in self.position.slots if piece)

    def tile(self, slot: int) -> Tile:
        return self._seen(slot, self.position.piece(slot))

    def entry(self, made: MadeStep) -> Entry:
        """A step in words that stay true: tiles that turn are given without their values."""
        first, op, second = made.move
        return Entry(
            self._seen(first, made.before.piece(first)).lasting(),
            op,
            self._seen(second, made.before.piece(second)).lasting(),
            self._seen(made.into, made.after.piece(made.into)).lasting(),
        )

    def turns(self, piece: Piece) -> bool:
        level = self.puzzle.level
        return (level.result_seconds if piece.working else level.preview_seconds) is not None

    def _seen(self, slot: int, piece: Piece) -> Tile:
        made = piece.working is not None
        if not self.turns(piece):
            is_open = self.puzzle.level.variant.is_open
            working = piece.working if is_open else None
            return Tile(piece.id, slot, piece.value, False, made, working, is_open)
        showing = piece.id in self.exposures
        return Tile(piece.id, slot, piece.value if showing else None, showing, made)

    # Play

    def play(self, move: SlotMove) -> Tile:
        """Make a step and return its result, or raise IllegalMoveError and change nothing."""
        made = self.made(self.position, move)
        self.end_preview()
        self.start_clock()
        self.history.append(made)
        self._undone = self._undone[:-1] if self._undone[-1:] == [move] else []
        if (seconds := self.puzzle.level.result_seconds) is not None:
            self.exposures.show([made.after.piece(made.into).id], seconds)
        return self.tile(made.into)

    def undo(self) -> tuple[Tile, Tile]:
        """Take the last step back and return the two tiles that it restores."""
        if not self.history:
            raise IllegalMoveError(Message("refused.no-undo"))
        move = self.history.pop().move
        self._undone.append(move)
        return self.tile(move.first), self.tile(move.second)

    def move_to_redo(self) -> SlotMove:
        if not self._undone:
            raise IllegalMoveError(Message("refused.no-redo"))
        return self._undone[-1]

    def restart(self) -> None:
        if not self.history:
            raise IllegalMoveError(Message("refused.no-restart"))
        while self.history:
            self.undo()

    def peek(self) -> tuple[Tile, ...]:
        hidden = [tile for tile in self.tiles() if tile.value is None]
        if not hidden:
            raise IllegalMoveError(Message("refused.nothing-down"))
        if self.peeks >= self.puzzle.level.peeks:
            raise IllegalMoveError(Message("refused.no-peeks"))
        self.peeks += 1
        self.exposures.show([tile.id for tile in hidden], PEEK_SECONDS)
        return tuple(self.tile(tile.slot) for tile in hidden)

    def start_clock(self) -> None:
        """Start it, unless it has started already or a preview is on."""
        if self._started is None and not self._preview:
            self._started = self.watch.now()

    def end_preview(self) -> None:
        if self._preview:
            self.turn([self._preview])

    def turn(self, exposures: list[Exposure]) -> None:
        """End these exposures. The end of the preview starts the clock."""
        for exposure in exposures:
            self.exposures.close(exposure)
            if exposure is self._preview:
                self._preview = None
                self.start_clock()
