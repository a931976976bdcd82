"""The one owner of the stack of open screens."""

from typing import TYPE_CHECKING, cast

from reckon_voice.protocol.views import View
from reckon_voice.session.context import Hold
from reckon_voice.session.screen import Screen

if TYPE_CHECKING:
    from reckon_voice.session.play.play_screen import PlayScreen


class Navigator:
    def __init__(self) -> None:
        self._screens: list[Screen] = []

    @property
    def screens(self) -> tuple[Screen, ...]:
        """From the bottom up."""
        return tuple(self._screens)

    @property
    def top(self) -> Screen:
        return self._screens[-1]

    @property
    def play(self) -> "PlayScreen | None":
        """The bottom screen, if a round is being played on it."""
        is_play = self._screens and self._screens[0].id == "play"
        return cast("PlayScreen", self._screens[0]) if is_play else None

    def push(self, screen: Screen) -> None:
        """If it is open already, that one and those over it close, so the stack stays short."""
        ids = [other.id for other in self._screens]
        if screen.id in ids[1:]:
            del self._screens[ids.index(screen.id, 1) :]
        self._screens.append(screen)

    def pop(self) -> None:
        if len(self._screens) > 1:
            self._screens.pop()

    def replace(self, screen: Screen) -> None:
        if self._screens:
            self._screens[0].leave()
        self._screens = [screen]
        screen.context.holds &= set() if self.play else {Hold.SLEEP}
        screen.context.is_under_way, screen.context.is_thinking = True, False
        screen.enter()

    def close_overlays(self) -> None:
        while self.top.passes_through and len(self._screens) > 1:
            self.pop()

    def view(self) -> View:
        return self._view_of(len(self._screens) - 1)

    def _view_of(self, index: int) -> View:
        screen = self._screens[index]
        view = screen.view()
        under = self._view_of(index - 1) if screen.passes_through and index else view.under
        return view._replace(id=screen.id, under=under)
