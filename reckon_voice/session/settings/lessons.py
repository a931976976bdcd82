"""Teach it my voice: the player says each word three times, in any way that they can."""

from collections.abc import Callable, Sequence
from functools import partial

from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import EVERYWHERE, Action
from reckon_voice.protocol.commands import Command, Do, Take
from reckon_voice.protocol.events import Cued, Detail, Event, Opened, refusal
from reckon_voice.protocol.sounds import Sound
from reckon_voice.protocol.takes import FIRST_WORDS, TAKES, Frames, Lesson
from reckon_voice.protocol.views import Item, View
from reckon_voice.session.context import Context
from reckon_voice.session.menus.menu import Choice, Menu, Option, Options
from reckon_voice.session.menus.overlays import Offer, Question
from reckon_voice.session.screen import Announce, Forward, Outcome, Pop, Push, Screen, opens
from reckon_voice.session.settings.settings_screen import adjust

_OFTEN = 2  # misses of one word
_MOST_RETAKES = 2  # after these a word is kept as it is, so that no one is held up for ever
_LEAST_SILENCE = 15  # seconds
_MOST_SOUNDS = 5  # with no two alike, they are the room's


def teaching_offer(context: Context, why: Message, on_refusal: Callable[[], None]) -> Screen | None:
    """It leads straight into a lesson. None if every word is taught."""
    if not (phrases := _untaught(context, FIRST_WORDS) or _untaught(context)):
        return None
    question, declined = Message("teach.offer"), Message("teach.declined")
    begin = opens(LessonScreen, context, phrases)
    return SoundOffer(context, question, (why,), begin, declined, on_refusal)


def _untaught(context: Context, among_first: int | None = None) -> list[str]:
    return [
        each for each in context.teachable()[:among_first] if each not in context.taught.phrases
    ]


def _silence(context: Context) -> int:
    """How long a player is given to make a sound. Silence means nothing with the microphone off."""
    settings = context.preferences.settings
    return max(settings.question_seconds, _LEAST_SILENCE) if settings.listen else 0


class SoundOffer(Offer):
    """For a player who is not understood: one sound made twice is yes, and silence is no."""

    _sounds: tuple[Frames, ...] = ()

    def view(self) -> View:
        view = super().view()
        # A lone "no" may be a slurred yes, so it is a sound like any other.
        items = (view.items[0], Item(Message("teach.no-thanks"), Do(Action.NO)))
        lines, lesson = (*view.lines, Message("teach.by-sound")), Lesson("", self._sounds[-1:])
        return view._replace(lines=lines, items=items, lesson=lesson)

    def handle(self, command: Command) -> Outcome | None:
        if not isinstance(command, Take):
            return super().handle(command)
        if self._sounds and command.odd is None:
            return super().handle(Do(Action.YES))
        self._sounds += (command.frames,)
        return [Message("teach.sound-again")] if len(self._sounds) < _MOST_SOUNDS else self.lapse()

    def patience(self) -> float:
        return _silence(self.context)

    def lapse(self) -> Outcome:
        """It is no refusal, since the player may not have followed."""
        return [Message("session.no-answer"), Pop()]


class TeachMenu(Menu):
    id = "teach"
    title = Action.TEACH.label
    lines = (Message("teach.about"),)

    def options(self) -> Options:
        context = self.context
        taught, every = context.taught.phrases, context.teachable()
        first = _untaught(context, FIRST_WORDS)
        missed = [phrase for phrase in every if context.missed_phrases[phrase] >= _OFTEN]
        options = [self._lessons("teach.first", first) if first else self._all_that_is_left()]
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

    def named(self) -> Options:
        return [self._all_that_is_left()]

    def _all_that_is_left(self) -> Option:
        every = self.context.teachable()
        left = _untaught(self.context) or every
        return self._lessons("teach.all" if len(left) == len(every) else "teach.rest", left)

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
    """Any sound is a take, so each of its own commands has two words. Silence also ends it."""

    id = "lesson"
    actions = EVERYWHERE | {Action.UNDO, Action.OOPS}

    def __init__(self, context: Context, phrases: Sequence[str]) -> None:
        super().__init__(context)
        self._phrases = phrases
        self._learnt: set[str] = set()
        self._way_out = context.teachable()[0]
        self._is_new, self._is_reminded = True, False
        self._pause = 0.0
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
        how = [message("teach.how", seconds=2 * (self.patience() or _LEAST_SILENCE))] * self._is_new
        self._is_new = False
        return [Opened(view, Detail.NONE), *how, message("play.title", title=self.title)]

    def handle(self, command: Command) -> Outcome | None:
        self._is_reminded = False
        match command:
            case Take():
                return self._add(command)
            case Do(Action.UNDO | Action.OOPS):
                return self._redo()
            case Do(Action.CANCEL):
                return self._finish()
        return super().handle(command)

    def patience(self) -> float:
        return _silence(self.context)

    def lapse(self) -> Outcome:
        if self._is_reminded:
            return self._finish()
        self._is_reminded = True
        return [message("teach.reminder", phrase=self._phrases[self._at])]

    def _add(self, take: Take) -> Outcome:
        phrase = self._phrases[self._at]
        self._takes.append(take.frames)
        if len(self._takes) < TAKES:
            is_last = len(self._takes) == TAKES - 1
            return [Cued(Message("teach.last" if is_last else "teach.again"), Sound.PICK)]
        if take.clash == self._way_out:
            return [message("teach.like-stop", other=take.clash), *self._finish()]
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
        self._pause = take.pause
        use = Message("teach.way-out") if phrase == self._way_out else None
        return self._next([Cued(use, Sound.PICK)])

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
        told = message("teach.learnt", count=count) if count else Message("teach.none")
        context, pause_ms = self.context, round(1000 * self._pause)
        if pause_ms <= context.preferences.settings.pause_ms:
            return [told, Pop()]

        def accept() -> Outcome:
            return [*adjust(context, "pause_ms", pause_ms), Announce(Detail.AGAIN)]

        return [told, Pop(), Push(SoundOffer(context, Message("teach.ask-pause"), (), accept))]

    def _turn_to(self, at: int) -> None:
        self._at, self._retakes = at, 0
        self._takes = []
        self.title = message("teach.say", phrase=self._phrases[at])
