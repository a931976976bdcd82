"""The menu that starts Practice, automatic or as the player chooses."""

from collections.abc import Callable
from functools import partial

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.practice import SIZES, STEPS, PracticeLevel, chosen_level
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.events import refusal
from reckon_voice.session.context import Context
from reckon_voice.session.menus.menu import Menu, NumberChoice, Option, Options
from reckon_voice.session.play.play_screen import start_puzzle
from reckon_voice.session.screen import Outcome, Pop, Push
from reckon_voice.session.state.practice_history import last_chosen, next_automatic

_SIZES_LISTED = (5, 10, 20, 50, 100)
OPERATOR_NAMES = {
    Op.PLUS: Message("practice.addition"),
    Op.MINUS: Message("practice.subtraction"),
    Op.TIMES: Message("practice.multiplication"),
    Op.DIVIDE: Message("practice.division"),
}


def start_practice(context: Context, level: PracticeLevel) -> Outcome:
    return start_puzzle(context, partial(context.rounds.deal, level))


class PracticeScreen(Menu):
    id = "practice"
    title = Message("practice.title")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        history = context.rounds.practice_history()
        self._automatic = next_automatic(history)
        self._chosen = last_chosen(history) or chosen_level([Op.PLUS], SIZES[0], STEPS[0])

    def options(self) -> Options:
        chosen, start = self._chosen, partial(start_practice, self.context)
        stage = message("practice.at-stage", stage=self._automatic.stage)
        operators = message("practice.list", operators=chosen.operators)
        size = message("practice.up-to", size=chosen.size)
        return [
            Option(Message("practice.automatic"), partial(start, self._automatic), stage),
            Option(Message("practice.operators"), self._choose_operators, operators),
            Option(Message("practice.size"), self._choose_size, size),
            Option(Message("practice.steps"), self._choose_steps, str(chosen.fewest)),
            Option(Message("practice.start"), partial(start, chosen)),
            Action.CANCEL,
        ]

    def _choose_operators(self) -> Outcome:
        def keep(operators: frozenset[Op]) -> None:
            self._chosen = chosen_level(operators, self._chosen.size, self._chosen.fewest)

        return [Push(_OperatorsScreen(self.context, frozenset(self._chosen.operators), keep))]

    def _choose_size(self) -> Outcome:
        def keep(size: int) -> Outcome:
            self._chosen = chosen_level(self._chosen.operators, size, self._chosen.fewest)
            return [message("practice.size-set", size=size), Pop(quiet=True)]

        title, now = Message("practice.ask-size"), self._chosen.size
        return [Push(NumberChoice(self.context, title, SIZES, _SIZES_LISTED, now, keep))]

    def _choose_steps(self) -> Outcome:
        def keep(steps: int) -> Outcome:
            self._chosen = chosen_level(self._chosen.operators, self._chosen.size, steps)
            return [message("practice.steps-set", steps=steps), Pop(quiet=True)]

        title, now = Message("practice.ask-steps"), self._chosen.fewest
        return [Push(NumberChoice(self.context, title, STEPS, STEPS, now, keep))]


class _OperatorsScreen(Menu):
    id = "practice-operators"
    title = Message("practice.operators")

    def __init__(
        self, context: Context, chosen: frozenset[Op], keep: Callable[[frozenset[Op]], None]
    ) -> None:
        super().__init__(context)
        self._chosen, self._keep = chosen, keep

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
        self._keep(self._chosen)
        return [message("practice.switched", name=OPERATOR_NAMES[op], state=self._state(op))]
