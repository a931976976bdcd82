"""Shows the game's output in a real xterm or VTE terminal, and reads numbers back from pixels."""

import os
import subprocess
import time
from contextlib import ExitStack, contextmanager

import numpy as np
from PIL import ImageGrab

from tests.support.large_numbers import numbers_in
from tests.support.systems import needs_linux
from tests.support.terminal import PATIENCE

# Ink and paper.
SCHEMES = {
    "white": ("#000000", "#ffffff"),
    "black": ("#e5e5e5", "#000000"),
    "solarized dark": ("#839496", "#002b36"),
    "solarized light": ("#657b83", "#fdf6e3"),
}
_FONT = "DejaVu Sans Mono"
_RESET = "\x1b[?1049l\x1b[0m\x1b[2J\x1b[H\x1b[?25l\x1b[2 q"  # ends with a steady block cursor


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def x_server():
    needs_linux("Xvfb")
    command = ("Xvfb", "-displayfd", "1", "-screen", "0", "1700x950x24", "-nolisten", "tcp")
    with running(*command, "-noreset", stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"


def eventually(check):
    """A terminal paints in its own time, so a check is repeated until it passes."""
    deadline = time.monotonic() + PATIENCE / 3
    while True:
        try:
            return check()
        except AssertionError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.02)


class Window:
    """A terminal with the keyboard's focus, and so with a solid cursor."""

    def __init__(self, display, folder, program, scheme, size, points=10):
        self.display, self.size = display, size
        self._folder, self._program, self._scheme, self._points = folder, program, scheme, points

    def __enter__(self):
        with ExitStack() as stack:
            self._open(stack)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def _open(self, stack):
        (ink, paper), (columns, rows) = SCHEMES[self._scheme], self.size
        folder, named = self._folder, self._folder / "tty"
        (folder / "lxterminal").mkdir(parents=True, exist_ok=True)
        named.write_text("")
        (folder / "lxterminal/lxterminal.conf").write_text(
            f"[general]\nfontname={_FONT} {self._points}\nfgcolor={ink}\nbgcolor={paper}\n"
            "color_preset=Custom\nhidemenubar=true\nhidescrollbar=true\nhidepointer=true\n"
        )
        (folder / "wait").write_text(f"stty -echo; tty > '{named}'; exec cat > /dev/null")
        options = {
            "xterm": (
                *("-fa", _FONT, "-fs", str(self._points), "-fg", ink, "-bg", paper),
                *("-geometry", f"{columns}x{rows}", "-e", "sh", str(folder / "wait")),
            ),
            "lxterminal": (
                "--no-remote",
                f"--geometry={columns}x{rows}",
                "-e",
                f"sh {folder}/wait",
            ),
        }[self._program]
        env = {"PATH": os.environ["PATH"], "DISPLAY": self.display, "LANG": "C.UTF-8"}
        env |= {"HOME": str(folder), "XDG_CONFIG_HOME": str(folder), "NO_AT_BRIDGE": "1"}
        env |= {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "GSETTINGS_BACKEND": "memory"}
        stack.enter_context(running(self._program, *options, env=env))
        focus = ("search", "--sync", "--onlyvisible", "--class", self._program, "windowfocus")
        subprocess.run(["xdotool", *focus], env=env, check=True, timeout=PATIENCE)

        def tty():
            assert named.read_text().endswith("\n")
            return named.read_text().strip()

        self._tty = os.open(eventually(tty), os.O_WRONLY | os.O_NOCTTY)
        stack.callback(os.close, self._tty)
        eventually(self._measure)
        self._digits = eventually(self._learn_digits)

    def write(self, output):
        os.write(self._tty, output.encode())

    def clear(self):
        self.write(_RESET)

    def picture(self):
        return ImageGrab.grab(self._box, xdisplay=self.display)

    def cells(self):
        """The luminance of each pixel, by row and column of the terminal."""
        columns, rows = self.size
        light = luminance(np.asarray(self.picture()))
        return light.reshape(rows, -1, columns, light.shape[1] // columns).swapaxes(1, 2)

    def read_small(self, cells):
        """The digits in a row of cells, as this terminal draws them, and their contrast."""
        # The rim is left out, since a neighbour's ink may spill into it.
        inked = [cell for cell in cells if np.ptp(cell[3:-3, 2:-2]) > 0]
        found = [
            min(self._digits, key=lambda d: abs(d[1] - _shape(cell)).sum())[0] for cell in inked
        ]
        return "".join(found), min((contrast(c.min(), c.max()) for c in inked), default=1)

    def _measure(self):
        columns, rows = self.size
        self.write(_RESET + "\x1b[48;5;201m" + " " * columns * rows)
        time.sleep(0.1)
        pixels = np.asarray(ImageGrab.grab(xdisplay=self.display))
        ys, xs = np.nonzero((pixels == (255, 0, 255)).all(axis=2))
        assert len(xs)
        width, height = xs.max() + 1 - xs.min(), ys.max() + 1 - ys.min()
        assert (width % columns, height % rows, len(xs)) == (0, 0, width * height)
        self._box = (xs.min(), ys.min(), xs.max() + 1, ys.max() + 1)

    def _learn_digits(self):
        self.write(_RESET + "\x1b[2;2H0123456789\x1b[1m0123456789")
        time.sleep(0.1)
        cells = self.cells()[1, 1:21]
        assert all(cell.max() > cell.min() for cell in cells)
        return [(str(index % 10), _shape(cell)) for index, cell in enumerate(cells)]


def read_large(cells):
    """The number that half blocks make in these cells, and its contrast."""
    _, columns, high, wide = cells.shape
    dots = cells[:, :, (high // 4, high * 3 // 4), wide // 2].swapaxes(1, 2).reshape(-1, columns)
    ratios = contrast(dots, np.median(cells[:, (0, -1)]))
    inked = ratios > 1.5
    return " ".join(numbers_in(inked)), ratios[inked].min(initial=21)


def luminance(rgb):
    levels = np.arange(256) / 255
    linear = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    return linear[np.asarray(rgb)] @ (0.2126, 0.7152, 0.0722)


def luminance_of(colour):
    return luminance(list(bytes.fromhex(colour.lstrip("#"))))


def contrast(one, other):
    return (np.maximum(one, other) + 0.05) / (np.minimum(one, other) + 0.05)


def _shape(cell):
    ink = abs(np.sqrt(cell) - np.sqrt(np.median(cell)))
    return ink / ink.max()
