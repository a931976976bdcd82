"""What one frame of the board view shows, and the state that changes between replies."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from reckon_voice.protocol.events import BoardRead, Dealt, Stepped
from reckon_voice.protocol.sounds import Sound
from reckon_voice.protocol.views import ClockReading, View
from reckon_voice.ui.board.stops import Stop
from reckon_voice.ui.editor import Editor
from reckon_voice.ui.frontend import Display, Reply
from reckon_voice.ui.timing import now

_SLIDE_SECONDS = 0.2


class Focus(NamedTuple):
    """All that drawing takes from input."""

    stops: Sequence[Stop]
    at: int  # the focused stop. While a group is scanned, the first of that group
    group: frozenset[int] = frozenset()  # the stops being scanned together, if any
    tips: str = ""  # for the footer, with " · " between them. The last go first if it is narrow
    typing: Editor | None = None
    page: int = 0  # of a reply that is too long for the window
    moved: bool = False  # the cursor has moved since the last reply


class Slide(NamedTuple):
    """The smaller tile of a step, on its way into the larger one's slot."""

    value: int
    start: int
    end: int
    progress: float  # from 0 to 1


class Scene(NamedTuple):
    view: View
    focus: Focus
    display: Display
    message: Sequence[tuple[str, str]] = ()  # text and style
    status: str = ""  # of the microphone
    clock: float | None = None
    counts_down: bool = False
    slide: Slide | None = None


class SceneMaker:
    """Holds the last reply, and moves the clock and a sliding tile on until the next."""

    def __init__(self) -> None:
        self.status = ""
        self._reply = Reply()
        self._clock: tuple[ClockReading | None, float] = (None, 0.0)  # and when it was read
        self._slide: tuple[Slide, float] | None = None

    def show(self, reply: Reply) -> None:
        self._reply = reply
        self.read_clock(reply.clock)
        for event in reply.events:
            if isinstance(event, Stepped) and reply.display.motion:
                self._start_slide(event)

    def read_clock(self, clock: ClockReading | None) -> None:
        self._clock = (clock, now())

    def scene(self, focus: Focus) -> Scene:
        reply, clock = self._reply, self._clock[0]
        # The tiles are on the screen already, so a reply need not list them again.
        message = [
            (words.lasting or words.text, "")
            if isinstance(event, Dealt | BoardRead)
            else (words.text, "refusal" if words.cue is Sound.REFUSE else "")
            for event, words in zip(reply.events, reply.words, strict=True)
        ]
        return Scene(
            reply.view,
            focus,
            reply.display,
            [(words.lasting or words.text, "") for words in reply.kept] + message,
            self.status,
            self._seconds(),
            bool(clock and clock.counts_down),
            self._slide_now(),
        )

    def _seconds(self) -> float | None:
        clock, read_at = self._clock
        if clock is None:
            return None
        passed = (now() - read_at) * clock.running
        return max(0.0, clock.seconds - passed) if clock.counts_down else clock.seconds + passed

    def _start_slide(self, event: Stepped) -> None:
        entry, result = event.entry, event.result
        mover = entry.second if entry.first.slot == result.slot else entry.first
        if result.working:
            slide = Slide(result.working.smaller, mover.slot, result.slot, 0.0)
            self._slide = (slide, time.monotonic())

    def _slide_now(self) -> Slide | None:
        if self._slide is None:
            return None
        slide, began = self._slide
        progress = (time.monotonic() - began) / _SLIDE_SECONDS
        return slide._replace(progress=progress) if progress < 1 else None
