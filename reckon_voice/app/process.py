"""The game as a process: signals, time spent stopped, stray output and the error log."""

import asyncio
import errno
import os
import re
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, suppress
from datetime import datetime
from pathlib import Path

from reckon_voice.app.output import OutputError
from reckon_voice.message import Message, message

ERROR_LOG = "error.log"
SOUND_LOG = "sound.log"
_LONGEST_SOUND_LOG = 200_000
_BEAT_SECONDS = 0.5
_LONGEST_GAP = 2 * _BEAT_SECONDS


def catch_signals(
    end: Callable[[], None], suspend: Callable[[], None], continued: Callable[[], None]
) -> None:
    """`continued` follows a stop that came with no warning."""
    loop = asyncio.get_running_loop()
    if sys.platform == "win32":
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(end))
    else:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
            loop.add_signal_handler(number, end)
        loop.add_signal_handler(signal.SIGTSTP, suspend)
        loop.add_signal_handler(signal.SIGCONT, continued)


def stop_until_continued() -> None:
    """Hand the terminal back to the shell, as Ctrl-Z does for other programs."""
    if sys.platform != "win32":
        for number in (signal.SIGTSTP, signal.SIGCONT):
            asyncio.get_running_loop().remove_signal_handler(number)
        # A launcher such as uv shares our group, and the shell waits until it stops too.
        is_foreground_job = False
        with suppress(OSError):
            is_foreground_job = os.tcgetpgrp(0) == os.getpgrp()
        os.kill(0 if is_foreground_job else os.getpid(), signal.SIGTSTP)


@contextmanager
def stray_output_logged(folder: Path) -> Iterator[None]:
    """Sound libraries print straight to descriptor 2, which would spoil the screen."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / SOUND_LOG
        # Added to, so that `doctor --report` can still tell of the run that went wrong.
        is_long = path.exists() and path.stat().st_size > _LONGEST_SOUND_LOG
        log = path.open("wb" if is_long else "ab")
    except OSError:
        log = Path(os.devnull).open("wb")  # noqa: SIM115
    with log:
        kept = os.dup(2)
        os.dup2(log.fileno(), 2)
    # Python's own stream on a Windows console cannot write to a file, so it needs a new one.
    stream = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)  # noqa: SIM115
    try:
        with redirect_stderr(stream):
            yield
    finally:
        with suppress(OSError):
            stream.flush()
        os.dup2(kept, 2)
        os.close(kept)


def is_hang_up(error: BaseException) -> bool:
    """Whether the error only means that the terminal, the pipe or the output's file has gone."""
    is_system_error = isinstance(error, OSError) or type(error).__module__ == "termios"
    has_gone = is_system_error and error.args[:1] in ((errno.EIO,), (errno.EPIPE,))
    return has_gone or isinstance(error, OutputError)


def write_quietly(text: str) -> None:
    """Print, even if there is no longer anyone to print to."""
    with suppress(OSError):
        print(text, flush=True)


def log_error(error: BaseException, folder: Path) -> Message:
    """Write the error's log, and return a sentence saying where it is."""
    import traceback

    report = traceback.TracebackException.from_exception(error)
    # A message could hold a face-down value, so only the stack keeps its digits.
    cause = re.sub(r"\d+", "#", "".join(report.format_exception_only()))
    path = folder / ERROR_LOG
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{datetime.now():%c}, Python {sys.version.split()[0]}, {sys.platform}\n")
            log.write(f"{''.join(report.stack.format())}{cause}\n")
    except OSError:
        return message("cli.no_log", error=cause.strip())
    return message("cli.report_it", path=path)


class AwakeClock:
    """Leaves out time stopped or asleep. No signal warns of it, but a heartbeat misses."""

    def __init__(self, read: Callable[[], float] = time.monotonic) -> None:
        self._read = read
        self._last, self._lost = read(), 0.0
        self._lock = threading.Lock()

    def __call__(self) -> float:
        with self._lock:
            now = self._read()
            if now - self._last > _LONGEST_GAP:
                self._lost += now - self._last - _BEAT_SECONDS
            self._last = now
            return now - self._lost

    def start(self) -> "AwakeClock":
        threading.Thread(target=self._beat, name="heartbeat", daemon=True).start()
        return self

    def _beat(self) -> None:
        while True:
            time.sleep(_BEAT_SECONDS)
            self()
