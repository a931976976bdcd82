"""Runs a subcommand, and turns whatever goes wrong into one plain line."""

import io
import sys
from collections.abc import Sequence
from importlib import import_module

from reckon_voice.cli.arguments import UsageError, parse_arguments

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    _steady_output()
    try:
        args = parse_arguments(sys.argv[1:] if argv is None else argv)
        # Imported by name, so that no command waits for another's libraries.
        module, function = args.run.split(":")
        status: int = getattr(import_module(f"{__package__}.{module}"), function)(args)
        sys.stdout.flush()
    except UsageError as error:
        print("reckon-voice:", " ".join(str(error).splitlines()), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        return _INTERRUPTED
    except Exception as error:
        return _report(error)
    return status


def _steady_output() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Under PYTHONUNBUFFERED a signal can cut a write short, and the rest of the frame is lost.
    if isinstance(getattr(sys.stdout, "buffer", None), io.RawIOBase):
        encoding = sys.stdout.encoding
        sys.stdout = open(1, "w", 1, encoding, errors="replace", closefd=False)  # noqa: SIM115


def _report(error: Exception) -> int:
    from reckon_voice.app import process
    from reckon_voice.store.files import Folders

    if process.is_hang_up(error):
        process.write_quietly("")
        return 0
    where = process.log_error(error, Folders.find().logs)
    print(f"Sorry, an unexpected error stopped Reckon Voice. {where}", file=sys.stderr)
    return 1
