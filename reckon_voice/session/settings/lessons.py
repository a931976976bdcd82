"""Teach it my voice: the player says each word three times, in any way that they can."""

from collections.abc import Sequence
from functools import partial

from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import EVERYWHERE, Action
from reckon_voice.protocol.commands import Command, Do, Take
from reckon_voice.protocol.events import Cued, Detail, Event, Opened, refusal
from reckon_voice.protocol.sounds import Sound
from reckon_voice.protocol.takes import TAKES, Frames, Lesson
from reckon_voice.protocol.views import View
from reckon_voice.session.context import Context
from reckon_voice.session.menus.menu import Choice, Menu, Option, Options
from reckon_voice.session.menus.overlays import Question
from reckon_voice.session.screen import Announce, Forward, Outcome, Pop, Push

_OFTEN = 2  # misses of one word
_MOST_RETAKES = 2  # after these a word is kept as it is, so that no one is held up for ever


class TeachMenu(Menu):
    id = "teach"
    title = Action.TEACH.label
    lines = (Message("teach.about"),)

    def options(self) -> Options:
        context = self.context
        taught, every = context.taught.phrases, context.teachable()
        left = [phrase for phrase in every if phrase not in taught] or every
        missed = [phrase for phrase in every if context.missed_phrases[phrase] >= _OFTEN]
        options = [self._lessons("teach.all" if len(left) == len(every) else "teach.rest", left)]
        if missed:
            options.insert(0, self._lessons("teach.missed", missed))
        options.append(
            self._choose("teach.one", [Option(p, partial(self._teach_one, p)) for p in every])
        )
        if taught:
            words = [
                Option(
                    p, partial(self._forget_one, p), risk=message("teach.ask-forget-one", phrase=p)
                )
                for p in taught
            ]
            options.append(self._choose("teach.forget-one", words))
            options.append(Option(Message("teach.forget-all"), self._ask_to_forget))
        return [*options, Action.CANCEL]

    def _lessons(self, name: str, phrases: Sequence[str]) -> Option:
        count = message("teach.words", count=len(phrases))
        return Option(Message(name), partial(self._begin, phrases), count)

    def _begin(self, phrases: Sequence[str]) -> Outcome:
        outcome: Outcome = [Push(LessonScreen(self.context, phrases))]
        is_on = self.context.preferences.settings.listen
        return outcome if is_on else [Forward(Do(Action.UNMUTE)), *outcome]

    def _choose(self, name: str, words: Options) -> Option:
        menu = Choice(self.context, Message(name), words)
        menu.is_numbered = False  # a number is a word here
        return Option(Message(name), lambda: [Push(menu)])

    def _teach_one(self, phrase: str) -> Outcome:
        return [Pop(quiet=True), *self._begin([phrase])]

    def _forget_one(self, phrase: str) -> Outcome:
        is_gone = self.context.taught.forget(phrase)
        return [*[message("teach.forgot", phrase=phrase)] * is_gone, Pop()]

    def _ask_to_forget(self) -> Outcome:
        def forget() -> Outcome:
            is_gone = self.context.taught.forget_all()
            return [*[Message("teach.forgot-all")] * is_gone, Announce(Detail.AGAIN)]

        return [Push(Question(self.context, Message("teach.ask-forget"), forget))]


class LessonScreen(Menu):
    """Any sound is a take, so each of its own commands has two words."""

    id = "lesson"
    actions = EVERYWHERE | {Action.UNDO, Action.OOPS}

    def __init__(self, context: Context, phrases: Sequence[str]) -> None:
        super().__init__(context)
        self._phrases = phrases
        self._learnt: set[str] = set()
        self._is_new = True
        self._at = self._retakes = 0
        self._takes: list[Frames] = []
        self._turn_to(0)

    def options(self) -> Options:
        return [
            Option(Message("teach.skip"), lambda: self._next([])),
            Option(Message("teach.redo"), self._redo),
            Option(Message("teach.stop"), self._finish),
        ]

    def view(self) -> View:
        taken = message(
            "teach.progress",
            place=self._at + 1,
            words=len(self._phrases),
            take=len(self._takes) + 1,
            takes=TAKES,
        )
        lesson = Lesson(self._phrases[self._at], tuple(self._takes))
        return super().view()._replace(lines=(taken,), first_number=None, lesson=lesson)

    def announce(self, view: View, detail: Detail) -> list[Event]:
        if detail is Detail.ALL:
            return super().announce(view, detail)
        how = [Message("teach.how")] * self._is_new
        self._is_new = False
        return [Opened(view, Detail.NONE), *how, message("play.title", title=self.title)]

    def handle(self, command: Command) -> Outcome | None:
        match command:
            case Take():
                return self._add(command)
            case Do(Action.UNDO | Action.OOPS):
                return self._redo()
            case Do(Action.CANCEL):
                return self._finish()
        return super().handle(command)

    def _add(self, take: Take) -> Outcome:
        phrase = self._phrases[self._at]
        self._takes.append(take.frames)
        if len(self._takes) < TAKES:
            is_last = len(self._takes) == TAKES - 1
            return [Cued(Message("teach.last" if is_last else "teach.again"), Sound.PICK)]
        if self._retakes < _MOST_RETAKES and take.odd is not None:
            self._retakes += 1
            del self._takes[take.odd]
            return [refusal("teach.odd", phrase=phrase)]
        if self._retakes < _MOST_RETAKES and take.clash:
            self._retakes, self._takes = _MOST_RETAKES, []
            return [refusal("teach.clash", phrase=phrase, other=take.clash)]
        self.context.taught.add(phrase, self._takes)
        del self.context.missed_phrases[phrase]
        self._learnt.add(phrase)
        return self._next([Cued(None, Sound.PICK)])

    def _next(self, told: Outcome) -> Outcome:
        if self._at + 1 == len(self._phrases):
            return [*told, *self._finish()]
        self._turn_to(self._at + 1)
        return [*told, Announce()]

    def _redo(self) -> Outcome:
        """This word from its first take, or else the one before."""
        self._turn_to(self._at if self._takes else max(self._at - 1, 0))
        return [Announce()]

    def _finish(self) -> Outcome:
        count = len(self._learnt)
        return [message("teach.learnt", count=count) if count else Message("teach.none"), Pop()]

    def _turn_to(self, at: int) -> None:
        self._at, self._retakes = at, 0
        self._takes = []
        self.title = message("teach.say", phrase=self._phrases[at])
