"""The only module that touches sounddevice: finding devices, and streams to and from them."""

import atexit
import contextlib
import sys
from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from reckon_voice.audio import remedies
from reckon_voice.audio.mixer import Mixer
from reckon_voice.audio.options import BlockSink, DeviceKind, Samples
from reckon_voice.message import FaultError

SPEECH_RATE = 22_050  # what all three engines render, so that nothing needs resampling
MICROPHONE_BLOCK_SECONDS = 0.02
MICROPHONE_BUFFER_SECONDS = 0.08
LOUDNESS_MEMORY = 0.98  # per block: about a second
# Python hands over its lock every 5 ms by default, which is too slow for the smallest buffer.
SWITCH_SECONDS = 0.0005


class Buffer(NamedTuple):
    block: int  # frames at SPEECH_RATE
    seconds: float


class Device(NamedTuple):
    number: int
    name: str
    rate: int
    channels: int
    least_latency: float


class PortAudio:
    """One initialisation of the library. Devices plugged in later need a new one."""

    def __init__(self) -> None:
        imported = "sounddevice" in sys.modules
        try:
            import sounddevice

            # Importing initialises it once. sounddevice has no public way to do so again.
            if imported:
                sounddevice._initialize()
        except (OSError, ImportError) as error:
            raise FaultError(remedies.NO_PORTAUDIO) from error
        except Exception as error:
            raise FaultError(remedies.NO_SPEAKERS) from error
        # Its exit handler would wait for ever on a hung sound server.
        atexit.unregister(sounddevice._exit_handler)
        self.library = sounddevice

    def close(self) -> None:
        with contextlib.suppress(self.library.PortAudioError):
            self.library._terminate()

    def devices(self, kind: DeviceKind) -> list[Device]:
        """The default host API's alone, as Windows lists each device under four."""
        try:
            numbers = self.library.query_hostapis(self.library.default.hostapi)["devices"]
        except self.library.PortAudioError:
            return []
        devices = (self._describe(number, kind) for number in numbers)
        return [device for device in devices if device.channels]

    def named(self, kind: DeviceKind, name: str) -> Device | None:
        """The device with the shortest name that contains this one."""
        wanted = name.strip().casefold()
        matches = [d for d in self.devices(kind) if wanted and wanted in d.name.casefold()]
        return min(matches, key=lambda device: len(device.name), default=None)

    def default(self, kind: DeviceKind) -> Device:
        try:
            return self._describe(self.library.query_devices(kind=kind)["index"], kind)
        except (self.library.PortAudioError, ValueError) as error:
            missing = remedies.NO_SPEAKERS if kind == "output" else remedies.NO_MICROPHONE
            raise FaultError(missing) from error

    def _describe(self, number: int, kind: DeviceKind) -> Device:
        info = self.library.query_devices(number)
        return Device(
            number,
            info["name"],
            round(info["default_samplerate"]),
            min(2, info[f"max_{kind}_channels"]),
            info[f"default_low_{kind}_latency"],
        )


class Stream(ABC):
    """A running stream. Always by callback: blocking writes corrupt memory in PortAudio 19.6."""

    def __init__(self) -> None:
        self.ended = False  # the only sign that PortAudio gives of a dead sound server
        self.idle_checks = 0  # counted up by whoever watches, and reset by every block
        self._stream: Any = None

    def close(self) -> None:
        if self._stream is not None:
            self._stream.close(ignore_errors=True)

    def _open(self, kind: Any, device: Device, rate: int, block: int, latency: float) -> None:
        self.rate = rate
        self._stream = kind(
            device=device.number,
            channels=device.channels,
            samplerate=rate,
            blocksize=block,
            latency=max(latency, device.least_latency),
            dtype="float32",
            callback=self._on_block,
            finished_callback=self._on_end,
        )

    @abstractmethod
    def _on_block(self, block: Samples, frames: int, time: object, status: Any) -> None:
        """Called on PortAudio's thread."""

    def _on_end(self) -> None:
        self.ended = True


class Speakers(Stream):
    def __init__(
        self,
        portaudio: PortAudio,
        device: Device,
        buffer: Buffer,
        mixer: Mixer,
        tap: BlockSink | None = None,
    ) -> None:
        super().__init__()
        self.dropouts = 0  # gaps in the middle of a sound
        self._mixer, self._tap = mixer, tap
        self._was_busy = False
        sys.setswitchinterval(SWITCH_SECONDS)
        library = portaudio.library
        try:
            try:
                self._open(library.OutputStream, device, SPEECH_RATE, *buffer)
            except library.PortAudioError:
                block = buffer.block * round(device.rate / SPEECH_RATE) or buffer.block
                self._open(library.OutputStream, device, device.rate, block, buffer.seconds)
            mixer.start(self.rate, self._stream.latency)
            self._stream.start()
        except library.PortAudioError as error:
            self.close()
            raise FaultError(remedies.NO_SPEAKERS) from error

    def _on_block(self, block: Samples, frames: int, time: object, status: Any) -> None:
        self.idle_checks = 0
        if self._was_busy and status.output_underflow:
            self.dropouts += 1
        self._mixer.fill(block)
        self._was_busy = self._mixer.busy
        if self._tap:
            self._tap((block[:, 0] + block[:, -1]) / 2, self.rate)


class Microphone(Stream):
    def __init__(self, portaudio: PortAudio, device: Device, heard: BlockSink) -> None:
        super().__init__()
        self._heard = heard
        self._loudness: Any = 0.0
        library = portaudio.library
        frames = round(device.rate * MICROPHONE_BLOCK_SECONDS)
        try:
            self._open(library.InputStream, device, device.rate, frames, MICROPHONE_BUFFER_SECONDS)
            self._stream.start()
        except library.PortAudioError as error:
            self.close()
            raise FaultError(remedies.NO_MICROPHONE) from error

    def _on_block(self, block: Samples, frames: int, time: object, status: Any) -> None:
        self.idle_checks = 0
        # The louder channel, since an average suffers from a dead or inverted one.
        self._loudness = self._loudness * LOUDNESS_MEMORY + block.var(axis=0)
        self._heard(block[:, self._loudness.argmax()].copy(), self.rate)
