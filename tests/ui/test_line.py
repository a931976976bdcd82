import pytest

from tests.support.rig import Rig
from tests.support.table import puzzle

NORMAL = puzzle([25, 6, 3, 7, 10, 2], 217)
HARD = puzzle([811, 733, 659, 947, 601, 877], 1544, level="hard")


def test_a_result_is_on_the_prompt_alone_and_is_erased_by_the_next_action(home):
    with Rig(home, NORMAL, view="line") as rig:
        assert rig.cursor_line == "217: A 25 B 6 C 3 D 7 E 10 F 2 >"
        rig.type("25*6")
        assert rig.cursor_line == "150 in alpha >"
        assert rig.everything.count("150") == 1
        rig.type("target")
        assert "150" not in rig.everything
        assert rig.cursor_line == "Target 217. >"


def test_nothing_is_written_while_idle_and_typing_only_appends(home):
    with Rig(home, NORMAL, view="line") as rig:
        rig.type("25*6")
        for _ in range(40):
            rig.wait(0.25)
            assert rig.written == ""
        for key in "a+3":
            rig.press(key)
            assert rig.written == key


def test_a_timed_turn_keeps_what_was_being_typed_and_judges_it_by_what_was_up(home):
    with Rig(home, NORMAL, view="line", timing="standard") as rig:
        rig.type("25*6")
        rig.press("1")
        rig.wait(3)
        assert "150" not in rig.everything
        assert rig.cursor_line == "alpha, face down. >1"
        rig.press("50+3\r")
        assert rig.cursor_line == "153 in alpha >"


@pytest.mark.parametrize("size", [(80, 24), (40, 12), (20, 3)])
@pytest.mark.parametrize("ending", ["ready\r", "x" * 1500 + "\rready\r", "\x03", "help\r"], ids=len)
def test_hards_preview_leaves_nothing_in_the_scrollback(home, size, ending):
    with Rig(home, HARD, view="line", size=size) as rig:
        assert "877" in rig.cursor_line
        rig.press(ending)
        assert not [tile for tile in HARD.tiles if str(tile) in rig.everything]


def test_type_ahead_is_kept_even_across_a_change_of_view(home):
    with Rig(home, NORMAL, view="line") as rig:
        rig.press("25*6\r\n+3\r\nsettings\rview\rboard\r\x7fa+d")
        assert rig.session.view().board.tiles[0].value == 160


def test_a_bounce_delay_never_changes_a_typed_number(home):
    with Rig(home, puzzle([100, 10, 3], 1030), view="line", bounce_ms=2000) as rig:
        rig.type("100+3")
        assert rig.cursor_line == "103 in alpha >"


def test_the_line_can_be_edited(home):
    with Rig(home, NORMAL, view="line") as rig:
        rig.press("oops\x155*7\x7f6\x1b[H2")
        assert rig.cursor_line.endswith("> 25*6")
        rig.press("\r")
        assert rig.cursor_line == "150 in alpha >"
