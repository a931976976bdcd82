"""Writes to a terminal so that a screen reader speaks each reply whole, and once.

A reader speaks the difference between two looks at the screen, so 30 replaced by 270 is "27".
Erasing and scrolling therefore come first. Only once the reader has had its look is the new
text written, as a plain insertion.
"""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from prompt_toolkit.output import Output
from prompt_toolkit.utils import get_cwidth

from reckon_voice.ui.terminal import ERASE_WITH_SCROLLBACK, is_dumb, printable
from reckon_voice.ui.timing import now

SETTLE_SECONDS = 0.1  # NVDA looks after 30 ms of stillness, and a terminal redraws about as often
_ANSWER_TIMEOUT_SECONDS = 2.0


class Row(NamedTuple):
    text: str
    erasable: bool = False  # it goes at the next write, and so do the rows below it


class PacedWriter:
    def __init__(self, output: Output) -> None:
        self._output = output
        self._above: list[Row] = []  # the rows of the last write that are above the cursor
        self._last = Row("")  # the cursor's row, without anything typed on it
        self._shown = ("", "")  # the cursor's row as it is, on each side of the cursor
        self._changed_at: float | None = None
        self._answered = asyncio.Event()
        self._has_answered = False

    @property
    def width(self) -> int:
        """The last column is left free, since terminals differ in how they wrap from it."""
        return max(self._output.get_size().columns - 1, 1)

    @property
    def height(self) -> int:
        return max(self._output.get_size().rows, 1)

    @property
    def cursor_row(self) -> str:
        return self._last.text

    async def write(self, rows: Sequence[Row]) -> None:
        """Leave the cursor after the last row."""
        first = next((n for n, row in enumerate(rows) if row.erasable), len(rows))
        rows = [*rows[:first], *self._fitted(rows[first:])]
        # Counted from the end, so that what is erasable stays together in the last windowful.
        for end in reversed(range(len(rows), 0, -self.height)):
            *above, last = rows[max(end - self.height, 0) : end]
            await self._make_room(len(above))
            self._send("".join(f"{row.text}\n" for row in above) + last.text)
            self._above, self._last, self._shown = above, last, (last.text, "")
            self._flush(ask=True)

    async def set_end(self, text: str) -> None:
        """Replace whatever follows the written text on the cursor's row."""
        await self._settled()
        old = get_cwidth("".join(self._shown)) - get_cwidth(self._last.text)
        if old:
            # Spaces leave the cursor still. After an arrow, Orca says "blank" if it moves.
            self._send("\b" * old + " " * old)
            self._flush(ask=True)
            await self._settled()
        self._send("\b" * old + text)
        self._output.erase_end_of_line()
        self._shown = (self._last.text + text, "")
        self._flush(ask=True)

    async def wait_for_reader(self) -> None:
        """Orca fetches a reply from the screen when it gets to it, and a run of them delays it."""
        is_erasable = any(row.erasable for row in (*self._above, self._last))
        await asyncio.sleep(SETTLE_SECONDS * (10 if is_erasable else 3))

    async def finish(self) -> None:
        """Hand the terminal back on a new row, with nothing erasable left."""
        await self._settled()
        self._clear()
        self._flush()
        await self._settled()

    async def wipe(self) -> None:
        """Erase the window and its scrollback. A dumb terminal can only be scrolled clear."""
        await self._settled()
        # On the first row, Orca puts the window's title on the braille line.
        self._output.write_raw("\n" * self.height if is_dumb() else f"{ERASE_WITH_SCROLLBACK}\n")
        self._above, self._last, self._shown = [], Row(""), ("", "")
        self._flush(ask=True)

    def edit(self, left: str, right: str = "") -> None:
        """Change the cursor's row at once, as typing does, writing as little as possible."""
        if (left, right) == self._shown:
            return
        old_left, old_right = self._shown
        old, new = old_left + old_right, left + right
        if new == old and old_left.startswith(left):
            self._send("\b" * get_cwidth(old_left[len(left) :]))
        elif left.startswith(old_left) and new.startswith(old):
            self._send(new[len(old_left) :] + "\b" * get_cwidth(right))
        elif old.startswith(new) and not old_right and not right:
            self._send("\b \b" * get_cwidth(old[len(new) :]))
        else:
            self._erase([])
            self._send(new + "\b" * get_cwidth(right))
        self._shown = (left, right)
        self._flush()

    def terminal_answered(self) -> None:
        """The terminal has told its cursor's place, so it has dealt with all that came before."""
        self._has_answered = True
        self._changed_at = now()
        self._answered.set()

    async def _make_room(self, extra_rows: int) -> None:
        if self._changed_at is None:
            return  # a first reply is already a plain insertion
        await self._settled()
        erased = self._clear()
        if extra_rows >= max(erased, 1) and not is_dumb():
            if erased:
                # When it scrolls, a GNOME terminal tells readers of no other change.
                self._flush(ask=True)
                await self._settled()
            self._send("\n" * extra_rows)
            self._output.cursor_up(extra_rows)
        self._flush(ask=True)
        await self._settled()

    def _clear(self) -> int:
        """Go to the start of a free row, and return how many rows were erased."""
        rows = [*self._above, self._last]
        first = next((n for n, row in enumerate(rows) if row.erasable), len(rows))
        if first < len(rows):
            self._erase(self._above[first:])
        elif any(self._shown):
            self._send("\n")
        self._above, self._last, self._shown = [], Row(""), ("", "")
        return len(rows) - first

    def _erase(self, above: Sequence[Row]) -> None:
        own = "".join(self._shown)
        if is_dumb():
            self._send(f"\r{' ' * get_cwidth(own)}\r")
            return
        # A window that has been narrowed since may have folded each row.
        texts, columns = [*(row.text for row in above), own], self.width + 1
        self._send("\r")
        self._output.cursor_up(sum(max(get_cwidth(t) - 1, 0) // columns + 1 for t in texts) - 1)
        # Some terminals save the window to the scrollback when all is erased from its top left.
        self._output.erase_end_of_line()
        self._output.cursor_forward(1)
        self._output.erase_down()
        self._send("\r")

    def _fitted(self, rows: Sequence[Row]) -> Sequence[Row]:
        """What is to be erased has to stay within reach. Advice gives way to numbers."""
        numbers = [*(row for row in rows[:-1] if re.search(r"\d", row.text)), *rows[-1:]]
        if not is_dumb() or not rows:
            return rows if len(rows) <= self.height else numbers
        # A dumb terminal cannot go back up.
        whole, joined = (" ".join(row.text for row in each) for each in (rows, numbers))
        if len(whole) <= self.width:
            return [Row(whole, erasable=True)]
        if len(joined) > self.width:
            joined = re.sub(r"(?<=\d) (?=[A-Z]\b)|,", "", joined)  # "25 A, 4 B" as "25A 4B"
        while len(joined) > self.width:
            joined = joined.partition(" ")[2]  # whole words, since half a number would mislead
        return [Row(joined, erasable=True)]

    async def _settled(self) -> None:
        """A busy or distant terminal may take two writes as one, so its answer starts the wait."""
        if self._has_answered:
            with suppress(TimeoutError):
                async with asyncio.timeout(_ANSWER_TIMEOUT_SECONDS):
                    await self._answered.wait()
            self._has_answered = self._answered.is_set()
        while self._changed_at is not None:
            if (left := self._changed_at + SETTLE_SECONDS - now()) <= 0:
                return
            await asyncio.sleep(left)

    def _send(self, text: str) -> None:
        self._output.write(printable(text))

    def _flush(self, ask: bool = False) -> None:
        if ask and self._output.responds_to_cpr:
            self._answered.clear()
            self._output.ask_for_cpr()
        self._output.flush()
        self._changed_at = now()
