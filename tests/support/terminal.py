"""Runs the real game in a real pseudo-terminal, and reads it through a terminal emulator."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pexpect
import psutil
import pyte

from tests.support.systems import needs_unix

COMMAND = [sys.executable, "-m", "reckon_voice"]
PINNED = [sys.executable, "-P", str(Path(__file__).with_name("pinned_game.py"))]
PATIENCE = 45
RIGHT, LEFT, UP, DOWN = "\x1b[C", "\x1b[D", "\x1b[A", "\x1b[B"
ENTER, ESCAPE, BACKSPACE = "\r", "\x1b", "\x7f"
NO_SOUND = {
    "PULSE_SERVER": "unix:/nonexistent",
    "JACK_DEFAULT_SERVER": "nonexistent",
    "JACK_NO_START_SERVER": "1",
    "SPEECHD_ADDRESS": "unix_socket:/nonexistent/speechd",
    "SPEECHD_CMD": "/bin/false",
    "DBUS_SESSION_BUS_ADDRESS": "unix:path=/nonexistent",
}


def environment(home, **extra):
    """Never the developer's own records, model, colours or sound server."""
    kept = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "RECKON_VOICE_MODEL")}
    own = {"RECKON_VOICE_HOME": str(home), "TERM": "xterm-256color", "PYTHONUTF8": "1"}
    return {**kept, **own, **NO_SOUND, **extra}


def run(home, *args, typed="", env=None, command=COMMAND, **options):
    """Run a command to its end, through pipes."""
    return subprocess.run(
        [*command, *map(str, args)],
        input=typed,
        env=environment(home, **(env or {})),
        capture_output=True,
        encoding="utf-8" if isinstance(typed, str) else None,
        timeout=4 * PATIENCE,
        **options,
    )


def patched(replacements, imports=""):
    """A command for the game with dotted names replaced by expressions. A missing name fails."""
    patches = "".join(f"patch({name!r}, {new}).start()\n" for name, new in replacements.items())
    program = f"from unittest.mock import patch\n{imports}\n{patches}import reckon_voice.__main__"
    return [sys.executable, "-c", program]


def is_named(name, label):
    return name == label or (len(label) > 1 and name.startswith(label))


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class EmulatedScreen:
    """Reads `self.screen`, a terminal emulator with scrollback."""

    @property
    def lines(self):
        return [self._row(self.screen.buffer[y]) for y in range(self.screen.lines)]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def flat(self):
        """The screen as one line, so that wrapping does not matter."""
        return " ".join(self.text.split())

    @property
    def everything(self):
        """The scrollback and the screen."""
        return "\n".join([*map(self._row, self.screen.history.top), *self.lines])

    @property
    def cursor_line(self):
        return self.lines[self.screen.cursor.y]

    @property
    def focus(self):
        """What the board view's cursor is on: a slot's letter, an operator or an item's label."""
        row = self.screen.display[self.screen.cursor.y][self.screen.cursor.x :]
        name = re.split("[<«]", row[1:])[0].strip(" ()") if row[0] in ">»" else ""
        return re.sub(r"^\d+  ", "", name)

    def _row(self, row):
        return "".join(row[x].data for x in range(self.screen.columns)).rstrip()


class Terminal(EmulatedScreen):
    def __init__(self, home, *args, size=(80, 24), env=None, command=PINNED):
        needs_unix("a pseudo-terminal")
        columns, rows = size
        self.screen = pyte.HistoryScreen(columns, rows, history=10_000)
        self.raw = b""
        self._stream = pyte.ByteStream(self.screen)
        self.child = pexpect.spawn(
            command[0],
            [*command[1:], *map(str, args)],
            env=environment(home, **(env or {})),
            dimensions=(rows, columns),
        )
        self.child.delaybeforesend = None
        self.screen.write_process_input = self.child.send

    def __enter__(self):
        return self

    def __exit__(self, *_):
        # On a busy machine even a killed process takes longer to go than pexpect allows.
        deadline = time.monotonic() + PATIENCE
        while self.child.isalive() and not self.child.terminate(force=True):
            assert time.monotonic() < deadline, "The game could not be ended"
        self.child.close()

    def is_on(self, label):
        return is_named(self.focus, label)

    def read(self, seconds=0.02):
        """Take in output until there has been none for so long. False once the game has gone."""
        try:
            for _ in range(200):  # a scanning cursor may never be still for long
                data = self.child.read_nonblocking(65536, seconds)
                self.raw += data
                self._stream.feed(data)
            return True
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            time.sleep(seconds)
            return False

    def until(self, condition, what="the condition", timeout=PATIENCE):
        deadline = time.monotonic() + timeout
        while True:
            is_alive = self.read()
            if value := condition():
                return value
            assert is_alive, f"The game ended before {what}:\n{self.text}"
            assert time.monotonic() < deadline, f"Waited in vain for {what}:\n{self.text}"

    def see(self, text):
        assert text, "Every screen shows the empty text"
        self.until(lambda: text in self.flat, repr(text))

    @contextmanager
    def answering(self, what, reply):
        """After the `with`, wait for a reply. One that was on show already needs a new screen."""

        def gist():
            return re.sub(r"\d+:\d\d|Mic: .*", "", self.text).split()

        assert reply, "Every screen shows the empty text"
        stale = gist() if reply in self.flat else None
        yield
        self.until(lambda: reply in self.flat and gist() != stale, f"{reply!r} after {what!r}")

    def send(self, keys):
        self.child.send(keys)

    def type(self, line, reply):
        """Enter a line in the line view, and wait for a reply that comes after it."""
        assert reply, "Every screen shows the empty text"
        start = len(self.raw)
        self.send(line + ENTER)

        def answered():
            after = self.raw[start:].partition(b"\r")[2]
            return reply in " ".join(
                after.decode(errors="replace").split()
            ) and self.cursor_line.endswith(">")

        self.until(answered, f"{reply!r} in answer to {line!r}")

    def arrow_to(self, label, move=None):
        """Press the right arrow until the cursor is on something whose name starts so."""
        for _ in range(60):
            before = (self.until(lambda: self.focus, "a cursor"), self.screen.cursor.y)
            if self.is_on(label):
                return
            move() if move else self.send(RIGHT)
            self.until(lambda b=before: (self.focus, self.screen.cursor.y) != b, "the cursor")
        raise AssertionError(f"The cursor never reached {label!r}:\n{self.text}")

    def choose(self, label, reply):
        self.arrow_to(label)
        with self.answering(label, reply):
            self.send(ENTER)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def wait_for_exit(self):
        deadline = time.monotonic() + PATIENCE
        while self.read() or self.child.isalive():
            assert time.monotonic() < deadline, f"The game did not end:\n{self.text}"
        return self.child.exitstatus
