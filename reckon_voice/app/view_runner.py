"""One unbroken spell in one view, and why it ended."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from reckon_voice.protocol.events import Event
from reckon_voice.ui.frontend import Frontend, Host
from reckon_voice.ui.terminal import is_interactive


class Ending(Enum):
    """A later member overrides an earlier one."""

    SWITCH_VIEW = auto()
    SUSPEND = auto()
    QUIT = auto()
    SIGNAL = auto()  # leave at once, with no farewell spoken


class Sitting:
    front: Frontend

    def __init__(self) -> None:
        self.is_line_view = False
        self.ending: Ending | None = None
        self.carried: list[Event] = []  # a reply that the next view is to give

    async def run(self, host: Host, line_view: bool, opening: Callable[[], None]) -> None:
        self.is_line_view, self.ending, self.carried = line_view, None, []
        self.front = _make_front(host, line_view)
        await self.front.run(opening)

    def end(self, ending: Ending, carried: Sequence[Event] = ()) -> None:
        if self.ending is None or ending.value > self.ending.value:
            self.ending, self.carried = ending, list(carried)
        self.front.stop()


def _make_front(host: Host, line_view: bool) -> Frontend:
    # Imported here so that a pipe does not wait for prompt_toolkit to load.
    if not is_interactive():
        from reckon_voice.ui.line.pipe import PipeFront

        return PipeFront(host)
    if line_view:
        from reckon_voice.ui.line.prompt import PromptFront

        return PromptFront(host)
    from reckon_voice.ui.board.screen import BoardFront

    return BoardFront(host)
