"""The one object through which the game speaks, chimes and listens."""

import atexit
import itertools
import logging
import threading
from collections.abc import Iterable

from reckon_voice.audio.builtin_voice import BuiltinVoice
from reckon_voice.audio.hardware import Hardware, Wanted
from reckon_voice.audio.mixer import Mixer
from reckon_voice.audio.options import BUILTIN, OFF, SCREEN_READER, BlockSink, DeviceKind, Options
from reckon_voice.audio.screen_reader import ScreenReaderVoice
from reckon_voice.audio.sentences import Speech, speakable
from reckon_voice.audio.status import Faults, Finished, Report, Reporter
from reckon_voice.protocol.sounds import Sound

SLOWEST_RATE, FASTEST_RATE = 80, 450
# A player who speaks to the game needs these even with sounds off.
_LISTENING_SOUNDS = (Sound.LISTEN, Sound.MISSED)


class Audio:
    """Chooses the route for speech and keeps the tickets. Only `close` ever waits.

    The three callbacks run on any thread, even inside the call that caused them, so they must
    do no more than post to a queue. `heard` gets each block from the microphone, and `played`
    each block sent to the speakers while listening, as mono samples and their rate.
    """

    def __init__(self, report: Reporter, heard: BlockSink, played: BlockSink) -> None:
        self._reporter = report
        self._lock = threading.RLock()
        self._closed = False
        self._options = Options()
        self._route = OFF
        self._tickets = itertools.count(1)
        self._unsaid: dict[int, Speech] = {}
        faults = Faults(self._report)
        self._mixer = Mixer(self._finish)
        self._hardware = Hardware(self._mixer, self._report, heard, played, self._reroute)
        self._builtin = BuiltinVoice(self._mixer, faults, self._reroute)
        self._reader = ScreenReaderVoice(faults, self._finish, self._play_in_turn, self._reroute)
        atexit.register(self.close)

    def configure(self, options: Options) -> None:
        """Apply what has changed. Nothing is loaded, opened or started until it is needed."""
        with self._lock:
            self._options = options
            self._mixer.speech_gain = _gain(options.volume)
            self._mixer.sound_gain = _gain(options.sound_volume)
            self._reroute()

    @property
    def route(self) -> str:
        """The route that speech really takes, which after a fault is not the one asked for."""
        return self._route

    def say(
        self, text: str, braille: str = "", *, voice: str | None = None, rate: int | None = None
    ) -> int:
        """Queue some speech. Unless it is cut, its ticket comes back in one `Finished`.

        A voice or rate applies to this speech alone. A screen reader keeps its own.
        """
        rate = rate and _within_reach(rate)
        ticket = next(self._tickets)
        return self._queue(Speech(ticket, speakable(text), speakable(braille), voice, rate))

    def cut(self) -> None:
        """Silence speech and drop the queue. Short sounds play on."""
        with self._lock:
            self._unsaid.clear()
            self._silence()

    def prepare(self, texts: Iterable[str]) -> None:
        """Render ahead what may be said next, most likely first."""
        if self._route == BUILTIN:
            self._builtin.prepare(map(speakable, texts))

    def play(self, sound: Sound, pan: float = 0.0) -> None:
        """Mix a sound over any speech, from -1 (left) to 1 (right)."""
        if self._options.sounds or (sound in _LISTENING_SOUNDS and self._options.listen):
            self._mixer.overlay(sound, 0.0 if self._options.mono else pan)

    def preview(self, sound: Sound) -> None:
        """Play a sound in turn with speech, even with sounds off."""
        self._queue(Speech(next(self._tickets), sound))

    def voices(self) -> tuple[str, ...]:
        """The English voices found so far."""
        return self._builtin.voices

    def devices(self, kind: DeviceKind) -> tuple[str, ...]:
        """The devices found so far."""
        return self._hardware.names[kind]

    def survey(self) -> None:
        """Look for voices and devices in the background, even with everything off."""
        self._builtin.survey()
        self._hardware.survey()

    def close(self) -> None:
        """Fall silent, and leave no process, thread or file behind."""
        with self._lock:
            self._closed = True
            self.cut()
        for service in (self._reader, self._builtin, self._hardware):
            service.close()
        atexit.unregister(self.close)

    def _queue(self, speech: Speech) -> int:
        with self._lock:
            if self._route == BUILTIN and self._best_route() == SCREEN_READER:
                self._reroute()
            self._unsaid[speech.ticket] = speech
            self._send(speech)
            return speech.ticket

    def _send(self, speech: Speech) -> None:
        if self._route != OFF and speech.content:
            voice = self._builtin if self._route == BUILTIN else self._reader
            voice.say(speech)
            return
        if isinstance(speech.content, Sound):
            self._play_in_turn(speech.content)
        self._finish(speech.ticket)

    def _play_in_turn(self, sound: Sound) -> None:
        self._mixer.queue(sound)
        self._hardware.wake()

    def _silence(self) -> None:
        self._builtin.cut()
        if self._route == SCREEN_READER:
            self._reader.cut()

    def _best_route(self) -> str:
        if self._options.speech == SCREEN_READER and not self._reader.failed:
            return SCREEN_READER
        if self._options.speech == OFF or self._builtin.failed or self._hardware.speakers_failed:
            return OFF
        return BUILTIN

    def _reroute(self) -> None:
        """Bring everything into line with the options and with what is working."""
        with self._lock:
            if self._closed:
                return
            options = self._options
            rate = _within_reach(options.rate)
            self._reader.want(options.speech == SCREEN_READER, rate)
            route = self._best_route()
            # A screen reader that comes back waits for our own voice to finish.
            if self._unsaid and self._route == BUILTIN:
                route = BUILTIN if route == SCREEN_READER else route
            builtin = options.speech != OFF and route != SCREEN_READER
            self._builtin.want(builtin, options.voice, rate)
            speakers = builtin or options.sounds or options.listen
            self._hardware.want(
                Wanted(speakers, options.listen, options.output_device, options.input_device)
            )
            if route != self._route:
                self._silence()
                self._route = route
                for speech in list(self._unsaid.values()):
                    self._send(speech)

    def _finish(self, ticket: int) -> None:
        # No lock: the speakers' callback comes here, and must not wait.
        speech = self._unsaid.pop(ticket, None)
        if speech and isinstance(speech.content, str):
            self._report(Finished(ticket))

    def _report(self, report: Report) -> None:
        if not self._closed:
            try:
                self._reporter(report)
            except Exception:
                logging.getLogger(__name__).exception("A report could not be delivered")


def _gain(percent: int) -> float:
    return max(0, min(100, percent)) / 100


def _within_reach(rate: int) -> int:
    return max(SLOWEST_RATE, min(FASTEST_RATE, rate))
