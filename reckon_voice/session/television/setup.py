"""Choosing the opponent, the rounds, the clock and the large cards."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from reckon_voice.game.levels import LARGE_CARDS
from reckon_voice.game.match import CLOCKS, ROUNDS, Terms
from reckon_voice.game.opponents import OPPONENTS
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import EVERYWHERE, Action
from reckon_voice.protocol.commands import Command, Do
from reckon_voice.protocol.events import refusal
from reckon_voice.session.context import Context
from reckon_voice.session.menus.menu import Choice, Menu, Option, Options
from reckon_voice.session.players.players_screen import add_player
from reckon_voice.session.screen import Outcome, Pop, Push
from reckon_voice.session.television.match_start import resume_match, start_match
from reckon_voice.store.players import Player

_FIRST_TIME = Terms(0, rounds=5, computer=OPPONENTS[0])


class SetupMenu(Menu):
    """It opens with the choices of the last match, and the cursor on Start."""

    id = "television"
    title = Message("match.television")
    actions = EVERYWHERE | {Action.RESUME}

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        last = context.matches.load()
        self._can_resume = last is not None and not last.is_over
        last = None if last and last.terms.by_hand else last
        self._terms = last.terms if last else _FIRST_TIME
        self._guest = last.people[1] if last and last.people[1:] else None
        self._is_clock_chosen = last is not None and last.is_clock_chosen

    def options(self) -> Options:
        terms = self._terms
        name = "match.summary" if terms.computer or self._guest else "match.summary-alone"
        summary = message(name, count=terms.rounds, name=self._opponent())
        large = range(len(LARGE_CARDS) + 1)
        return [
            *([Action.RESUME] if self._can_resume else []),
            Option(Message("match.start"), self._start, summary),
            Option(Message("match.opponent"), self._choose_opponent, self._opponent()),
            self._number(Message("match.rounds"), "rounds", ROUNDS, terms.rounds),
            Option(Message("match.clock"), self._choose_clock, _clock_label(self._clock())),
            self._number(Message("match.large"), "large", large, terms.large),
            Action.CANCEL,
        ]

    def handle(self, command: Command) -> Outcome | None:
        if command == Do(Action.RESUME):
            return resume_match(self.context) or [Message("match.none-saved")]
        return super().handle(command)

    def _start(self) -> Outcome:
        terms = self._terms._replace(seed=self.context.rounds.new_seed())
        return start_match(self.context, terms, self._guest, self._is_clock_chosen)

    def _set(self, **changes: Any) -> Outcome:
        self._terms = self._terms._replace(**changes)
        self._is_clock_chosen |= "clock" in changes
        changed = self.view().items[self.focus]
        return [Pop(quiet=True), message("match.chosen", label=changed.label, value=changed.detail)]

    def _number(self, label: Message, field: str, numbers: Sequence[int], now: int) -> Option:
        def take(number: int | None) -> Outcome:
            return self._set(**{field: number})

        return Option(
            label, lambda: [Push(_Numbers(self.context, label, numbers, now, take))], str(now)
        )

    def _clock(self) -> int | None:
        is_off = self.context.preferences.scanning and not self._is_clock_chosen
        return None if is_off else self._terms.clock

    def _choose_clock(self) -> Outcome:
        def take(seconds: int | None) -> Outcome:
            return self._set(clock=seconds)

        title = Message("match.seconds")
        return [Push(_Numbers(self.context, title, (*CLOCKS, None), self._clock(), take))]

    def _opponent(self) -> Message:
        if self._guest:
            return self.context.players.get(self._guest).label
        return Message(f"match.{self._terms.computer or 'alone'}")

    def _choose_opponent(self) -> Outcome:
        context = self.context
        others = [player for player in context.players.all() if player != context.host]
        options = [
            *(Option(Message(f"match.{c}"), partial(self._against, c)) for c in OPPONENTS),
            Option(Message("match.alone"), self._against),
            *(Option(p.label, partial(self._against, guest=p.number)) for p in others),
            Option(Message("match.new-player"), self._add_player),
        ]
        focus = next((n for n, each in enumerate(options) if each.label == self._opponent()), 0)
        return [Push(Choice(context, Message("match.opponent"), options, focus))]

    def _against(self, computer: str | None = None, guest: int | None = None) -> Outcome:
        self._guest = guest
        return self._set(computer=computer)

    def _add_player(self) -> Outcome:
        def chosen(player: Player) -> Outcome:
            self._terms, self._guest = self._terms._replace(computer=None), player.number
            return [Push(self)]  # which closes the screens over it

        return add_player(self.context, chosen)


class _Numbers(Menu):
    """A few numbers, each chosen by its own value and not by its place. None is for off."""

    def __init__(
        self,
        context: Context,
        title: Message,
        choices: Sequence[int | None],
        now: int | None,
        then: Callable[[int | None], Outcome],
    ) -> None:
        super().__init__(context)
        self.id, self.title, self._choices, self._then = title.id, title, choices, then
        numbers = [choice for choice in choices if choice is not None]
        self.numbers = range(numbers[0], numbers[-1] + 1)
        self.focus = choices.index(now) if now in choices else 0
        self.lines = (message("match.choices", numbers=tuple(map(_label, choices))),)

    def options(self) -> Options:
        return [*(Option(_label(c), partial(self._then, c)) for c in self._choices), Action.CANCEL]

    def take(self, number: int) -> Outcome:
        return self._then(number) if number in self._choices else [refusal(self.lines[0])]


def _label(choice: int | None) -> Message | str:
    return Message("match.no-clock") if choice is None else str(choice)


def _clock_label(seconds: int | None) -> Message:
    return message("common.seconds", count=seconds) if seconds else Message("match.no-clock")
