"""The actions that belong to no one screen."""

from collections.abc import Callable

from reckon_voice.game.round import Round
from reckon_voice.language.catalogue import text
from reckon_voice.language.guidance import help_lines, what_works_here
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.events import Event, Notice, Request, refusal
from reckon_voice.session.coach import CoachScreen
from reckon_voice.session.overlays import MoreMenu, Page
from reckon_voice.session.play import PlayScreen, start_puzzle
from reckon_voice.session.progress import records_page
from reckon_voice.session.result import review_page, share_line
from reckon_voice.session.screen import Context
from reckon_voice.session.settings import SettingsScreen
from reckon_voice.session.start import StartScreen
from reckon_voice.session.tutorial import TutorialScreen
from reckon_voice.store.export import export_history


class CommonActions:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.asleep = False
        self.shared = ""  # the last line to share

    def run(self, action: Action) -> list[Event] | None:
        context = self._context
        top, manner = context.screens[-1], context.preferences.manner
        table: dict[Action, Callable[[], list[Event]]] = {
            Action.BOARD: top.announce,
            Action.CANCEL: self._back,
            Action.NEXT: lambda: start_puzzle(context, context.rounds.deal()),
            Action.LEVEL: self._change_level,
            Action.SKIP: self._change_level,
            Action.TUTORIAL: lambda: context.show(TutorialScreen(context)),
            Action.MORE: lambda: context.open(MoreMenu(context)),
            Action.REVIEW: lambda: self._look_back(self._review),
            Action.SHARE: lambda: self._look_back(self._share),
            Action.RECORDS: lambda: context.open(records_page(context)),
            Action.EXPORT: lambda: [
                Notice(text(export_history(context.records, context.folders.data, context.today())))
            ],
            Action.COACH: lambda: context.open(CoachScreen(context)),
            Action.SETTINGS: lambda: context.open(SettingsScreen(context)),
            Action.HELP: lambda: context.open(
                Page(context, "Help", help_lines(top.view(), manner))
            ),
            Action.COMMANDS: lambda: [Notice(what_works_here(top.view(), manner))],
            Action.MICROPHONE: lambda: self._listen(not context.preferences.settings.listen),
            Action.MUTE: lambda: self._listen(False),
            Action.UNMUTE: lambda: self._listen(True),
            Action.SLEEP: self._sleep,
            Action.WAKE: self._wake,
            Action.QUIT: lambda: [Request.QUIT],
        }
        return table[action]() if action in table and top.view().accepts(action) else None

    def _back(self) -> list[Event]:
        screens = self._context.screens
        return self._context.close() if len(screens) > 1 else screens[0].announce(again=True)

    def _change_level(self) -> list[Event]:
        self._context.rounds.end()
        return self._context.show(StartScreen(self._context))

    def _look_back(self, show: Callable[[Round], list[Event]]) -> list[Event]:
        rounds = self._context.rounds
        last = rounds.previous
        # Looking back on a puzzle that is being replayed would give away its face-down tiles.
        if last is None or (rounds.current and rounds.current.puzzle.tiles == last.puzzle.tiles):
            return [refusal("Finish a puzzle first.")]
        return show(last)

    def _review(self, round_: Round) -> list[Event]:
        self._context.rounds.note_review()
        return self._context.open(review_page(self._context, round_))

    def _share(self, round_: Round) -> list[Event]:
        self.shared = share_line(round_)
        lines = [self.shared]
        if not self._context.preferences.line_view:
            lines.append("It is printed again when you quit, ready to copy.")
        return self._context.open(Page(self._context, "Share", lines))

    def _listen(self, is_on: bool) -> list[Event]:
        self._context.preferences.set_for_now(listen=is_on)
        self.asleep = False
        return [Notice(f"Microphone {'on' if is_on else 'off'}.")]

    def _sleep(self) -> list[Event]:
        if not self._context.preferences.settings.listen:
            return [refusal("The microphone is off already.")]
        self.asleep = True
        if isinstance(play := self._context.screens[0], PlayScreen):
            play.pause()
        return [Notice("Asleep. Say wake up to go on.")]

    def _wake(self) -> list[Event]:
        was_asleep, self.asleep = self.asleep, False
        screens = self._context.screens
        if was_asleep and isinstance(screens[0], PlayScreen):
            screens[0].unpause()
        return [Notice("Awake."), *screens[-1].announce(again=True)]
