"""Imports prompt_toolkit without the parts that no view uses, which take much of its time."""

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
    stubs = {
        "prompt_toolkit.key_binding.defaults": SimpleNamespace(load_key_bindings=None),
        "prompt_toolkit.formatted_text.html": SimpleNamespace(HTML=None),
        "wcwidth": SimpleNamespace(wcwidth=_width),
    }
    import_with_stubs("prompt_toolkit.application", stubs)


def import_with_stubs(name: str, stubs: dict[str, Any]) -> None:
    """A stub stands in for a module that is not yet loaded, during this one import."""
    absent = {key: stub for key, stub in stubs.items() if key not in sys.modules}
    sys.modules.update(absent)
    try:
        import_module(name)
    finally:
        for key in absent:
            del sys.modules[key]


def _width(char: str) -> int:
    """Latin letters, boxes and blocks need none of wcwidth's tables."""
    if " " <= char <= "~" or "®" <= char <= "ſ" or "─" <= char <= "▟":  # noqa: RUF001
        return 1
    return int(import_module("wcwidth").wcwidth(char))
