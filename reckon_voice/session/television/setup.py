"""Choosing the opponent, the rounds, the clock and the large cards."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from reckon_voice.game.levels import LARGE_COUNTS
from reckon_voice.game.match import CLOCKS, ROUNDS, Terms
from reckon_voice.game.opponents import OPPONENTS
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import EVERYWHERE, Action
from reckon_voice.protocol.commands import Command, Do
from reckon_voice.session.context import Context
from reckon_voice.session.menus.menu import Choice, Menu, NumberChoice, Option, Options
from reckon_voice.session.players.players_screen import new_player_screen
from reckon_voice.session.screen import Outcome, Pop, Push, opens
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
        return [
            *([Action.RESUME] if self._can_resume else []),
            Option(Message("match.start"), self._start, summary),
            Option(Message("match.opponent"), self._choose_opponent, self._opponent()),
            self._number(Message("match.rounds"), "rounds", ROUNDS),
            Option(Message("match.clock"), self._choose_clock, _clock_label(self._clock())),
            self._number(Message("match.large"), "large", LARGE_COUNTS),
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

    def _number(self, label: Message, field: str, numbers: Sequence[int]) -> Option:
        now = getattr(self._terms, field)
        menu = NumberChoice(self.context, label, numbers, now, lambda n: self._set(**{field: n}))
        return Option(label, lambda: [Push(menu)], str(now))

    def _clock(self) -> int | None:
        is_off = self.context.preferences.scanning and not self._is_clock_chosen
        return None if is_off else self._terms.clock

    def _choose_clock(self) -> Outcome:
        title, now = Message("match.seconds"), self._clock()
        off = Option(_clock_label(None), partial(self._set, clock=None))
        menu = NumberChoice(
            self.context, title, CLOCKS, now or 0, lambda n: self._set(clock=n), others=[off]
        )
        menu.focus = menu.focus if now else len(CLOCKS)
        return [Push(menu)]

    def _opponent(self) -> Message:
        if self._guest:
            return self.context.players.get(self._guest).label
        return Message(f"match.{self._terms.computer or 'alone'}")

    def _choose_opponent(self) -> Outcome:
        context = self.context
        others = [player for player in context.players.all() if player != context.host]
        add_player = opens(new_player_screen, context, self._against_newcomer)
        options = [
            *(Option(Message(f"match.{c}"), partial(self._against, c)) for c in OPPONENTS),
            Option(Message("match.alone"), self._against),
            *(Option(p.label, partial(self._against, guest=p.number)) for p in others),
            Option(Message("match.new-player"), add_player),
        ]
        focus = next((n for n, each in enumerate(options) if each.label == self._opponent()), 0)
        return [Push(Choice(context, Message("match.opponent"), options, focus))]

    def _against(self, computer: str | None = None, guest: int | None = None) -> Outcome:
        self._guest = guest
        return self._set(computer=computer)

    def _against_newcomer(self, player: Player) -> Outcome:
        self._terms, self._guest = self._terms._replace(computer=None), player.number
        return [Push(self)]  # which closes the screens over it


def _clock_label(seconds: int | None) -> Message:
    return message("common.seconds", count=seconds) if seconds else Message("match.no-clock")
