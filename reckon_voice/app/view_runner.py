"""Runs one view at a time, and keeps why it ended."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from reckon_voice.protocol.events import Event
from reckon_voice.session.state.preferences import ViewName
from reckon_voice.ui.frontend import Frontend, Host
from reckon_voice.ui.terminal import is_interactive
from reckon_voice.ui.toolkit.loading import load_toolkit


class Ending(Enum):
    """A later member overrides an earlier one."""

    SWITCH_VIEW = auto()
    CONTINUED = auto()  # after a stop with no warning, in which a shell had the terminal
    SUSPEND = auto()
    QUIT = auto()
    SIGNAL = auto()  # leave at once, with no farewell spoken


class ViewRunner:
    def __init__(self) -> None:
        self.frontend = Frontend()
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
        from reckon_voice.ui.line.pipe import PipeFrontend

        return PipeFrontend(host)
    load_toolkit()
    if view is ViewName.LINE:
        from reckon_voice.ui.line.interactive import LineFrontend

        return LineFrontend(host)
    if view is ViewName.READER_BOARD:
        from reckon_voice.ui.board.reader import ReaderFrontend

        return ReaderFrontend(host)
    from reckon_voice.ui.board.visual import BoardFront

    return BoardFront(host)
