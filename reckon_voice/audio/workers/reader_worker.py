"""The child process in which prismatoid talks to the player's screen reader."""

import contextlib
from collections.abc import Iterator
from typing import Any

from .serving import Packet, serve  # noqa: TID252 (see __init__.py)

# In order of preference. Prism's other routes are plain voices, or need a window.
BACKENDS = ("NVDA", "JAWS", "ORCA", "SPEECH_DISPATCHER")


def converse(requests: Iterator[Packet]) -> Iterator[Packet]:
    import prism

    context = prism.Context(auto_power_manage=False)
    backend = _first_running(prism, context)
    features = backend.features
    yield {"name": backend.name, "knows_when_done": features.supports_is_speaking}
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


def _first_running(prism: Any, context: Any) -> Any:
    for name in BACKENDS:
        with contextlib.suppress(prism.PrismError, ValueError):
            backend = context.create(prism.BackendId[name])
            if backend.features.is_supported_at_runtime:
                return backend
    raise LookupError


def _is_speaking(prism: Any, backend: Any) -> bool | None:
    try:
        return bool(backend.speaking)
    except prism.PrismError:
        return None


if __name__ == "__main__":
    serve(converse)
