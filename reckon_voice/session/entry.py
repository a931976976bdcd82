"""Entering a puzzle by hand, to play along with the television."""

from collections.abc import Sequence

from reckon_voice.game.levels import COUNTDOWN, LARGE_CARDS, find_level
from reckon_voice.game.puzzle import TARGETS, TILE_VALUES, check_numbers, puzzle_by_hand
from reckon_voice.game.solver import MOST_TILES
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Do, Numbers
from reckon_voice.protocol.events import Event, Notice, refusal
from reckon_voice.protocol.sounds import Sound
from reckon_voice.protocol.views import View
from reckon_voice.session.keypad import Keypad
from reckon_voice.session.menu import Menu, Option, number_options
from reckon_voice.session.play import start_puzzle
from reckon_voice.session.screen import Context, Outcome


class EntryScreen(Menu):
    title = "Enter the tiles"
    numbers = TILE_VALUES

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._tiles: list[int] = []
        self.lines = ("Give six tiles, or fewer and then Done. The target comes next.",)

    def view(self) -> View:
        return super().view()._replace(takes_list=True)

    def options(self) -> Sequence[Option | Action]:
        return [
            *number_options((*range(1, 11), *LARGE_CARDS), lambda card: self._add([card])),
            Option("Another number", self._open_keypad),
            Option("Done", self._ask_target, ("okay",)),
            Action.UNDO,
            Action.CANCEL,
        ]

    def handle(self, command: Command) -> Outcome:
        if isinstance(command, Numbers):
            return self._add(command.values, command.ends_with_target)
        if command in (Do(Action.UNDO), Do(Action.OOPS)):
            del self._tiles[-1:]
            return self._report()
        return super().handle(command)

    def _add(self, numbers: Sequence[int], ends_with_target: bool = False) -> list[Event]:
        # A seventh number on the same line is the target.
        room = min(MOST_TILES - len(self._tiles), len(numbers) - ends_with_target)
        tiles, rest = numbers[:room], numbers[room:]
        if len(rest) > 1:
            return [refusal("Too many numbers. A puzzle has up to six tiles and a target.")]
        if not all(tile in TILE_VALUES for tile in tiles):
            return [refusal("Tiles go from 1 to 999.")]
        self._tiles += tiles
        events = self._report()
        if rest:
            return self._play(str(rest[0]))
        return events + self._ask_target() if len(self._tiles) == MOST_TILES else events

    def _report(self) -> list[Event]:
        so_far = ", ".join(map(str, self._tiles))
        self.lines = (f"Tiles: {so_far}." if so_far else "No tiles yet.",)
        return [Notice(self.lines[0], cue=Sound.PICK)]

    def _open_keypad(self) -> Outcome:
        def add(digits: str) -> Outcome:
            self.context.close()
            return self._add([int(digits)])

        return self.context.open(Keypad(self.context, "Enter a tile", TILE_VALUES, add))

    def _ask_target(self) -> list[Event]:
        try:
            check_numbers(self._tiles)
        except ValueError as error:
            return [refusal(str(error))]
        return self.context.open(Keypad(self.context, "Enter the target", TARGETS, self._play))

    def _play(self, target: str) -> list[Event]:
        try:
            puzzle = puzzle_by_hand(find_level(COUNTDOWN), self._tiles, int(target))
        except ValueError as error:
            return [refusal(str(error))]
        return start_puzzle(self.context, puzzle)
