"""A prompt_toolkit application for a view that has no text buffer."""

import sys
from typing import Any

from prompt_toolkit.application import Application, application
from prompt_toolkit.key_binding import KeyBindingsBase, merge_key_bindings
from prompt_toolkit.key_binding.bindings.cpr import load_cpr_bindings
from prompt_toolkit.key_binding.bindings.mouse import load_mouse_bindings


def bare_application(*arguments: Any, **options: Any) -> Application[None]:
    """Without the 700 Emacs and Vi keys, which take long to build and serve only a buffer."""
    names = vars(application)
    usual, names["load_key_bindings"] = names["load_key_bindings"], _terminal_replies
    # Only Windows sends no signal when its window is resized.
    polling = 0.5 if sys.platform == "win32" else None
    try:
        app: Application[None] = Application(*arguments, **options)
    finally:
        names["load_key_bindings"] = usual
    app.terminal_size_polling_interval = polling
    return app


def _terminal_replies() -> KeyBindingsBase:
    return merge_key_bindings([load_mouse_bindings(), load_cpr_bindings()])
