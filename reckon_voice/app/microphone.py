"""Voice control from the game's side: getting the model, the microphone's state, what was heard."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from reckon_voice.app.recogniser_thread import Loaded, RecogniserThread
from reckon_voice.audio import MicrophoneChanged
from reckon_voice.language.catalogue import text
from reckon_voice.message import FaultError
from reckon_voice.protocol.commands import Command
from reckon_voice.protocol.events import Event, Request
from reckon_voice.recognition.listen_mode import WAKE_WORD, ListenMode
from reckon_voice.session.session import Session

if TYPE_CHECKING:
    from reckon_voice.audio import Samples

_OFFER = "Voice control needs a speech model. Download it now?"
_OFFER_DETAIL = (
    "It is 41 megabytes, from alphacephei.com or huggingface.co, and then works offline. "
    "You can also run reckon-voice model install."
)


class VoiceHost(Protocol):
    def post(self, call: Callable[[], None]) -> None: ...
    def add(self, events: list[Event]) -> None: ...
    def submit_spoken(self, command: Command, heard: str, sight: frozenset[int]) -> None: ...
    def refresh_microphone(self) -> None: ...


class VoiceControl:
    def __init__(self, host: VoiceHost, session: Session, may_download: bool) -> None:
        self._host = host
        self._session = session
        self._preferences = session.context.preferences
        self._may_download = may_download
        self._ears: RecogniserThread | None = None
        self._loaded = self._downloading = self._paused_for_loss = False
        self._microphone_works: bool | None = None
        self._wake_word = self._preferences.settings.wake_word
        # What was face up when the utterance began. None once the microphone has broken it off.
        self._sight: frozenset[int] | None = None
        self.heard = ""

    @property
    def wanted(self) -> bool:
        return self._preferences.settings.listen

    @property
    def working(self) -> bool:
        return self.wanted and self._loaded and bool(self._microphone_works)

    @property
    def waits_for_quiet(self) -> bool:
        """Whether the end of speech opens the microphone, and so deserves a tone."""
        is_same = self._session.common.asleep or self._preferences.settings.headphones
        return self.working and not is_same

    def follow_settings(self) -> list[Event]:
        """Start what the settings call for, and return anything that the player must be told."""
        had_wake_word, self._wake_word = self._wake_word, self._preferences.settings.wake_word
        if not self.wanted:
            self._microphone_works, self._sight, self.heard = None, None, ""
        elif self._ears is None:
            return self._start()
        return self._session.remark(self._advice()) if self._wake_word > had_wake_word else []

    def expect(self, speaking: bool) -> str:
        """Tell the recogniser how things stand, and return the microphone's state in words."""
        if not (self.wanted and self._ears):
            return "off" if self._ears else ""
        settings, asleep = self._preferences.settings, self._session.common.asleep
        attention = ListenMode(speaking, settings.headphones, asleep, settings.wake_word)
        self._ears.expect(self._session.view(), attention)
        if not self.working:
            return "lost" if self._microphone_works is False else "starting"
        if attention.talking_over:
            return "speaking"
        return "asleep" if asleep else "listening"

    def hear(self, block: "Samples", rate: int) -> None:
        if ears := self._ears:
            ears.heard(block, rate)

    def overhear(self, block: "Samples", rate: int) -> None:
        if ears := self._ears:
            ears.played(block, rate)

    def microphone_changed(self, report: MicrophoneChanged) -> list[Event]:
        session, was_working = self._session, self.working
        self._microphone_works = report.working
        if not self.wanted:
            return []
        if not report.working:
            self._sight = None
            self._paused_for_loss = was_working and session.running
            return (session.interrupt if self._paused_for_loss else session.remark)(
                text(report.message)
            )
        if self._paused_for_loss:
            self._paused_for_loss = False
            return session.carry_on(text(report.message))
        return self._ready()

    def download(self) -> None:
        from reckon_voice.recognition.install import download

        host = self._host

        def finish(fault: str | None) -> None:
            self._downloading = False
            self._preferences.set_for_now(listen=fault is None)
            host.add(self._session.remark(fault) if fault else [])

        def work() -> None:
            fault = None
            try:
                download(
                    self._session.context.folders.data,
                    lambda step: host.post(lambda: host.add(self._session.remark(text(step)))),
                )
            except FaultError as error:
                fault = text(error.message)
            host.post(lambda: finish(fault))

        self._downloading = True
        threading.Thread(target=work, daemon=True).start()

    def close(self) -> None:
        if self._ears:
            self._ears.close()

    def _start(self) -> list[Event]:
        from reckon_voice.recognition.model import find_model

        try:
            path = find_model(self._session.context.folders.data)
        except FaultError as error:
            return self._give_up(text(error.message))
        if path:
            self._ears = RecogniserThread(
                path, lambda news: self._host.post(lambda: self._take(news))
            )
            return []
        self._preferences.set_for_now(listen=False)
        if self._downloading:
            return self._session.remark("The speech model is still downloading.")
        if self._may_download:
            self._may_download = False
            return [Request.DOWNLOAD_MODEL]
        return self._session.offer(_OFFER, _OFFER_DETAIL, Request.DOWNLOAD_MODEL)

    def _give_up(self, fault: str) -> list[Event]:
        self._ears = None
        self._preferences.set_for_now(listen=False)
        return self._session.remark(f"Voice control is off. {fault}")

    def _ready(self) -> list[Event]:
        if not self.working:
            return []
        return self._session.remark(
            f"Listening. {self._advice()}" if self._wake_word else "Listening."
        )

    def _advice(self) -> str:
        return f"Start each spoken command with the word {WAKE_WORD}."

    def _take(self, news: object) -> None:
        from reckon_voice.recognition.recogniser import Began, Heard

        match news:
            case Loaded(fault):
                self._loaded = fault is None
                self._host.add(self._give_up(fault) if fault else self._ready())
            case Began():
                self._sight = self._session.face_up()
            case Heard(text=text, command=command):
                if text:
                    self.heard = f"{'Heard' if command else 'Ignored'}: {text}"
                if command and self.wanted and self._sight is not None:
                    self._host.submit_spoken(command, text, self._sight)
                self._host.refresh_microphone()
