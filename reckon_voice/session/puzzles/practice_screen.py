"""The menu that starts Practice, automatic or as the player chooses."""

from functools import partial

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.practice import SIZES, STEPS, chosen_level
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.events import refusal
from reckon_voice.session.context import Context
from reckon_voice.session.menus.menu import Menu, NumberChoice, Option, Options
from reckon_voice.session.play.play_screen import start_level
from reckon_voice.session.puzzles.drills_screen import DrillsScreen
from reckon_voice.session.screen import Outcome, Pop, Push, opens
from reckon_voice.session.state.history import last_chosen, next_automatic

_SIZES_LISTED = (5, 10, 20, 50, 100)
OPERATOR_NAMES = {
    Op.PLUS: Message("practice.addition"),
    Op.MINUS: Message("practice.subtraction"),
    Op.TIMES: Message("practice.multiplication"),
    Op.DIVIDE: Message("practice.division"),
}


class PracticeScreen(Menu):
    id = "practice"
    title = Message("practice.title")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        history = context.rounds.practice_history()
        self._automatic = next_automatic(history)
        last = last_chosen(history) or chosen_level([Op.PLUS], SIZES[0], STEPS[0])
        self._operators, self._size, self._steps = set(last.operators), last.size, last.fewest

    def options(self) -> Options:
        context, start = self.context, partial(start_level, self.context)
        chosen = chosen_level(self._operators, self._size, self._steps)
        stage = message("practice.at-stage", stage=self._automatic.stage)
        operators = message("practice.list", operators=chosen.operators)
        choose_operators = opens(_OperatorsScreen, context, self._operators)
        size = message("practice.up-to", size=chosen.size)
        return [
            Option(Message("practice.automatic"), partial(start, self._automatic), stage),
            Option(Message("practice.operators"), choose_operators, operators),
            Option(Message("practice.size"), self._choose_size, size),
            Option(Message("practice.steps"), self._choose_steps, str(chosen.fewest)),
            Option(Message("practice.start"), partial(start, chosen)),
            Option(DrillsScreen.title, opens(DrillsScreen, context)),
            Action.CANCEL,
        ]

    def _choose_size(self) -> Outcome:
        def keep(size: int) -> Outcome:
            self._size = size
            return [message("practice.size-set", size=size), Pop(quiet=True)]

        title = Message("practice.ask-size")
        return [Push(NumberChoice(self.context, title, _SIZES_LISTED, self._size, keep, SIZES))]

    def _choose_steps(self) -> Outcome:
        def keep(steps: int) -> Outcome:
            self._steps = steps
            return [message("practice.steps-set", steps=steps), Pop(quiet=True)]

        title = Message("practice.ask-steps")
        return [Push(NumberChoice(self.context, title, STEPS, self._steps, keep, STEPS))]


class _OperatorsScreen(Menu):
    id = "practice-operators"
    title = Message("practice.operators")

    def __init__(self, context: Context, chosen: set[Op]) -> None:
        """`chosen` is changed in place."""
        super().__init__(context)
        self._chosen = chosen

    def options(self) -> Options:
        switches = (
            Option(name, partial(self._switch, op), self._state(op))
            for op, name in OPERATOR_NAMES.items()
        )
        return [*switches, Action.CANCEL]

    def _state(self, op: Op) -> Message:
        return Message("practice.on" if op in self._chosen else "practice.off")

    def _switch(self, op: Op) -> Outcome:
        if self._chosen == {op}:
            return [refusal("practice.last-operator")]
        self._chosen ^= {op}
        return [message("practice.switched", name=OPERATOR_NAMES[op], state=self._state(op))]
