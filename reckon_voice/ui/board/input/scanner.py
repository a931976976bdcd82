"""Moves through the offers for a switch player, by a timer or by a second switch."""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple

from reckon_voice.ui.board.input.scan_plan import ScanItem

MOVES_BEFORE_REST = 30  # after so many with no press, the player is thinking or away
_PRESS_SECONDS = 0.2


class _Place(NamedTuple):
    outer: int
    inner: int | None = None  # within that group, once it has been entered


class Scanner:
    """It keeps places and never labels, since a label may hold a value that turns."""

    def __init__(self, on_move: Callable[[ScanItem], None], on_rest: Callable[[], None]) -> None:
        self._on_move = on_move
        self._on_rest = on_rest
        self._offers: Sequence[ScanItem] = ()
        self._place = _Place(0)
        self._left: tuple[_Place, float] | None = None  # the place before, and when it was left
        self._is_told = True
        self._moves = 0
        self._pressed_at = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self.resting = False

    @property
    def offer(self) -> ScanItem:
        outer = self._offers[min(self._place.outer, len(self._offers) - 1)]
        if self._place.inner is None or not outer.members:
            return outer
        return outer.members[min(self._place.inner, len(outer.members) - 1)]

    def update(self, offers: Sequence[ScanItem]) -> None:
        self._offers = offers

    def start(self, stop: int | None = None, inside: bool = False, is_told: bool = False) -> None:
        """Begin at the first offer, or at whichever leads to this stop."""
        holding = (
            _Place(outer, inner if offer.members and inside else None)
            for outer, offer in enumerate(self._offers)
            for inner, member in enumerate(offer.members or (offer,))
            if member.stop == stop
        )
        self._place = next(holding, _Place(0, 0 if inside else None))
        self._left, self._is_told = None, is_told and not self.offer.members

    def wait(self, seconds: float | None) -> None:
        """The voice is quiet. Name the offer if that is still to do, or else move on in time."""
        self.hold()
        loop = asyncio.get_running_loop()
        if self.resting:
            return
        if not self._is_told:
            self._timer = loop.call_later(0, self._tell)
        elif seconds is not None:
            self._timer = loop.call_later(seconds, self._time_up)

    def hold(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def wake(self) -> bool:
        """Note a press, and say whether it only ended a rest."""
        was_resting, self.resting, self._moves = self.resting, False, 0
        if was_resting:
            self._tell()
        return was_resting

    def advance(self) -> None:
        """A group's last item leads out of it, so a wrong group costs only a wait."""
        outer, inner = self._place
        if inner is None:
            self._place = _Place((outer + 1) % len(self._offers))
        elif inner + 1 < len(self._offers[min(outer, len(self._offers) - 1)].members):
            self._place = _Place(outer, inner + 1)
        else:
            self._place = _Place(outer)
        self._tell()

    def press_began(self) -> None:
        """A press takes a moment to be told from a held key, and counts from now."""
        loop = asyncio.get_running_loop()
        self._pressed_at = loop.time()
        if self._timer and self._is_told and self._timer.when() < loop.time() + _PRESS_SECONDS:
            self._timer.cancel()
            self._timer = loop.call_later(_PRESS_SECONDS, self._time_up)

    def select(self, grace_seconds: float) -> int | None:
        """The stop that a press picks, or None if it opened a group."""
        if self._left and self._pressed_at - self._left[1] < grace_seconds:
            self._place = self._left[0]
        self._left = None
        if not self.offer.members:
            return self.offer.stop
        self._place = _Place(self._place.outer, 0)
        self._tell()
        return None

    def _time_up(self) -> None:
        self._moves += 1
        if self._moves > MOVES_BEFORE_REST and self._place == _Place(0):
            self.resting = True
            self._on_rest()
        else:
            self._left = (self._place, asyncio.get_running_loop().time())
            self.advance()

    def _tell(self) -> None:
        self.hold()
        self._is_told = True
        self._on_move(self.offer)
