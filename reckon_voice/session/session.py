"""Routes each command to the screen that takes it, and keeps hidden what has turned."""

from collections.abc import Callable

from reckon_voice.game.puzzle import Puzzle
from reckon_voice.language.catalogue import text
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Do, LookUp, Move
from reckon_voice.protocol.events import Event, Notice, Request, Turned, concealed, refusal
from reckon_voice.protocol.views import ClockReading, View
from reckon_voice.session.asking import ask_first
from reckon_voice.session.coach import look_up
from reckon_voice.session.global_actions import CommonActions
from reckon_voice.session.overlays import Asking, MoreMenu, Offer, Page
from reckon_voice.session.play import PlayScreen, resume_puzzle, start_puzzle
from reckon_voice.session.screen import Context
from reckon_voice.session.start import FirstRunScreen, StartScreen

_MOST_REPEATED = 4


class Session:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.common = CommonActions(context)
        self._last: list[Event] = []

    def start(self, puzzle: Puzzle | None = None, resume: bool = False) -> list[Event]:
        context = self.context

        def first_screen() -> list[Event]:
            if puzzle:
                return start_puzzle(context, puzzle)
            if resume:
                return resume_puzzle(context) or [
                    Notice("No puzzle is saved."),
                    *context.show(StartScreen(context)),
                ]
            # A saved puzzle is offered even to a player who has never been asked the question.
            is_new = context.preferences.is_first_run and not context.rounds.suspended()
            return context.show(FirstRunScreen(context) if is_new else StartScreen(context))

        return self._act(first_screen)

    def view(self) -> View:
        return self.context.screens[-1].view()

    def handle(
        self, command: Command, *, in_doubt: bool = False, sight: frozenset[int] = frozenset()
    ) -> list[Event]:
        """Carry out a command.

        `in_doubt`: it was spoken, or is a key easily hit by mistake, so it may need confirming.
        `sight`: what `face_up()` gave when the player began it.
        """
        if command == Do(Action.STOP):
            return [Notice("Stopped.", spoken=False)]
        if command == Do(Action.REPEAT):
            if isinstance(self.context.screens[-1], MoreMenu):
                self.context.screens.pop()
                self._freeze_if_covered()
            return self.conceal(self._last)
        if play := self._play:
            play.picker.sight = sight | self.face_up()
        last = self._last
        events = self._act(
            lambda: ask_first(self.context, command, in_doubt) or self._route(command)
        )
        if command == Do(Action.MORE):
            self._last = last  # so that Repeat can be reached through More
        if self.running:
            self.common.asleep = False  # play was resumed by hand
        # Saved before anything is announced. Quitting is not a move.
        self.context.rounds.save(moved=Request.QUIT not in events)
        return events + self._troubles()

    def close(self) -> bool:
        """Save what is unsaved, and say whether a puzzle is left to resume."""
        return self.context.rounds.suspend()

    # What is face up, and for how long

    def face_up(self) -> frozenset[int]:
        """The ids of the tiles that are showing now but due to turn."""
        tiles = self._play.round.board().tiles if self._play else ()
        return frozenset(tile.id for tile in tiles if tile.fleeting)

    def conceal(self, events: list[Event]) -> list[Event]:
        face_up = self.face_up() if self.running else frozenset()  # a pause covers everything
        return [concealed(event, face_up) for event in events]

    def speech_ended(self) -> None:
        """Values start their time face up once they have been said, or cut off."""
        factor = self.context.preferences.time_factor
        if self._play and factor:
            self._play.round.exposures.start_countdowns(factor)

    def seconds_to_turn(self) -> float | None:
        return self._play.round.exposures.seconds_to_next() if self._play else None

    def tick(self) -> list[Event]:
        """Turn the tiles whose time has run out."""
        play = self._play
        if play is None or not (due := play.round.exposures.due()):
            return []
        before = self.face_up()
        play.round.turn(due)
        self.context.rounds.save(moved=False)
        turned = self._turned_since(before)
        follow_up = play.tiles_turned() if turned else []
        self._last = follow_up or self._last
        return turned + follow_up

    def clock(self) -> ClockReading | None:
        round_ = self._play.round if self._play else None
        return ClockReading(round_.seconds, not round_.watch.frozen) if round_ else None

    # What the app brings about

    def remark(self, text: str) -> list[Event]:
        """Add to the last reply, so that Repeat gives this too."""
        self._last = [*self._last[-_MOST_REPEATED:], Notice(text)]
        return self._last[-1:]

    @property
    def running(self) -> bool:
        return self._play is not None and not self._play.paused

    def interrupt(self, reason: str) -> list[Event]:
        """Pause for something that the player did not ask for."""
        if self._play:
            self._play.paused = True
        return self._act(
            lambda: [Notice(f"{reason} The game is paused." if self._play else reason)]
        )

    def carry_on(self, reason: str) -> list[Event]:
        """End a pause that `interrupt` began."""
        if self._play:
            self._play.paused = False
        return self._act(lambda: [Notice(reason), *self.context.screens[-1].announce(again=True)])

    def offer(self, question: str, detail: str, on_yes: Request) -> list[Event]:
        context = self.context

        def accept() -> list[Event]:
            return [on_yes, *context.screens[-1].announce(again=True)]

        return self._act(lambda: context.open(Offer(context, question, detail, accept)))

    @property
    def awaits_confirmation(self) -> bool:
        top = self.context.screens[-1]
        return isinstance(top, Asking) and top.lapses

    def lapse(self) -> list[Event]:
        """Silence never confirms."""
        top = self.context.screens[-1]
        if isinstance(top, Asking) and top.lapses:
            return self._act(lambda: top.dismiss("No answer, so nothing was done."))
        return []

    # Routing

    @property
    def _play(self) -> PlayScreen | None:
        screens = self.context.screens
        return screens[0] if screens and isinstance(screens[0], PlayScreen) else None

    def _act(self, act: Callable[[], list[Event]]) -> list[Event]:
        play, before = self._play, self.face_up()
        events = act()
        self._last = [event for event in events if not isinstance(event, Request)]
        self._freeze_if_covered()
        turned = self._turned_since(before) if self._play is play else []
        return turned + events + self._troubles()

    def _freeze_if_covered(self) -> None:
        if play := self._play:
            # In the line view a page is only more lines, and covers nothing.
            is_open = self.context.preferences.line_view
            covers = [s for s in self.context.screens[1:] if not (is_open and isinstance(s, Page))]
            play.round.watch.freeze(play.paused or bool(covers))

    def _turned_since(self, before: frozenset[int]) -> list[Event]:
        tiles = self._play.round.board().tiles if self._play else ()
        turned = tuple(tile for tile in tiles if tile.id in before and tile.value is None)
        return [Turned(turned)] if turned else []

    def _troubles(self) -> list[Event]:
        return [Notice(text(fault)) for fault in self.context.troubles.take()]

    def _route(self, command: Command) -> list[Event]:
        screens = self.context.screens
        outcome = screens[-1].handle(command)
        if isinstance(outcome, list):
            return outcome
        if outcome is not None:
            screens.pop()
            return self._route(outcome)
        if isinstance(command, LookUp):
            return [look_up(command.digits)]
        if isinstance(command, Do) and (events := self.common.run(command.action)):
            return events
        return [self._not_here(command)]

    def _not_here(self, command: Command) -> Notice:
        if command in (Do(Action.YES), Do(Action.NO)):
            return Notice("There is no question to answer.")
        name = text(command.action.label) if isinstance(command, Do) else "That"
        if len(self.context.screens) > 1:
            return refusal(f"{name} does not work here. Go back first.", "Not here. Go back first.")
        if self._play is None and isinstance(command, Move):
            return refusal("Start a puzzle first.")
        return refusal(f"{name} does not work here. Try help.", "Not here. Try help.")
