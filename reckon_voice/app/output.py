"""Standard output and error: their encoding, and what a failed write means."""

import errno
import io
import os
import sys
from typing import Any

from reckon_voice.ui.terminal import console_encoding, is_terminal

# Windows gives EINVAL for a closed pipe.
_NOBODY_READS = (errno.EPIPE, errno.EIO, errno.EINVAL)


class OutputError(OSError):
    """Standard output could not be written."""


class _Output(io.FileIO):
    """Fails once and then discards, or Python would complain again as it flushed on exit."""

    failure: OutputError | None = None

    def write(self, data: Any, /) -> int:
        if self.failure:
            return len(data)
        try:
            return super().write(data)
        except OSError as error:
            self.failure = OutputError(error.errno, error.strerror)
            raise self.failure from None


def configure_streams() -> None:
    """Make both streams take any text, in the encoding that their reader expects."""
    sys.stdout = sys.stdout or open(os.devnull, "w")  # noqa: PTH123, SIM115
    is_chosen = sys.flags.utf8_mode or os.environ.get("PYTHONIOENCODING")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = None if is_chosen or is_terminal(stream) else console_encoding()
            stream.reconfigure(encoding=encoding, errors="replace")
    is_windows_console = sys.platform == "win32" and is_terminal(sys.stdout)
    if (old := sys.__stdout__) and old is sys.stdout and not is_windows_console:
        # Buffered even under PYTHONUNBUFFERED, where a signal can cut a frame's write short.
        raw = _Output(1, "w", closefd=False)
        by_line = old.line_buffering or isinstance(old.buffer, io.RawIOBase)
        sys.stdout = io.TextIOWrapper(
            io.BufferedWriter(raw), old.encoding, "replace", line_buffering=by_line
        )


def lost_output() -> OutputError | None:
    """Flush, and return why any output was lost. A reader that stopped reading is no fault."""
    try:
        sys.stdout.flush()
    except OutputError:
        sys.stdout.flush()
    raw = getattr(getattr(sys.stdout, "buffer", None), "raw", None)
    failure = raw.failure if isinstance(raw, _Output) else None
    return failure if failure and failure.errno not in _NOBODY_READS else None
