"""A private Speech Dispatcher that speaks on a virtual sound card."""

import contextlib
import os
import signal
import socket
import subprocess

from tests.support.soundcard import wait_until

CONFIG = """\
AudioOutputMethod "pulse"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
DefaultModule espeak-ng
DefaultLanguage "en"
"""


class SpeechDispatcher:
    """Listens at the address in the card's `env`, so the card's clients find it."""

    def __init__(self, card):
        self._card = card
        self._folder = card.folder / "speechd"
        self._socket = card.folder / "speechd.sock"
        self._server = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        folder = self._folder
        folder.mkdir(exist_ok=True)
        (folder / "speechd.conf").write_text(CONFIG)
        places = ["-C", folder, "-L", folder, "-P", folder / "pid", "-S", self._socket]
        self._server = subprocess.Popen(
            ["speech-dispatcher", "-s", "-t", "0", "-l", "5", "-c", "unix_socket", *places],
            env=self._card.tool_env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        wait_until(self._answers, "Speech Dispatcher")

    def send_signal(self, number):
        """Signal the server and its output modules."""
        os.killpg(self._server.pid, number)

    def stop(self):
        if self._server:
            self.send_signal(signal.SIGKILL)
            self._server.wait()
            self._server = None
            self._socket.unlink(missing_ok=True)
            (self._folder / "pid").unlink(missing_ok=True)

    def log(self):
        """The server's log, which holds every text and command that it was sent."""
        return (self._folder / "speech-dispatcher.log").read_text(errors="replace")

    def connect(self):
        return contextlib.closing(Connection(self._socket))

    def _answers(self):
        with contextlib.suppress(OSError), self.connect():
            return True
        return False


class Connection:
    """A kept-open connection speaking SSIP, the server's own protocol."""

    def __init__(self, path):
        with socket.socket(socket.AF_UNIX) as link:
            link.connect(str(path))
            self._file = link.makefile("rwb")
        self._send("SET SELF CLIENT_NAME test:baseline:main")

    def say(self, text):
        self._send("SPEAK")
        self._send(f"{text}\r\n.")

    def cancel(self):
        self._send("CANCEL SELF")

    def close(self):
        self._file.close()

    def _send(self, line):
        self._file.write(f"{line}\r\n".encode())
        self._file.flush()
        while (reply := self._file.readline())[3:4] == b"-":
            pass
        if not reply.startswith(b"2"):
            raise ConnectionError(f"Speech Dispatcher answered {reply!r} to {line!r}")
