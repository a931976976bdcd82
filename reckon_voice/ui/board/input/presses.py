"""Tells from the pace of keys what the player did: pressed a key, held one, or dictated words.

A terminal reports no key's release, so a held key shows only as quick repeats.
"""

from collections.abc import Callable
from typing import NamedTuple

from reckon_voice.ui.timing import Debouncer, Timer, now


class Pace(NamedTuple):
    burst: float = 0.035  # characters closer than this were not typed by hand
    first_repeat: float = 1.2  # the longest that a system waits before it repeats a held key
    repeat: float = 0.13  # the longest between its repeats after that
    double: float = 0.6  # a second press this soon is a slip, where it would be costly


PACE = Pace()


class Bursts:
    """Gathers characters that arrive together. Other keys pass at once, in their order."""

    def __init__(self, on_key: Callable[[str], None], on_burst: Callable[[str], None]) -> None:
        self._on_key = on_key
        self._on_burst = on_burst
        self._text = ""
        self._timer = Timer()

    def add(self, key: str, may_be_text: bool) -> None:
        if len(key) > 1 or not (may_be_text or self._text):
            self.flush()
            self._on_key(key)
            return
        self._text += key
        if self._text == key * 3:  # no word starts so, but a held key does
            self.flush()
        self._timer.start(PACE.burst, self.flush)

    def flush(self) -> None:
        text, self._text = self._text, ""
        if len(set(text)) > 1:
            self._on_burst(text)
        else:
            for key in text:
                self._on_key(key)


class Repeats:
    """Makes one press of a key that is held, bounces, or is doubled where that would cost."""

    def __init__(self, on_key: Callable[[str], None]) -> None:
        self._on_key = on_key
        self._debouncer = Debouncer()
        self._is_held = False
        self._ignored_until = 0.0
        self._waiting = Timer()

    def add(self, key: str, may_repeat: bool, bounce_seconds: float) -> None:
        if key != self._debouncer.key:
            self.flush()
            self._ignored_until = 0.0
        is_bounce = self._debouncer.is_bounce(key, bounce_seconds)
        gap = self._debouncer.gap
        if may_repeat:
            self._on_key(key)
        elif self._waiting.is_running or (self._is_held and gap < PACE.repeat):
            self.stop()
            self._is_held = True
        elif is_bounce or now() < self._ignored_until:
            self._is_held = gap < PACE.repeat
        elif gap < PACE.first_repeat:
            # A second press, unless a third follows at once.
            self._is_held = False
            self._waiting.start(PACE.repeat, lambda: self._on_key(key))
        else:
            self._is_held = False
            self._on_key(key)

    def ignore_double_press(self) -> None:
        """The last key gave something that a second press of it would take away."""
        self._ignored_until = now() + PACE.double

    def flush(self) -> None:
        if self._waiting.is_running:
            self.stop()
            self._on_key(self._debouncer.key)

    def stop(self) -> None:
        self._waiting.cancel()
