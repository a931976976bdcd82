"""The tutorial: a real round, with an instruction chosen from how it stands."""

from collections.abc import Sequence

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.levels import RECKON, Level
from reckon_voice.game.puzzle import puzzle_by_hand
from reckon_voice.game.round import Round
from reckon_voice.language import lessons
from reckon_voice.language.en.vocabulary import SLOT_NAMES
from reckon_voice.language.lessons import Lesson
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Do
from reckon_voice.protocol.events import Event, Peeked, Undone
from reckon_voice.protocol.views import Item, View
from reckon_voice.session.menu import Menu, Option
from reckon_voice.session.play import PlayScreen
from reckon_voice.session.screen import Context, Outcome

_LEVEL = Level(RECKON, "tutorial", 2, range(0), len(lessons.TILES), result_seconds=3, peeks=9)
_ACTIONS = (Action.UNDO, Action.PEEK, Action.SKIP, Action.MORE)


class TutorialScreen(PlayScreen):
    """It is neither saved nor recorded, so a suspended puzzle outlives it."""

    def __init__(self, context: Context) -> None:
        puzzle = puzzle_by_hand(_LEVEL, lessons.TILES, lessons.TARGET)
        super().__init__(context, Round(puzzle, context.clock))
        self._has_peeked = self._has_undone = False
        self._welcome: list[Event] = [lessons.welcome(context.preferences.manner)]

    def view(self) -> View:
        view = super().view()
        items = view.items if self.paused else tuple(map(Item.of, _ACTIONS))
        return view._replace(items=items, actions=view.actions | {Action.SKIP})

    def announce(self, again: bool = False) -> list[Event]:
        welcome, self._welcome = self._welcome, []
        return [*welcome, *super().announce(again), *([] if self.paused else self._instruction())]

    def risk(self, command: Command) -> str | None:
        return super().risk(command) if command == Do(Action.PEEK) else None

    def handle(self, command: Command) -> Outcome:
        was_paused = self.paused
        outcome = super().handle(command)
        if not isinstance(outcome, list) or was_paused or self.paused or self.round.solved:
            return outcome
        self._has_peeked |= any(isinstance(event, Peeked) for event in outcome)
        self._has_undone |= self._has_peeked and any(isinstance(e, Undone) for e in outcome)
        return outcome + self._instruction()

    def tiles_turned(self) -> list[Event]:
        return self._instruction() if self._lesson() is Lesson.PEEK else []

    def _instruction(self) -> list[Event]:
        slot = SLOT_NAMES[self.round.history[-1].into if self.round.history else 0]
        return [lessons.instruction(self._lesson(), self.context.preferences.manner, slot)]

    def _lesson(self) -> Lesson:
        history = self.round.history
        if not history:
            picked = (self.picker.slot, self.picker.op)
            if picked == (0, Op.TIMES):
                return Lesson.COMBINE
            if self.picker.slot == 0:
                return Lesson.OPERATOR
            return Lesson.AGAIN if self._has_undone or self.picker.slot else Lesson.PICK
        first, op, second = history[0].move
        if len(history) > 1 or op is not Op.TIMES or {first, second} != {0, 1}:
            return Lesson.STRAY
        if self._has_peeked:
            return Lesson.FINISH if self._has_undone else Lesson.UNDO
        is_timed = self.context.preferences.time_factor is not None
        return Lesson.REMEMBER if is_timed and self.round.tile(first).fleeting else Lesson.PEEK

    def _finish(self) -> list[Event]:
        return self.context.show(_Finished(self.context))


class _Finished(Menu):
    title = "Tutorial complete"
    lines = ("That is the whole game. Help lists the rest, such as hints and pausing.",)

    def options(self) -> Sequence[Option | Action]:
        return [Action.NEXT, Action.LEVEL, Action.TUTORIAL, Action.QUIT]
