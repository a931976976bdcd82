"""Carries commands to the session, and its replies to the view, the voice and the timers."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from reckon_voice.app.configuration import audio_options, display_of
from reckon_voice.app.microphone import VoiceControl
from reckon_voice.app.narrator import Narrator
from reckon_voice.app.view_runner import Ending, Sitting
from reckon_voice.audio import Audio, Finished, MicrophoneChanged, Report, Trouble
from reckon_voice.language.catalogue import text
from reckon_voice.language.en.vocabulary import SLOT_NAMES
from reckon_voice.language.phrases import for_speech, shorten
from reckon_voice.language.typed_line import Unclear, parse
from reckon_voice.language.wording import word
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Do
from reckon_voice.protocol.events import Event, Notice, Request, Turned, refusal
from reckon_voice.protocol.sounds import Sound
from reckon_voice.session.session import Session
from reckon_voice.ui.frontend import Frontend, Reply

_CONFIRM_SECONDS = 15
_MOST_KEPT = 4


class Hub:
    """Everything here runs on the event loop. Other threads come in through `post`."""

    def __init__(self, session: Session, sitting: Sitting, may_download: bool) -> None:
        self._session = session
        self._sitting = sitting
        self._preferences = session.context.preferences
        self._loop = asyncio.get_running_loop()
        self._voice = VoiceControl(self, session, may_download)
        self._shown: list[Event] = []
        self._typing_sight: frozenset[int] = frozenset()
        self._timers: list[asyncio.TimerHandle] = []
        self.open_audio()
        session.context.names_for = self._names_for

    # Asked by the views

    def submit(
        self, command: Command, in_doubt: bool = False, sight: frozenset[int] = frozenset()
    ) -> None:
        self.hush()
        self.deliver(self._session.handle(command, in_doubt=in_doubt, sight=sight))

    def submit_spoken(self, command: Command, heard: str, sight: frozenset[int]) -> None:
        self.hush()
        events = self._session.handle(command, in_doubt=True, sight=sight)
        if self._preferences.line_view:
            events = [Notice(f"Heard: {heard}", spoken=False), *events]
        if command == Do(Action.STOP):
            self._audio.play(Sound.LISTEN)
        self.deliver(events)

    def begin_line(self) -> None:
        self._typing_sight = self._session.face_up()

    def submit_line(self, line: str) -> None:
        sight, self._typing_sight = self._typing_sight, frozenset()
        command = parse(line, self._session.view())
        if isinstance(command, Unclear):
            self.tell(refusal(text(command.message)))
        else:
            self.submit(command, sight=sight)

    def tell(self, event: Event) -> None:
        self.hush()
        self.deliver([event])

    def announce(self, label: str) -> None:
        self.narrator.say_label(for_speech(label, self._preferences.style), shorten(label))
        self.refresh_microphone()

    def prepare(self, labels: Iterable[str]) -> None:
        style = self._preferences.style
        self._audio.prepare([for_speech(label, style) for label in labels])

    def hush(self) -> None:
        self.narrator.hush()

    def suspend(self) -> None:
        self._sitting.end(Ending.SUSPEND)

    def leave(self) -> None:
        self._sitting.end(Ending.QUIT)

    # Replies

    def deliver(self, events: list[Event], kept: Sequence[Event] = ()) -> None:
        """Show and say a reply. `kept` is what stays on show from before."""
        if Request.QUIT in events:
            self.leave()
        if self._sitting.ending:
            return
        if self._sitting.is_line_view != self._preferences.line_view:
            self._sitting.end(Ending.SWITCH_VIEW, carried=events)
            return
        events = events + self._voice.follow_settings()
        self._configure_audio()
        if Request.DOWNLOAD_MODEL in events:
            self._voice.download()
        if Request.FIND_DEVICES in events:
            self._audio.survey()
        events = [event for event in events if not isinstance(event, Request)]
        style = self._preferences.style
        words = [word(event, style) for event in events]
        self._shown = [*kept, *events]
        self._front.show(
            Reply(
                self._session.view(),
                display_of(self._preferences),
                events,
                words,
                [word(event, style) for event in kept],
                self._session.clock(),
            )
        )
        self.narrator.tell(zip(events, words, strict=True))
        self._set_timers()
        self.refresh_microphone()

    def add(self, events: list[Event]) -> None:
        """Follow the present reply with news that the player did not ask for."""
        still_true = self._session.conceal(self._shown)
        kept = [event for event, now in zip(self._shown, still_true, strict=True) if event == now]
        self.deliver(events, kept[-_MOST_KEPT:])

    def post(self, call: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(call)

    def refresh_microphone(self) -> None:
        state = self._voice.expect(self.narrator.speaking)
        self._front.show_microphone(state and f"Mic: {state}. {self._voice.heard}".strip())

    @property
    def _front(self) -> Frontend:
        return self._sitting.front

    # Time

    def _on_quiet(self) -> None:
        self._session.speech_ended()
        self._set_timers()
        self._front.speech_ended(self._session.clock())
        self.refresh_microphone()

    def _set_timers(self) -> None:
        for timer in self._timers:
            timer.cancel()
        self._timers = []
        if self._sitting.ending:
            return
        if (seconds := self._session.seconds_to_turn()) is not None:
            self._timers.append(self._loop.call_later(seconds, self._turn_tiles))
        if self._session.awaits_confirmation and not self.narrator.speaking:
            self._timers.append(self._loop.call_later(_CONFIRM_SECONDS, self._lapse))

    def _lapse(self) -> None:
        self.deliver(self._session.lapse())

    def _turn_tiles(self) -> None:
        if not (turned := self._session.tick()):
            self._set_timers()
            return
        self._voice.heard = ""
        unsaid = self.narrator.unfinished()
        events = [event for event in unsaid if not isinstance(event, str)]
        names = [SLOT_NAMES[t.slot] for e in turned if isinstance(e, Turned) for t in e.tiles]
        is_named = any(
            name in label for label in unsaid if isinstance(label, str) for name in names
        )
        concealed = self._session.conceal(events)
        # Speech that holds a value which has just turned is cut, and said again without it.
        if concealed != events or is_named:
            self.hush()
            self.narrator.tell((event, word(event, self._preferences.style)) for event in concealed)
        self.add(turned)

    # Sound

    def open_audio(self) -> None:
        def report(news: Report) -> None:
            self.post(lambda: self._on_audio(news) if self._audio is audio else None)

        audio = self._audio = Audio(report, self._voice.hear, self._voice.overhear)
        self.narrator = Narrator(audio, self._on_quiet)

    def close_audio(self) -> None:
        self._audio.close()

    def close(self) -> None:
        self.close_audio()
        self._voice.close()

    def _configure_audio(self) -> None:
        options = audio_options(self._preferences)
        self._audio.configure(options)
        self.narrator.has_voice = options.speech != "off"

    def _on_audio(self, report: Report) -> None:
        match report:
            case Finished():
                if self.narrator.finished(report) and self._voice.waits_for_quiet:
                    self._audio.play(Sound.LISTEN)
            case Trouble(fault):
                self.add(self._session.remark(text(fault)))
            case MicrophoneChanged():
                self.add(self._voice.microphone_changed(report))

    def _names_for(self, setting: str) -> Sequence[str]:
        if setting == "voice":
            return self._audio.voices()
        return self._audio.devices("input" if setting == "input_device" else "output")
