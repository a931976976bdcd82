"""Takes the README's picture in a real terminal: python -m benchmarks.screenshot"""

import tempfile
import time
from pathlib import Path

from tests.support.rig import Rig
from tests.support.screenshots import Window, x_server
from tests.support.table import puzzle
from tests.support.terminal import RIGHT

PICTURE = Path(__file__).parents[1] / "docs" / "board.png"
SIZE = (80, 24)


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        x_server() as display,
        Window(display, Path(folder, "terminal"), "lxterminal", "black", SIZE) as window,
        Rig(Path(folder), puzzle([5, 4, 8, 7, 9, 20], 274), size=SIZE, theme="dark") as rig,
    ):
        window.clear()
        window.write(rig.written)
        for keys in ("f+b", *[""] * 24, "c*", RIGHT * 2):
            rig.press(keys) if keys else rig.wait(0.25)
            window.write(rig.written)
        time.sleep(2)
        window.picture().quantize(32).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
