"""One unbroken spell in one view, and why it ended."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from reckon_voice.protocol.events import Event
from reckon_voice.protocol.views import ClockReading
from reckon_voice.session.state.preferences import ViewName
from reckon_voice.ui.frontend import Frontend, Host, Reply
from reckon_voice.ui.terminal import is_interactive


class Ending(Enum):
    """A later member overrides an earlier one."""

    SWITCH_VIEW = auto()
    CONTINUED = auto()  # after a stop with no warning, in which a shell had the terminal
    SUSPEND = auto()
    QUIT = auto()
    SIGNAL = auto()  # leave at once, with no farewell spoken


class _NoFrontend:
    """Stands in until a view has started, so that a failure to start is reported as itself."""

    async def run(self, opening: Callable[[], None]) -> None: ...
    def stop(self) -> None: ...
    def show(self, reply: Reply) -> None: ...
    def show_microphone(self, status: str) -> None: ...
    def speech_ended(self, clock: ClockReading | None) -> None: ...


class ViewRunner:
    def __init__(self) -> None:
        self.frontend: Frontend = _NoFrontend()
        self.view = ViewName.BOARD
        self.ending: Ending | None = None
        self.carried: list[Event] = []  # a reply that the next view is to give

    async def run(self, host: Host, view: ViewName, opening: Callable[[], None]) -> None:
        self.view, self.ending, self.carried = view, None, []
        self.frontend = _make_frontend(host, view)
        await self.frontend.run(opening)

    def end(self, ending: Ending, carried: Sequence[Event] = ()) -> None:
        if self.ending is None or ending.value > self.ending.value:
            self.ending, self.carried = ending, list(carried)
        self.frontend.stop()


def _make_frontend(host: Host, view: ViewName) -> Frontend:
    # Imported here so that a pipe does not wait for prompt_toolkit to load.
    if not is_interactive():
        from reckon_voice.ui.line.pipe import PipeFront

        return PipeFront(host)
    if view is ViewName.LINE:
        from reckon_voice.ui.line.prompt import LineView

        return LineView(host)
    if view is ViewName.READER_BOARD:
        from reckon_voice.ui.board.reader import ReaderBoard

        return ReaderBoard(host)
    from reckon_voice.ui.board.screen import BoardFront

    return BoardFront(host)
