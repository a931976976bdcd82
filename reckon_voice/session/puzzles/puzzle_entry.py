"""Entering a puzzle by hand, to play along with the television."""

from collections.abc import Sequence

from reckon_voice.game.levels import COUNTDOWN, LARGE_CARDS, find_level
from reckon_voice.game.match import Deal, Terms
from reckon_voice.game.puzzle import (
    TARGETS,
    TILE_VALUES,
    PuzzleError,
    UnreachableError,
    check_numbers,
    puzzle_by_hand,
)
from reckon_voice.game.solver import MOST_TILES
from reckon_voice.message import Message, message
from reckon_voice.protocol.commands import Command, Numbers
from reckon_voice.protocol.events import Cued, refusal
from reckon_voice.protocol.sounds import Sound
from reckon_voice.session.context import Context
from reckon_voice.session.menus.collector import Collector, Keypad
from reckon_voice.session.menus.menu import Option, Options, number_options
from reckon_voice.session.play.play_screen import start_puzzle
from reckon_voice.session.screen import Outcome, Pop, Push
from reckon_voice.session.television.setup import MatchChoices


class PuzzleEntryScreen(Collector[int]):
    id = "entry"
    title = Message("entry.title")
    numbers = TILE_VALUES
    lines = (Message("entry.advice"),)
    takes_list = takes_oops = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._match = MatchChoices(self, Terms(0, clock=None))

    def keys(self) -> Options:
        return [
            *number_options((*range(1, 11), *LARGE_CARDS), lambda card: self._enter([card])),
            Option(Message("entry.another"), self._open_keypad),
            Option(Message("menu.done"), self._ask_target),
            self._match.clock(),
            self._match.opponent(),
        ]

    def report(self) -> Message:
        tiles = self.pieces
        self.lines = (message("entry.tiles", tiles=tiles) if tiles else Message("entry.no-tiles"),)
        return self.lines[0]

    def handle(self, command: Command) -> Outcome | None:
        if isinstance(command, Numbers):
            return self._enter(command.values, command.ends_with_target)
        return super().handle(command)

    def _enter(self, numbers: Sequence[int], ends_with_target: bool = False) -> Outcome:
        # A seventh number on the same line is the target.
        room = min(MOST_TILES - len(self.pieces), len(numbers) - ends_with_target)
        tiles, rest = numbers[:room], numbers[room:]
        if len(rest) > 1:
            return [refusal("entry.too-many")]
        if not all(tile in TILE_VALUES for tile in tiles):
            return [refusal("refused.tile-values")]
        told = self.add(*tiles)
        is_full = len(self.pieces) == MOST_TILES
        # The next tile may be on its way, so only the new ones are said.
        if not is_full and 0 < len(tiles) < len(self.pieces):
            told = [Cued(message("entry.added", tiles=tuple(tiles)), Sound.PICK)]
        if rest:
            outcome = self._play(str(rest[0]))
            is_refused = isinstance(outcome[0], Cued) and len(self.pieces) > 1
            return outcome + self._ask_target() if is_refused else outcome
        return told + self._ask_target() if is_full else told

    def _open_keypad(self) -> Outcome:
        def add(digits: str) -> Outcome:
            return [Pop(quiet=True), *self._enter([int(digits)])]

        return [Push(Keypad(self.context, Message("entry.tile"), TILE_VALUES, add))]

    def _ask_target(self) -> Outcome:
        try:
            check_numbers(self.pieces)
        except PuzzleError as error:
            return [refusal(error.message)]
        return [Push(Keypad(self.context, Message("entry.target"), TARGETS, self._play))]

    def _play(self, target: str) -> Outcome:
        """With a clock, a rival or no exact answer, it is a television round."""
        match, deal = self._match, Deal(self.pieces, int(target))
        try:
            puzzle = puzzle_by_hand(find_level(COUNTDOWN), self.pieces, int(target))
        except UnreachableError:
            return [message("match.no-exact", target=deal.target), *match.start(by_hand=deal)]
        except PuzzleError as error:
            return [refusal(error.message)]
        if match.terms.clock or match.terms.computer or match.guest:
            return match.start(by_hand=deal)
        return start_puzzle(self.context, puzzle)
