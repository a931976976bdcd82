"""Real BRLTTY, reading the desktop's terminal onto a virtual display."""

import re
import socket
import threading
from contextlib import ExitStack, suppress

from tests.support.readers.desktop import Desktop, until_steady
from tests.support.soundcard import wait_until
from tests.support.terminal import PATIENCE

_STEADY_SECONDS = 0.3


class Brltty:
    def __init__(self, folder, cells):
        self.desktop = Desktop(folder)
        self._size = cells
        self._shown = [""]  # every state of the display so far

    def __enter__(self):
        with ExitStack() as stack:
            desktop = stack.enter_context(self.desktop)
            own = desktop.card.folder
            desktop.start(
                *("brltty", "-n", "-e", "-q", "-N", "-f", "/dev/null", "-s", "no"),
                *("-W", own, "-U", own, "-F", own / "prefs", "-t", "en-nabcc"),
                *("-b", "vr", "-d", f"server:{own / 'display'}", "-x", "a2", "-X", "type=terminal"),
            )
            self._link = stack.enter_context(socket.socket(socket.AF_UNIX))
            wait_until(lambda: self._link.connect_ex(str(own / "display")) == 0, "BRLTTY", PATIENCE)
            threading.Thread(target=self._watch, daemon=True).start()
            self._command(f"cells {self._size}")
            wait_until(lambda: self.cells, "the display", PATIENCE)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    @property
    def cells(self):
        """What is under the player's fingers."""
        return self._shown[-1].strip()

    def launch(self, home, *args):
        def wait_for_reader():
            # BRLTTY copies a window's text and then follows its changes. Text that arrives
            # between the two can put its copy out of step for good.
            wait_until(lambda: not self.cells, "the empty window", PATIENCE)

        self.desktop.open_terminal(home, *args, wait_for_reader=wait_for_reader)
        wait_until(lambda: "launch" in self.cells, "the terminal", PATIENCE)
        return self.type("")

    def type(self, line):
        """Enter a line, and return the cells once they end in a new prompt."""
        return self._after(lambda: self.desktop.type(line + "\n"), ">")

    def press(self, key):
        return self._after(lambda: self.desktop.press(key), "")

    def read_back(self, pans):
        """Pan left so many times, return to the cursor, and give all that passed, in order."""
        passed = [self._shown[-1]]
        for _ in range(pans):
            self._move("FWINLTSKIP")
            passed.insert(0, self._shown[-1])
        self._move("HOME")
        return " ".join("".join(passed).split())

    def _move(self, command):
        before = len(self._shown)
        self._command(command)
        wait_until(lambda: len(self._shown) > before, "the display to pan", PATIENCE)

    def _after(self, act, ending):
        before = len(self._shown)
        act()

        def is_answered():
            steady = until_steady(lambda: len(self._shown), _STEADY_SECONDS)
            return steady > before and self.cells and self.cells.endswith(ending)

        try:
            wait_until(is_answered, "a reply", PATIENCE)
        except TimeoutError as error:
            raise AssertionError(f"The display showed {self._shown[before:][-5:]}") from error
        return self.cells

    def _command(self, line):
        self._link.sendall(f"{line}\n".encode())

    def _watch(self):
        with suppress(OSError), self._link.makefile(encoding="utf-8", errors="replace") as lines:
            for line in lines:
                if found := re.match(r'Visual "(.*)"', line):
                    self._shown.append(found[1])
