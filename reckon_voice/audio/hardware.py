"""The thread that owns PortAudio, and keeps the wanted streams open through any fault."""

import contextlib
import time
from collections.abc import Callable
from typing import NamedTuple

from reckon_voice.audio import plugged_in, remedies
from reckon_voice.audio.mixer import Mixer
from reckon_voice.audio.options import BlockSink, DeviceKind
from reckon_voice.audio.portaudio import Device, PortAudio, import_ahead
from reckon_voice.audio.service import RETRY_SECONDS, Backoff, Service
from reckon_voice.audio.status import Faults, MicrophoneChanged, Reporter
from reckon_voice.audio.streams import Buffer, KeepAwake, MicrophoneStream, Speakers, Stream
from reckon_voice.audio.watchdog import Watchdog
from reckon_voice.message import FaultError, Message, message

CHECK_SECONDS = 0.25
STALLED_CHECKS = 12  # counted, not timed, so that suspending the game is no fault
# Looking for a missing device interrupts the one that works, so it is done less often.
DISRUPTIVE_RETRY_SECONDS = 5.0
SLOWEST_RETRY_SECONDS = 16.0
# After this much silence the speakers are let go, since an open stream keeps a laptop awake.
AWAKE_SECONDS = 300.0

# The smallest buffer falls silent soonest. A machine that cannot keep it fed gets the next.
BUFFERS = (Buffer(128, 0.023), Buffer(512, 0.046), Buffer(1024, 0.093), Buffer(1024, 0.14))
LISTENING_BUFFER = 2  # fewer, larger blocks leave the processor to the recogniser
DROPOUTS_TOLERATED = 3
DROPOUTS_FORGIVEN_PER_CHECK = 0.05


class Wanted(NamedTuple):
    speakers: bool = False
    microphone: bool = False
    output_device: str = ""
    input_device: str = ""


