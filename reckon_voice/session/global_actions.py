"""The actions that belong to no one screen."""

from collections.abc import Callable
from functools import partial

from reckon_voice.game.round import Round
from reckon_voice.message import Message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.effects import CloseMicrophone, Quit
from reckon_voice.protocol.events import Detail, refusal
from reckon_voice.protocol.views import View
from reckon_voice.session.context import Context
from reckon_voice.session.help import help_page, what_works_here
from reckon_voice.session.menus.overlays import MoreMenu
from reckon_voice.session.navigator import Navigator
from reckon_voice.session.play.coach import CoachScreen
from reckon_voice.session.play.play_screen import Hold, PlayScreen, start_puzzle
from reckon_voice.session.play.review import review_page
from reckon_voice.session.play.tutorial import TutorialScreen
from reckon_voice.session.records_page import records_page
from reckon_voice.session.screen import Announce, GiveUp, Outcome, Pop, Push, Replace
from reckon_voice.session.settings.lessons import TeachMenu
from reckon_voice.session.settings.settings_screen import change_rate, open_settings
from reckon_voice.session.share import share_round
from reckon_voice.session.start import StartScreen
from reckon_voice.store.export import export_history

# Enter on the picked tile puts it down, any key stops speech, and Microphone stands for two.
_NOT_UNDER_MORE = {Action.CANCEL, Action.MORE, Action.OOPS, Action.STOP, Action.WAKE}
_NOT_UNDER_MORE |= {Action.RESUME, Action.MUTE, Action.UNMUTE}


class GlobalActions:
    def __init__(self, context: Context, navigator: Navigator) -> None:
        self._context = context
        self._navigator = navigator
        self.asleep = False

    def run(self, action: Action, view: View) -> Outcome | None:
        context = self._context
        table: dict[Action, Callable[[], Outcome]] = {
            Action.BOARD: lambda: [Announce(Detail.ALL)],
            Action.CANCEL: lambda: [Pop()],
            Action.NEXT: lambda: start_puzzle(context, context.rounds.deal),
            Action.LEVEL: self._change_level,
            Action.SKIP: self._change_level,
            Action.TUTORIAL: lambda: [Replace(TutorialScreen(context))],
            Action.MORE: lambda: [Push(MoreMenu(context, view, self._useful(view)))],
            Action.REVIEW: lambda: self._look_back(self._review),
            Action.SHARE: lambda: self._look_back(partial(share_round, context)),
            Action.RECORDS: lambda: [Push(records_page(context))],
            Action.EXPORT: lambda: [
                export_history(context.records, context.host.data, context.today())
            ],
            Action.COACH: lambda: [Push(CoachScreen(context))],
            Action.SETTINGS: lambda: open_settings(context),
            Action.FASTER: lambda: change_rate(context, 1),
            Action.SLOWER: lambda: change_rate(context, -1),
            Action.HELP: lambda: [Push(help_page(context, view))],
            Action.COMMANDS: lambda: [what_works_here(view, context.preferences.manner)],
            Action.MICROPHONE: lambda: self._listen(not context.preferences.settings.listen),
            Action.MUTE: lambda: self._listen(False),
            Action.UNMUTE: lambda: self._listen(True),
            Action.TEACH: lambda: [Push(TeachMenu(context))],
            Action.SLEEP: self._sleep,
            Action.WAKE: self._wake,
            Action.QUIT: lambda: [Quit()],
        }
        return table[action]() if action in table and view.accepts(action) else None

    def notice_resumed(self) -> None:
        """Resuming by hand ends sleep too."""
        if (play := self._play) and not play.paused:
            self.asleep = False

    @property
    def _play(self) -> PlayScreen | None:
        base = self._navigator.screens[0]
        return base if isinstance(base, PlayScreen) else None

    def _useful(self, view: View) -> list[Action]:
        preferences = self._context.preferences
        idle = {*_NOT_UNDER_MORE, *view.idle}
        idle |= set() if self._finished() else {Action.REVIEW, Action.SHARE}
        idle |= set() if preferences.settings.listen else {Action.SLEEP, Action.TEACH}
        idle |= set() if preferences.speech == "builtin" else {Action.FASTER, Action.SLOWER}
        return [action for action in Action if action in view.actions - idle]

    def _change_level(self) -> Outcome:
        def leave() -> Outcome:
            self._context.rounds.end()
            return [Replace(StartScreen(self._context))]

        return [GiveUp(leave)] if self._context.rounds.current else leave()

    def _finished(self) -> Round | None:
        last, current = self._context.rounds.previous, self._context.rounds.current
        # Looking back on a puzzle that is being replayed would give away its face-down tiles.
        return None if last and current and current.puzzle.tiles == last.puzzle.tiles else last

    def _look_back(self, show: Callable[[Round], Outcome]) -> Outcome:
        last = self._finished()
        return show(last) if last else [refusal("session.finish-first")]

    def _review(self, round_: Round) -> Outcome:
        self._context.rounds.note_review()
        return [Push(review_page(self._context, round_))]

    def _listen(self, is_on: bool) -> Outcome:
        self._context.preferences.set_for_now(listen=is_on)
        self.asleep = False
        if is_on:
            return [Message("session.microphone-on")]
        return [Message("session.microphone-off"), CloseMicrophone()]

    def _sleep(self) -> Outcome:
        if not self._context.preferences.settings.listen:
            return [refusal("session.off-already")]
        self.asleep = True
        if play := self._play:
            play.holds.add(Hold.SLEEP)
        return [Message("session.asleep")]

    def _wake(self) -> Outcome:
        self.asleep = False
        if play := self._play:
            play.holds.discard(Hold.SLEEP)
        return [Message("session.awake"), Announce(Detail.AGAIN)]
