"""A virtual sound card: a private PulseAudio with speakers to record and a microphone to feed."""

import contextlib
import os
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import numpy as np

from tests.support.systems import needs_linux

RATE = 48_000
AUDIBLE = 0.01
PATIENCE = 30.0


def wait_until(condition, what, timeout=PATIENCE):
    """Return the condition's first true value, or fail naming what never came."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {timeout:g} s for {what}")
        time.sleep(0.01)
    return value


class SoundCard:
    """Give a child process `{**os.environ, **card.env}` and it uses this card and no other."""

    def __init__(self):
        needs_linux("PulseAudio")
        # Not pytest's tmp_path, which can be too long for a socket's name.
        self.folder = Path(tempfile.mkdtemp(prefix="card-"))
        self._socket = self.folder / "pulse.sock"
        self._server = None
        self.is_looped = False
        self._room = None
        self.env = {
            "PULSE_SERVER": f"unix:{self._socket}",
            "PULSE_COOKIE": str(self.folder / "cookie"),
            "XDG_RUNTIME_DIR": str(self.folder),
            # Keep away from the developer's own JACK, screen reader and desktop.
            "JACK_DEFAULT_SERVER": self.folder.name,
            "JACK_NO_START_SERVER": "1",
            "SPEECHD_ADDRESS": f"unix_socket:{self.folder / 'speechd.sock'}",
            "SPEECHD_CMD": shutil.which("false"),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.folder / 'no-bus'}",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={self.folder / 'no-bus'}",
        }

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    @property
    def tool_env(self):
        """The whole environment for a sound server or one of its tools."""
        inherited = {name: value for name, value in os.environ.items() if "XDG_" not in name}
        return {**inherited, **self.env, "HOME": str(self.folder)}

    def start(self):
        """Start the server. After `stop`, it comes back on the same socket, wired as before."""
        if self._server:
            return
        plain = f"rate={RATE} norewinds=1"
        # One sink inside the other keeps an echo's delay exact. A loopback's slips under load.
        speakers = "remap-sink master=mic" if self.is_looped else f"null-sink {plain}"
        if self._room:
            speakers = f"virtual-surround-sink sink_master=mic hrir={self._room}"
            speakers += " use_volume_sharing=no"
        # The socket comes last, so that no client sees a half-built card.
        script = self.folder / "card.pa"
        script.write_text(
            f"load-module module-null-sink {plain} sink_name=mic\n"
            f"load-module module-{speakers} sink_name=speakers\n"
            "set-default-sink speakers\n"
            "set-default-source mic.monitor\n"
            f"load-module module-native-protocol-unix socket={self._socket}\n"
        )
        flags = ["--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no"]
        self._server = subprocess.Popen(
            ["pulseaudio", "-n", *flags, "-F", script],
            env=self.tool_env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_until(lambda: self._run("pactl", "info", check=False).returncode == 0, "PulseAudio")

    def stop(self):
        """Kill the server without warning, as a crash would."""
        if self._server:
            self._server.kill()
            self._server.wait()
            self._server = None
            self._socket.unlink(missing_ok=True)

    @contextlib.contextmanager
    def frozen(self):
        """Hang the server for the length of a `with`."""
        self._server.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._server.send_signal(signal.SIGCONT)

    def loop_speakers_into_microphone(self, room=None):
        """Imitate a laptop, whose microphone hears its speakers. This restarts the server.

        `room` is a stereo WAV file, with the response from each speaker to the microphone.
        """
        self.stop()
        self.is_looped, self._room = True, room
        self.start()

    def play_into_microphone(self, wav_path):
        """Block until the whole file has been played."""
        assert self.start_playing(wav_path).wait() == 0

    def start_playing(self, wav_path, device="mic"):
        """The process that plays a file into the microphone, or through the speakers."""
        # The server takes it all at once, so a busy machine leaves no gap in a word.
        command = ["paplay", "-d", device, "--latency-msec=10000", wav_path]
        return subprocess.Popen(command, env=self.tool_env)

    def streams(self):
        """How many playback and recording streams are open on the card."""
        return len(self._list("sink-inputs")), len(self.recorders())

    def recorders(self):
        """The number of each recording stream, which no later stream reuses."""
        return {row[0] for row in self._list("source-outputs")}

    def speakers_state(self):
        """RUNNING while a stream keeps them awake."""
        return next(row[-1] for row in self._list("sinks") if row[1] == "speakers")

    def record(self, device="speakers"):
        return Recording(self.tool_env, device)

    def turn_speakers(self, gain):
        self._run("pactl", "set-sink-volume", "speakers", f"{gain:f}")

    def connect_headset(self):
        """Add a device and make it the default, as a desktop does. Returns its recording."""
        self._run("pactl", "load-module", "module-null-sink", "sink_name=headset", "norewinds=1")
        self._run("pactl", "set-default-sink", "headset")
        return Recording(self.tool_env, "headset")

    def _list(self, kind):
        listed = self._run("pactl", "list", "short", kind).stdout.decode()
        return [line.split() for line in listed.splitlines()]

    def _run(self, *command, check=True):
        return subprocess.run(command, env=self.tool_env, capture_output=True, check=check)


class Recording:
    """What the speakers have played since the `with` began. It ends if the card is stopped."""

    rate = RATE
    _FRAME_BYTES = 8

    def __init__(self, env, device="speakers"):
        self._env, self._monitor = env, f"{device}.monitor"
        self._data = bytearray()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._sound_ended = 0  # in frames
        self._sound_awaited = 0
        self.audible_at = []  # time.perf_counter() at the arrival of each audible block

    def __enter__(self):
        shape = ["--format=float32le", f"--rate={RATE}", "--channels=2"]
        self._parec = subprocess.Popen(
            ["parec", "-d", self._monitor, "--raw", "--latency-msec=5", *shape],
            env=self._env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._reader.start()
        wait_until(self._frames, "the recording to start")
        return self

    def __exit__(self, *_):
        self._parec.kill()
        self._parec.wait()
        self._reader.join()
        self._parec.stdout.close()

    def stereo(self):
        """Float32 frames so far, as columns left and right."""
        data = self._data[: self._frames() * self._FRAME_BYTES]
        return np.frombuffer(data, np.float32).reshape(-1, 2)

    def samples(self):
        """Mono float32 samples so far."""
        return self.stereo().mean(axis=1)

    def wait_for_sound(self, timeout=PATIENCE):
        """Wait for sound that came after the last wait of either kind."""
        wait_until(lambda: self._sound_ended > self._sound_awaited, "sound", timeout)
        self._sound_awaited = self._frames()

    def wait_for_quiet(self, seconds=0.5, timeout=2 * PATIENCE):
        """Wait for so many seconds of unbroken silence, counted from this call at the earliest."""
        start = self._frames()
        wait_until(
            lambda: self._frames() - max(start, self._sound_ended) >= seconds * RATE,
            "quiet",
            timeout,
        )
        self._sound_awaited = self._sound_ended

    def _frames(self):
        return len(self._data) // self._FRAME_BYTES

    def _read(self):
        while chunk := self._parec.stdout.read1():
            arrived = time.perf_counter()
            start = self._frames() * self._FRAME_BYTES
            self._data += chunk
            block = np.frombuffer(self._data[start : self._frames() * self._FRAME_BYTES], "<f4")
            if (np.abs(block) > AUDIBLE).any():
                self.audible_at.append(arrived)
                self._sound_ended = self._frames()
