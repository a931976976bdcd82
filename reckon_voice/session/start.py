"""The start screen, with its menus for choosing a puzzle."""

from collections.abc import Callable
from functools import partial

from reckon_voice.game.levels import DEFAULT_LARGE, LARGE_CARDS, LEVELS, Level, find_level
from reckon_voice.game.puzzle import Puzzle
from reckon_voice.game.variants import VARIANTS
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import EVERYWHERE, Action
from reckon_voice.protocol.commands import Command, Do
from reckon_voice.session.context import Context
from reckon_voice.session.menus.menu import Choice, Menu, NumberChoice, Option, Options
from reckon_voice.session.play.play_screen import resume_puzzle, start_puzzle
from reckon_voice.session.players.first_run import FirstRunScreen
from reckon_voice.session.players.players_screen import PlayersScreen
from reckon_voice.session.puzzles.code_entry import CodeScreen
from reckon_voice.session.puzzles.daily import daily_option, saved_title
from reckon_voice.session.puzzles.practice_screen import practice_option
from reckon_voice.session.puzzles.puzzle_entry import EntryScreen
from reckon_voice.session.screen import Outcome, Push, Replace
from reckon_voice.session.television.match_start import resume_match
from reckon_voice.session.television.setup import television_option


def first_screen(context: Context, puzzle: Puzzle | None, resume: bool) -> Outcome:
    if puzzle:
        return start_puzzle(context, puzzle)
    if resume:
        start = Replace(StartScreen(context))
        return (
            resume_puzzle(context) or resume_match(context) or [Message("start.none-saved"), start]
        )
    # A saved puzzle is offered even to a player who has never been asked the question.
    if context.preferences.is_first_run and not (
        context.rounds.suspended() or context.matches.suspended()
    ):
        asking = FirstRunScreen(
            context, lambda: [Replace(StartScreen(context, is_new_player=True))]
        )
        return [Replace(asking)]
    return [Replace(StartScreen(context))]


class StartScreen(Menu):
    id = "start"
    title = Message("start.title")
    actions = EVERYWHERE | {Action.RESUME, Action.REVIEW, Action.SHARE, Action.TUTORIAL}

    def __init__(self, context: Context, is_new_player: bool = False) -> None:
        super().__init__(context)
        saved, match = context.rounds.suspended(), context.matches.suspended()
        self._can_resume = bool(saved or match)
        self._daily = daily_option(context)
        last = context.rounds.level
        self._usual = [
            last if last in LEVELS and last.game == g else find_level(g) for g in VARIANTS
        ]
        if saved:
            steps = len(saved.progress.moves)
            self.lines = (message("start.saved", level=saved_title(saved), steps=steps),)
        elif match:
            self.lines = (message("match.saved", number=match.number),)
        elif is_new_player:
            self.lines = (Message("start.two-games"),)
        else:
            self.focus = 1 + (self._usual.index(last) if last in self._usual else 0)
        if len(context.players.all()) > 1:
            self.lines = (message("players.playing", who=context.host.label), *self.lines)

    def options(self) -> Options:
        return [
            Action.RESUME if self._can_resume else Action.TUTORIAL,
            *(
                Option(lv.label, partial(self._start, lv), Message(f"start.about-{lv.game}"))
                for lv in self._usual
            ),
            self._daily,
            television_option(self.context),
            Option(Message("start.levels"), self._choose_level),
            Action.SETTINGS,
            Action.MORE,
        ]

    def more(self) -> Options:
        enter = Option(Message("start.enter"), lambda: [Push(EntryScreen(self.context))])
        code = Option(CodeScreen.title, lambda: [Push(CodeScreen(self.context))])
        players = Option(PlayersScreen.title, self._open_players)
        practice = practice_option(self.context)
        return [Action.QUIT, practice, Action.RECORDS, enter, code, players, Action.TEACH]

    def named(self) -> Options:
        return self._levels()

    def handle(self, command: Command) -> Outcome | None:
        if command == Do(Action.RESUME):
            resumed = resume_puzzle(self.context) or resume_match(self.context)
            return resumed or [Message("start.none-saved")]
        return super().handle(command)

    def _open_players(self) -> Outcome:
        return [Push(PlayersScreen(self.context, partial(StartScreen, self.context)))]

    def _levels(self) -> Options:
        custom = Option(Message("start.custom"), self._choose_custom_level)
        return [*_level_options(self._start), custom]

    def _start(self, level: Level, large: int = DEFAULT_LARGE) -> Outcome:
        return start_puzzle(self.context, partial(self.context.rounds.deal, level, large))

    def _choose(self, title: Message, options: Options) -> Outcome:
        last = self.context.rounds.level
        focus = LEVELS.index(last) if last in LEVELS else 0
        return [Push(Choice(self.context, title, options, focus))]

    def _choose_level(self) -> Outcome:
        return self._choose(Message("start.levels"), self._levels())

    def _choose_custom_level(self) -> Outcome:
        options = [
            Option(Message(f"levels.name-{level.name}"), partial(self._choose_large, level))
            for level in LEVELS
            if level.variant.has_large_cards
        ]
        return [Push(Choice(self.context, Message("start.custom-level"), options, focus=1))]

    def _choose_large(self, level: Level) -> Outcome:
        counts, title = range(len(LARGE_CARDS) + 1), Message("start.large-cards")
        start = partial(self._start, level)
        return [Push(NumberChoice(self.context, title, counts, counts, DEFAULT_LARGE, start))]


def _level_options(start: Callable[[Level], Outcome]) -> list[Option]:
    return [Option(level.label, partial(start, level)) for level in LEVELS]
