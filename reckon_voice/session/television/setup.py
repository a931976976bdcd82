"""Choosing the opponent, the rounds, the clock and the large cards."""

from functools import partial
from typing import Any

from reckon_voice.game.levels import LARGE_COUNTS
from reckon_voice.game.match import CLOCKS, ROUNDS, Match, Terms
from reckon_voice.game.opponents import OPPONENTS
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import EVERYWHERE, Action
from reckon_voice.protocol.commands import Command, Do
from reckon_voice.session.context import Context
from reckon_voice.session.menus.menu import Choice, Menu, NumberChoice, Option, Options
from reckon_voice.session.players.players_screen import new_player_screen
from reckon_voice.session.screen import Outcome, Pop, Push, opens
from reckon_voice.session.television.contestants import clock_label, clock_of, clocks_line
from reckon_voice.session.television.match_start import (
    nothing_to_resume,
    resume_match,
    start_match,
)
from reckon_voice.store.players import Player

_FIRST_TIME = Terms(0, rounds=5, computer=OPPONENTS[0])


class MatchChoices:
    """The options that set a match up, for any menu that leads to one."""

    def __init__(self, menu: Menu, terms: Terms, is_clock_chosen: bool = False) -> None:
        self._menu, self._context = menu, menu.context
        self.terms, self.is_clock_chosen = terms, is_clock_chosen
        self.guest: int | None = None

    def start(self, **changes: Any) -> Outcome:
        terms = self.terms._replace(seed=self._context.rounds.new_seed(), **changes)
        return start_match(self._context, terms, self.guest, self.is_clock_chosen)

    def rival(self) -> Message:
        if self.guest:
            return self._context.players.get(self.guest).label
        return Message(f"match.{self.terms.computer or 'alone'}")

    def opponent(self) -> Option:
        return Option(Message("match.opponent"), self._choose_opponent, self.rival())

    def clock(self) -> Option:
        """Where the players' clocks differ, it gives each."""
        context, match = self._context, self._draft()
        clocks = {clock_of(context, match, seat) for seat in range(len(match.people))}
        detail = clocks_line(context, match) if len(clocks) > 1 else None
        return Option(Message("match.clock"), self._choose_clock, detail or clock_label(*clocks))

    def rounds(self) -> Option:
        label, now = Message("match.rounds"), self.terms.rounds
        menu = opens(NumberChoice, self._context, label, ROUNDS, now, lambda n: self._set(rounds=n))
        return Option(label, menu, str(now))

    def large(self) -> Option:
        now, called = self.terms.large, Message("match.call")
        return Option(
            Message("match.large"), self._choose_large, called if now is None else str(now)
        )

    def _draft(self) -> Match:
        people = (self._context.host.number, *([self.guest] if self.guest else []))
        return Match(self.terms, people, is_clock_chosen=self.is_clock_chosen)

    def _set(self, **changes: Any) -> Outcome:
        self.terms = self.terms._replace(**changes)
        self.is_clock_chosen |= "clock" in changes
        changed = self._menu.view().items[self._menu.focus]
        return [Pop(quiet=True), message("match.chosen", label=changed.label, value=changed.detail)]

    def _choose_clock(self) -> Outcome:
        title, now = Message("match.seconds"), clock_of(self._context, self._draft(), 0)
        off = Option(clock_label(None), partial(self._set, clock=None))
        menu = NumberChoice(
            self._context, title, CLOCKS, now or 0, lambda n: self._set(clock=n), others=[off]
        )
        menu.focus = menu.focus if now else len(CLOCKS)
        return [Push(menu)]

    def _choose_large(self) -> Outcome:
        title, now = Message("match.large"), self.terms.large
        call = Option(Message("match.call"), partial(self._set, large=None))
        menu = NumberChoice(
            self._context, title, LARGE_COUNTS, now or 0, lambda n: self._set(large=n), None, [call]
        )
        menu.focus = len(LARGE_COUNTS) if now is None else now
        return [Push(menu)]

    def _choose_opponent(self) -> Outcome:
        context = self._context
        others = [player for player in context.players.all() if player != context.host]
        add_player = opens(new_player_screen, context, self._against_newcomer)
        options = [
            *(Option(Message(f"match.{c}"), partial(self._against, c)) for c in OPPONENTS),
            Option(Message("match.alone"), self._against),
            *(Option(p.label, partial(self._against, guest=p.number)) for p in others),
            Option(Message("match.new-player"), add_player),
        ]
        focus = next((n for n, each in enumerate(options) if each.label == self.rival()), 0)
        return [Push(Choice(context, Message("match.opponent"), options, focus))]

    def _against(self, computer: str | None = None, guest: int | None = None) -> Outcome:
        self.guest = guest
        return self._set(computer=computer)

    def _against_newcomer(self, player: Player) -> Outcome:
        self.terms, self.guest = self.terms._replace(computer=None), player.number
        return [Push(self._menu)]  # which closes the screens over it


class SetupMenu(Menu):
    """It opens with the choices of the last match, and the cursor on Start."""

    id = "television"
    title = Message("match.television")
    actions = EVERYWHERE | {Action.RESUME}

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._can_resume = context.matches.suspended() is not None
        self._choices = MatchChoices(self, _FIRST_TIME)
        if last := context.matches.usual():
            self._choices = MatchChoices(self, last.terms._replace(calls=()), last.is_clock_chosen)
            if last.people[1:] and not context.matches.has_lost_guest(last):
                self._choices.guest = last.people[1]

    def options(self) -> Options:
        choices = self._choices
        name = "match.summary" if choices.terms.computer or choices.guest else "match.summary-alone"
        summary = message(name, count=choices.terms.rounds, name=choices.rival())
        return [
            *([Action.RESUME] if self._can_resume else []),
            Option(Message("match.start"), choices.start, summary),
            *(choices.opponent(), choices.rounds(), choices.clock(), choices.large()),
            Action.CANCEL,
        ]

    def handle(self, command: Command) -> Outcome | None:
        if command == Do(Action.RESUME):
            none_saved = Message("match.none-saved")
            return resume_match(self.context) or [nothing_to_resume(self.context, none_saved)]
        return super().handle(command)
