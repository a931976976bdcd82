"""The child process in which prismatoid talks to the player's screen reader."""

import contextlib
from collections.abc import Iterator
from typing import Any

from .serving import Packet, serve  # noqa: TID252 (see __init__.py)

# In order of preference. UIA, for Narrator, would also answer for the three before it.
BACKENDS = ("NVDA", "JAWS", "ZOOM_TEXT", "UIA", "ORCA", "SPEECH_DISPATCHER")


def converse(requests: Iterator[Packet]) -> Iterator[Packet]:
    import prism

    context = prism.Context(auto_power_manage=False)
    route, backend = _first_running(prism, context)
    features = backend.features
    yield {
        "name": backend.name,
        "knows_when_done": features.supports_is_speaking,
        "reads_screen": route != "SPEECH_DISPATCHER",
    }
    for request in requests:
        match request:
            case {"speak": text, "braille": braille}:
                backend.speak(text, interrupt=False)
                if features.supports_braille:
                    # A missing display is no reason to give up speech.
                    with contextlib.suppress(prism.PrismError):
                        backend.braille(braille)
            case {"stop": True} if features.supports_stop:
                backend.stop()
            case {"speaking": True}:
                yield {"speaking": _is_speaking(prism, backend)}
                continue
        yield {}


def _first_running(prism: Any, context: Any) -> tuple[str, Any]:
    for name in BACKENDS:
        with contextlib.suppress(prism.PrismError, ValueError):
            backend = context.create(prism.BackendId[name])
            if backend.features.is_supported_at_runtime:
                return name, backend
    raise LookupError


def _is_speaking(prism: Any, backend: Any) -> bool | None:
    try:
        return bool(backend.speaking)
    except prism.PrismError:
        return None


if __name__ == "__main__":
    serve(converse)
