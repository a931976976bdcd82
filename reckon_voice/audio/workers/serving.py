"""The child's end of a conversation: one line of JSON each way."""

import contextlib
import json
import os
import queue
import shutil
import threading
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeAlias

Packet: TypeAlias = dict[str, Any]


def serve(
    converse: Callable[[Iterator[Packet]], Iterator[Packet]], scratch: Path | None = None
) -> None:
    """`converse` yields a greeting, then a reply to each request."""
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for descriptor in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    requests: queue.SimpleQueue[Packet] = queue.SimpleQueue()

    def send(reply: Packet) -> None:
        with contextlib.suppress(OSError):
            outgoing.write(b"\n" + encode(reply))  # a library may have printed half a line
            outgoing.flush()

    def listen() -> None:
        # Input ends however the parent dies, and is seen here even if the main thread is stuck.
        with contextlib.suppress(OSError, ValueError):
            for line in incoming:
                requests.put(json.loads(line))
        if scratch:
            shutil.rmtree(scratch, ignore_errors=True)
        os._exit(0)

    threading.Thread(target=listen).start()
    try:
        for reply in converse(iter(requests.get, None)):
            send(reply)
    except Exception as error:
        send({"error": type(error).__name__, "detail": traceback.format_exc()})


def encode(message: Packet) -> bytes:
    # JSON escapes all but ASCII, so no console code page can spoil an accent.
    return json.dumps(message).encode("ascii") + b"\n"
