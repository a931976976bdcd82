"""Entering a puzzle by hand, to play along with the television."""

from collections.abc import Sequence

from reckon_voice.game.levels import COUNTDOWN, LARGE_CARDS, find_level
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
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Do, Numbers
from reckon_voice.protocol.events import Cued, refusal
from reckon_voice.protocol.sounds import Sound
from reckon_voice.protocol.views import View
from reckon_voice.session.context import Context
from reckon_voice.session.menus.keypad import Keypad
from reckon_voice.session.menus.menu import Menu, Option, Options, number_options
from reckon_voice.session.play.play_screen import start_puzzle
from reckon_voice.session.screen import Outcome, Pop, Push
from reckon_voice.session.television.match_start import play_unreachable


class EntryScreen(Menu):
    id = "entry"
    title = Message("entry.title")
    numbers = TILE_VALUES

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._tiles: list[int] = []
        self.lines = (Message("entry.advice"),)

    def view(self) -> View:
        return super().view()._replace(takes_list=True)

    def options(self) -> Options:
        return [
            *number_options((*range(1, 11), *LARGE_CARDS), lambda card: self._add([card])),
            Option(Message("entry.another"), self._open_keypad),
            Option(Message("menu.done"), self._ask_target),
            Action.UNDO,
            Action.CANCEL,
        ]

    def handle(self, command: Command) -> Outcome | None:
        if isinstance(command, Numbers):
            return self._add(command.values, command.ends_with_target)
        if command in (Do(Action.UNDO), Do(Action.OOPS)):
            del self._tiles[-1:]
            return self._report()
        return super().handle(command)

    def _add(self, numbers: Sequence[int], ends_with_target: bool = False) -> Outcome:
        # A seventh number on the same line is the target.
        room = min(MOST_TILES - len(self._tiles), len(numbers) - ends_with_target)
        tiles, rest = numbers[:room], numbers[room:]
        if len(rest) > 1:
            return [refusal("entry.too-many")]
        if not all(tile in TILE_VALUES for tile in tiles):
            return [refusal("refused.tile-values")]
        self._tiles += tiles
        is_full = len(self._tiles) == MOST_TILES
        # The next tile may be on its way, so only the new ones are said.
        told = self._report(None if is_full else tiles)
        if rest:
            outcome = self._play(str(rest[0]))
            is_refused = isinstance(outcome[0], Cued) and len(self._tiles) > 1
            return outcome + self._ask_target() if is_refused else outcome
        return told + self._ask_target() if is_full else told

    def _report(self, added: Sequence[int] | None = None) -> Outcome:
        tiles = tuple(self._tiles)
        self.lines = (message("entry.tiles", tiles=tiles) if tiles else Message("entry.no-tiles"),)
        is_brief = added and len(added) < len(tiles)
        told = message("entry.added", tiles=tuple(added or ())) if is_brief else self.lines[0]
        return [Cued(told, Sound.PICK)]

    def _open_keypad(self) -> Outcome:
        def add(digits: str) -> Outcome:
            return [Pop(quiet=True), *self._add([int(digits)])]

        return [Push(Keypad(self.context, Message("entry.tile"), TILE_VALUES, add))]

    def _ask_target(self) -> Outcome:
        try:
            check_numbers(self._tiles)
        except PuzzleError as error:
            return [refusal(error.message)]
        return [Push(Keypad(self.context, Message("entry.target"), TARGETS, self._play))]

    def _play(self, target: str) -> Outcome:
        try:
            puzzle = puzzle_by_hand(find_level(COUNTDOWN), self._tiles, int(target))
        except UnreachableError:
            return play_unreachable(self.context, self._tiles, int(target))
        except PuzzleError as error:
            return [refusal(error.message)]
        return start_puzzle(self.context, puzzle)
