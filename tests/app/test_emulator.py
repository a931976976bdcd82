"""The rig's quick terminal shows what pyte's own would."""

import pyte
import pytest

from tests.support.rig import Rig
from tests.support.table import puzzle


@pytest.mark.parametrize("view", ["board", "line"])
def test_it_agrees_with_the_history_screen(home, view):
    with Rig(home, puzzle([25, 4, 3, 7], 103), size=(30, 8), view=view) as rig:
        for line in ("a*b", "é漢e\u0301", "help", "records", "log"):
            rig.type(line)
        *_, written = rig.take_output()
        plain, quick = pyte.HistoryScreen(30, 8), rig.screen
        pyte.Stream(plain).feed(written.replace("\n", "\r\n"))
        assert (quick.buffer, [*quick.history.top]) == (plain.buffer, [*plain.history.top])
        assert (quick.cursor.x, quick.cursor.y) == (plain.cursor.x, plain.cursor.y)
        assert bool(quick.history.top) == (view == "line")
