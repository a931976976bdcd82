"""What one frame of the board view shows."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from reckon_voice.language import Language
from reckon_voice.protocol.views import View
from reckon_voice.ui.board.stops import Stop
from reckon_voice.ui.editor import Editor
from reckon_voice.ui.frontend import Display

_SLIDE_SECONDS = 0.2


class Focus(NamedTuple):
    """All that drawing takes from input."""

    stops: Sequence[Stop]
    at: int  # the focused stop. While a group is scanned, the first of that group
    group: frozenset[int] = frozenset()  # the stops being scanned together, if any
    tips: str = ""  # for the footer, with " · " between them. The last go first if it is narrow
    typing: Editor | None = None
    page: int = 0  # of a reply that is too long for the window


class Slide(NamedTuple):
    """The smaller tile of a step, on its way into the larger one's slot."""

    value: int
    start: int
    end: int
    began: float

    @property
    def progress(self) -> float:
        return min(1.0, (time.monotonic() - self.began) / _SLIDE_SECONDS)


class Scene(NamedTuple):
    view: View
    focus: Focus
    display: Display
    message: Sequence[tuple[str, str]] = ()  # text and style
    status: str = ""  # of the microphone
    clock: float | None = None
    counts_down: bool = False
    slide: Slide | None = None

    @property
    def language(self) -> Language:
        return self.display.style.language
