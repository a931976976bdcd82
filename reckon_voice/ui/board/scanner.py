"""Moves the cursor by itself, for a player with one switch."""

import asyncio
from collections.abc import Callable

from reckon_voice.ui.board.stops import Group

LAPS = 4  # after so many with no press, the player is thinking or away


class Scanner:
    def __init__(self, advance: Callable[[], None]) -> None:
        self._advance = advance
        self._timer: asyncio.TimerHandle | None = None
        self.moves = 0  # since the last press
        self.resting = False
        self.jump: Group | None = None  # where the next move goes, if not to the next stop

    def wait(self, seconds: float | None) -> None:
        """Move on after this long. Call it once the present label has been spoken."""
        self.hold()
        if seconds is not None and not self.resting:
            self._timer = asyncio.get_running_loop().call_later(seconds, self._advance)

    def hold(self) -> None:
        if self._timer:
            self._timer.cancel()

    def wake(self) -> bool:
        """Note a press, and say whether it only ended a rest."""
        was_resting, self.resting, self.moves = self.resting, False, 0
        self.jump = None
        return was_resting