class Hardware(Service):
    def __init__(
        self,
        mixer: Mixer,
        report: Reporter,
        heard: BlockSink,
        played: BlockSink,
        changed: Callable[[], None],
    ) -> None:
        super().__init__("hardware")
        self.speakers_failed = False
        self.names: dict[DeviceKind, tuple[str, ...]] = {"input": (), "output": ()}
        self._mixer, self._report, self._changed = mixer, report, changed
        self._heard, self._played = heard, played
        self._faults = Faults(report)
        self._watchdog = Watchdog(self._break_down)
        self._wanted = self._applied = Wanted()
        self._portaudio: PortAudio | None = None
        self._speakers: Speakers | None = None
        self._keep_awake: KeepAwake | None = None
        self._microphone: MicrophoneStream | None = None
        self._microphone_works: bool | None = None
        self._buffer = 0
        self._dropouts = 0.0
        self._survey_due = False
        self._fingerprint: object = None
        self._backoff = Backoff(SLOWEST_RETRY_SECONDS)
        self._retry_at = self._check_at = self._sounded_at = self._forgiven_until = 0.0

    def want(self, wanted: Wanted) -> None:
        if wanted != self._wanted:
            self._wanted, self._sounded_at = wanted, time.monotonic()
            self.wake() if wanted.speakers or wanted.microphone else self.nudge()

    def survey(self) -> None:
        # Looking again interrupts the microphone, and is needless where changes are noticed.
        self._survey_due = not (self._microphone and self._fingerprint)
        self.wake()

    def close(self) -> None:
        super().close()
        self._watchdog.close()

    def _step(self) -> float | None:
        now = time.monotonic()
        if now >= self._check_at:
            self._check_at = now + CHECK_SECONDS
            self._count_faults()
        if self._speakers and self._speakers.resting and self._keep_awake and self._keep_awake.died:
            self._sounded_at = now - AWAKE_SECONDS  # whatever went wrong can wait for the next word
            self._applied = self._applied._replace(speakers=False)
            with self._watchdog.watching():
                self._release()
        moved = bool(self._portaudio) and plugged_in.fingerprint() != self._fingerprint
        if self._mixer.busy:
            self._sounded_at = now
            if self._speakers and self._speakers.resting and not moved:
                with self._watchdog.watching():
                    self._speakers.resume()
        self._drop_dead_streams()
        wanted = self._wanted_now()
        missing = (wanted.speakers and not self._speakers) or (
            wanted.microphone and not self._microphone
        )
        retry = missing and wanted == self._applied and time.monotonic() >= self._retry_at
        quiet = not (self._speakers and self._mixer.busy)
        overloaded = self._dropouts > DROPOUTS_TOLERATED and self._buffer < len(BUFFERS) - 1
        if overloaded:
            self._buffer, self._dropouts = self._buffer_in_use() + 1, 0
        # A player who speaks does so as the game falls quiet, so then a survey does not wait.
        rescan = moved or (retry and quiet) or (self._survey_due and (quiet or wanted.microphone))
        if wanted != self._applied or overloaded or rescan:
            import_ahead()
            with self._watchdog.watching():
                self._reopen(wanted, rescan)
        if self._speakers and self._speakers.resting and not wanted.microphone:
            return max(0.0, self._sounded_at + AWAKE_SECONDS - time.monotonic())
        return CHECK_SECONDS if wanted.speakers or wanted.microphone else None

    def _wanted_now(self) -> Wanted:
        wanted = self._wanted
        if self._mixer.busy:  # perhaps with a preview, while everything is off
            return wanted._replace(speakers=True)
        is_due_to_sleep = time.monotonic() >= self._sounded_at + AWAKE_SECONDS
        if is_due_to_sleep and not (wanted.microphone or self.speakers_failed):
            return wanted._replace(speakers=False)
        return wanted

    def _count_faults(self) -> None:
        running: list[Stream] = [self._microphone] if self._microphone else []
        if self._speakers and not self._speakers.resting:
            running.append(self._speakers)
            self._dropouts = max(0, self._dropouts - DROPOUTS_FORGIVEN_PER_CHECK)
            self._dropouts += self._speakers.dropouts
            self._speakers.dropouts = 0
        for stream in running:
            stream.idle_checks += 1

    def _drop_dead_streams(self) -> None:
        streams: list[Stream] = [s for s in (self._speakers, self._microphone) if s]
        dead = [s for s in streams if s.died or s.idle_checks > STALLED_CHECKS]
        if self._microphone in dead:
            self._microphone_is(False, remedies.MICROPHONE_LOST)
        if self._speakers and self._speakers in dead:
            # Unplugging a headset ends its stream, and is no fault if other speakers take over.
            if not self._speakers.died or time.monotonic() < self._forgiven_until:
                self._speakers_are_lost(remedies.NO_SPEAKERS)
            self._forgiven_until = time.monotonic() + DISRUPTIVE_RETRY_SECONDS
        if dead:
            with self._watchdog.watching():
                self._release()
            self._retry_at = time.monotonic() + RETRY_SECONDS * self.speakers_failed

    def _reopen(self, wanted: Wanted, rescan: bool) -> None:
        before, self._applied = self._applied, wanted
        if not wanted.microphone:
            self._microphone_works = None
        if not wanted.speakers:
            self.speakers_failed = False
            self._mixer.expect_start()
            self._changed()
        if rescan:
            self._survey_due = False
            self._release()
        self._close_speakers()
        if self._microphone and not (
            wanted.microphone and wanted.input_device == before.input_device
        ):
            self._microphone.close()
            self._microphone = None
        if not (wanted.speakers or wanted.microphone or rescan):
            if not self._wanted.speakers:  # asleep, the library stays ready for the next word
                self._release()
            return
        try:
            if not self._portaudio:
                self._fingerprint = plugged_in.fingerprint()
            portaudio = self._portaudio = self._portaudio or PortAudio()
        except FaultError as error:
            self._everything_is_lost(error.message, error.message)
        else:
            for kind in self.names:
                self.names[kind] = tuple(dict.fromkeys(d.name for d in portaudio.devices(kind)))
            if wanted.speakers:
                self._open_speakers(portaudio, wanted.output_device)
            if wanted.microphone and not self._microphone:
                self._open_microphone(portaudio, wanted.input_device)
        self._retry_at = time.monotonic() + self._pause_before_retry()

    def _pause_before_retry(self) -> float:
        if self._speakers or self._microphone:
            self._backoff.reset()
            return DISRUPTIVE_RETRY_SECONDS
        self._backoff.failed()
        return RETRY_SECONDS if self._applied.microphone else self._backoff.remaining()

    def _open_speakers(self, portaudio: PortAudio, name: str) -> None:
        tap = self._played if self._applied.microphone else None
        try:
            device = self._choose(portaudio, "output", name)
            buffer = BUFFERS[self._buffer_in_use()]
            # First, since on macOS the last stream to open sets the device's buffer.
            if not tap:
                self._keep_awake = KeepAwake(portaudio, device, self.nudge)
            self._speakers = self._start_speakers(portaudio, device, buffer, tap)
        except FaultError as error:
            self._close_speakers()
            self._speakers_are_lost(error.message)
        else:
            self._faults.cured("speakers")
            self.speakers_failed = False
            self._changed()

    def _start_speakers(
        self, portaudio: PortAudio, device: Device, buffer: Buffer, tap: BlockSink | None
    ) -> Speakers:
        if self._keep_awake:
            with contextlib.suppress(FaultError):
                return Speakers(portaudio, device, buffer, self._mixer, tap, self.nudge)
            self._close_speakers()  # perhaps the device takes one stream only
        return Speakers(portaudio, device, buffer, self._mixer, tap, self.nudge)

    def _close_speakers(self) -> None:
        held = (self._speakers, self._keep_awake)
        self._speakers = self._keep_awake = None
        for stream in filter(None, held):
            stream.close()

    def _open_microphone(self, portaudio: PortAudio, name: str) -> None:
        try:
            device = self._choose(portaudio, "input", name)
            self._microphone = MicrophoneStream(portaudio, device, self._heard)
        except FaultError as error:
            self._microphone_is(False, error.message)
        else:
            back = self._microphone_works is False
            self._microphone_is(
                True, message("audio.microphone_back" if back else "audio.microphone_on")
            )

    def _choose(self, portaudio: PortAudio, kind: DeviceKind, name: str) -> Device:
        named = portaudio.named(kind, name)
        device = named or portaudio.default(kind)
        if name.strip() and not named:
            self._faults.found(kind, remedies.unknown_device(kind, name))
        else:
            self._faults.cured(kind)
        return device

    def _buffer_in_use(self) -> int:
        return max(self._buffer, LISTENING_BUFFER if self._applied.microphone else 0)

    def _speakers_are_lost(self, news: Message) -> None:
        self._faults.found("speakers", news)
        self.speakers_failed = True
        self._changed()
        self._mixer.fail()

    def _microphone_is(self, working: bool, news: Message) -> None:
        if working != self._microphone_works:
            self._microphone_works = working
            self._report(MicrophoneChanged(working, news))

    def _everything_is_lost(self, speakers: Message, microphone: Message) -> None:
        if self._applied.speakers:
            self._speakers_are_lost(speakers)
        if self._applied.microphone:
            self._microphone_is(False, microphone)

    def _break_down(self) -> None:
        self._everything_is_lost(remedies.NO_SPEAKERS, remedies.NO_MICROPHONE)

    def _release(self) -> None:
        self._close_speakers()
        held = (self._microphone, self._portaudio)
        self._microphone = self._portaudio = None
        for thing in held:
            if thing:
                thing.close()
