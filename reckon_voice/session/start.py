"""The first-run question and the start screen, with its menus for choosing a puzzle."""

from collections.abc import Sequence
from functools import partial

from reckon_voice.game.dealer import daily_seed, deal
from reckon_voice.game.levels import COUNTDOWN, DEFAULT_LARGE, LARGE_CARDS, LEVELS, RECKON, Level
from reckon_voice.language.phrases import count
from reckon_voice.language.style import Manner
from reckon_voice.protocol.actions import EVERYWHERE, Action
from reckon_voice.protocol.commands import Command, Do
from reckon_voice.protocol.events import Event, Notice
from reckon_voice.session.entry import EntryScreen
from reckon_voice.session.menu import Choice, Menu, NumberChoice, Option
from reckon_voice.session.play import resume_puzzle, start_puzzle
from reckon_voice.session.screen import Context, Outcome
from reckon_voice.store.settings import Value

GIVE_UP_SAVED = "Give up the saved puzzle?"

# A label, other names for it, and the settings that it stands for.
_WAYS_TO_PLAY: tuple[tuple[str, tuple[str, ...], dict[str, Value]], ...] = (
    ("Keys, with speech", ("keys", "keys with speech"), {"view": "board"}),
    ("Screen reader or braille", ("screen reader", "braille"), {"view": "line"}),
    ("Voice", ("hands free", "by voice"), {"listen": True}),
    ("One switch", ("switch",), {"view": "board", "scanning": True}),
    ("Large digits", ("large",), {"view": "board", "large_digits": True}),
    ("Keys, without speech", ("silent", "keys without speech"), {"view": "board", "speech": "off"}),
)
_FIRST_RUN_ADVICE = {
    Manner.KEYS: (0, "Use the arrows, then Enter."),
    Manner.TYPING: (1, "Type a number, then Enter."),
    Manner.VOICE: (2, "You can change it later in Settings."),
    Manner.SWITCH: (3, "Press your switch at your answer."),
}


class FirstRunScreen(Menu):
    title = "How do you want to play?"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus, advice = _FIRST_RUN_ADVICE[context.preferences.manner]
        self.lines = (advice,)

    def announce(self, again: bool = False) -> list[Event]:
        return [Notice("Welcome to Reckon Voice.", self.title), *super().announce(again)]

    def options(self) -> Sequence[Option | Action]:
        return [
            Option(label, partial(self._choose, ways), also) for label, also, ways in _WAYS_TO_PLAY
        ]

    def _choose(self, settings: dict[str, Value]) -> Outcome:
        self.context.preferences.change(**settings)
        return self.context.show(StartScreen(self.context, is_new_player=True))


class StartScreen(Menu):
    title = "Choose a game"
    actions = EVERYWHERE | {Action.RESUME, Action.REVIEW, Action.SHARE}

    def __init__(self, context: Context, is_new_player: bool = False) -> None:
        super().__init__(context)
        self._saved = context.rounds.suspended()
        self._risk = GIVE_UP_SAVED if self._saved else None
        if self._saved:
            # Resume is number 0, so that the other numbers never change.
            self.first_number = 0
            steps = count(len(self._saved.progress.moves), "step")
            self.lines = (f"You can resume {self._saved.puzzle.level.title}, with {steps} made.",)
        elif is_new_player:
            self.lines = ("New here? The tutorial takes about two minutes.",)
            self.focus = self.options().index(Action.TUTORIAL)
        else:
            self.focus = LEVELS.index(context.rounds.level)

    def options(self) -> Sequence[Option | Action]:
        return [
            *([Action.RESUME] if self._saved else []),
            *(self._level_option(level, partial(self._start, level)) for level in LEVELS),
            Option("Custom", self._choose_custom_level, ("custom countdown",), risk=self._risk),
            Option("Daily puzzle", self._choose_daily, ("daily",)),
            Option("Enter a puzzle", self._enter_puzzle, ("enter",), risk=self._risk),
            Action.TUTORIAL,
            Action.RECORDS,
            Action.SETTINGS,
            Action.MORE,
            Action.QUIT,
        ]

    def handle(self, command: Command) -> Outcome:
        if command == Do(Action.RESUME):
            return resume_puzzle(self.context) or [Notice("No puzzle is saved.")]
        return super().handle(command)

    def _level_option(self, level: Level, run: partial[Outcome]) -> Option:
        short: tuple[str, ...] = (
            (level.name,) if level.game == RECKON or level.name == "tricky" else ()
        )
        short += (level.game,) if level.name == "normal" else ()
        return Option(level.title, run, short, risk=self._risk)

    def _start(self, level: Level, large: int = DEFAULT_LARGE) -> Outcome:
        return start_puzzle(self.context, self.context.rounds.deal(level, large))

    def _choose_daily(self) -> Outcome:
        def start(level: Level) -> Outcome:
            return start_puzzle(self.context, deal(level, daily_seed(self.context.today())))

        options = [self._level_option(level, partial(start, level)) for level in LEVELS]
        focus = LEVELS.index(self.context.rounds.level)
        return self.context.open(Choice(self.context, "Daily puzzle", options, focus))

    def _choose_custom_level(self) -> Outcome:
        levels = [level for level in LEVELS if level.game == COUNTDOWN]
        options = [Option(lv.name.title(), partial(self._choose_large, lv)) for lv in levels]
        return self.context.open(Choice(self.context, "Countdown level", options, focus=1))

    def _choose_large(self, level: Level) -> Outcome:
        counts = range(len(LARGE_CARDS) + 1)
        start = partial(self._start, level)
        return self.context.open(
            NumberChoice(
                self.context, "How many large cards?", counts, counts, DEFAULT_LARGE, start
            )
        )

    def _enter_puzzle(self) -> Outcome:
        return self.context.open(EntryScreen(self.context))
