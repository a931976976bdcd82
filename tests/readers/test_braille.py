"""What real BRLTTY puts under the player's fingers, with no speech at all."""

import pytest

from tests.support.readers import braillist
from tests.support.readers.brltty import Brltty


@pytest.mark.parametrize("cells", [20, 40])
def test_the_tutorial_a_hard_puzzle_and_a_change_of_setting(tmp_path, home, cells):
    (desktop := tmp_path / "desktop").mkdir()
    with Brltty(desktop, cells) as display:
        display.launch(home, "--view", "line")
        assert display.type("screen reader") == "Choose a game >"
        braillist.follow_tutorial(display)
        braillist.solve_hard_puzzle(display)
        assert display.type("settings") == "Settings >"
        assert display.type("wording") == "Wording >"
        assert display.type("terse") == "Wording: terse >"
    assert 'wording = "terse"' in (home / "settings.toml").read_text(encoding="utf-8")
