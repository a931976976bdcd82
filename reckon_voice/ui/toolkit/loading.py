"""Imports prompt_toolkit without the parts that no view uses, which take a quarter of its time."""

import sys
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from types import SimpleNamespace
from typing import Any


def load_toolkit() -> None:
    """Call it before anything imports prompt_toolkit. Later than that, it does nothing."""
    if "prompt_toolkit" in sys.modules or not (spec := find_spec("prompt_toolkit")):
        return
    # Its `__init__` is not run, since that only gathers prompts, dialogs and widgets.
    sys.modules["prompt_toolkit"] = module_from_spec(spec)
    stubs: dict[str, Any] = {
        "prompt_toolkit.key_binding.defaults": SimpleNamespace(load_key_bindings=None),
        "prompt_toolkit.formatted_text.html": SimpleNamespace(HTML=None),
        "wcwidth": SimpleNamespace(wcwidth=_width),
    }
    sys.modules.update(stubs)
    try:
        import_module("prompt_toolkit.application")
    finally:
        for name in stubs:
            del sys.modules[name]


def _width(char: str) -> int:
    """Latin letters, boxes and blocks need none of wcwidth's tables."""
    if " " <= char <= "~" or "®" <= char <= "ſ" or "─" <= char <= "▟":  # noqa: RUF001
        return 1
    return int(import_module("wcwidth").wcwidth(char))
