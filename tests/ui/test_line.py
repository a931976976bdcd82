"""The line view on a fake clock. Real readers judge it in tests/readers."""

import re
import subprocess

import pytest

from reckon_voice.game.arithmetic import Op
from reckon_voice.message import Message
from reckon_voice.protocol.commands import Move, Number, Slot
from tests.support.rig import Rig
from tests.support.screens import SCREENS
from tests.support.systems import needs_linux
from tests.support.table import puzzle
from tests.support.terminal import Terminal

NORMAL = puzzle([25, 6, 3, 7, 10, 2], 217)
HARD = puzzle([811, 733, 659, 947, 601, 877], 1544, level="hard")


def test_a_result_is_on_the_prompt_alone_and_is_erased_by_the_next_reply(home):
    with Rig(home, NORMAL, view="line") as rig:
        assert "25 A, 6 B, 3 C, 7 D, 10 E, 2 F. Make 217 >" in rig.flat
        rig.type("25*6")
        assert rig.cursor_line == "150 in alpha >"
        assert rig.everything.count("150") == 1
        rig.type("target")
        assert "150" not in rig.everything
        assert rig.cursor_line == "Target 217 >"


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
        assert rig.cursor_line == "alpha, face down > 1"
        rig.press("50+3\r")
        assert rig.cursor_line == "153 in alpha >"


@pytest.mark.parametrize("size", [(80, 24), (40, 12), (20, 5)])
@pytest.mark.parametrize("ending", ["ready\r", "x" * 1500 + "\rready\r", "\x03", "help\r"], ids=len)
def test_hards_preview_leaves_nothing_in_the_scrollback(home, size, ending):
    with Rig(home, HARD, view="line", size=size) as rig:
        assert "877 F" in rig.flat
        rig.press(ending)
        assert not [tile for tile in HARD.tiles if str(tile) in rig.everything]


@pytest.mark.parametrize("question", ["board", "target", "log", "time", "", "read alpha"])
def test_a_question_keeps_hards_preview(home, question):
    with Rig(home, HARD, view="line") as rig:
        rig.type(question)
        assert not re.search("unknown|face down", rig.flat, re.IGNORECASE)
        rig.type("board")
        assert "811 A, 733 B, 659 C, 947 D, 601 E, 877 F. Target 1544 >" in rig.flat
        assert rig.everything.count("811") == 1


@pytest.mark.parametrize("columns", [80, 40])
def test_a_dumb_terminal_shows_a_whole_preview_on_the_one_row_that_it_can_erase(home, columns):
    flags = ("--level", "hard", "--tiles", "25,20,15,10,9,8", "--target", 509)
    with Terminal(home, *flags, size=(columns, 12), env={"TERM": "dumb"}) as terminal:
        terminal.until(lambda: terminal.cursor_line.endswith("Make 509 >"))
        assert re.findall(r"(\d+) ?[A-F]\b", terminal.cursor_line) == flags[3].split(",")
        assert ("type ready" in terminal.flat) == (columns == 80)
        terminal.type("ready", "Make 509")
        assert "25" not in terminal.everything and b"\x1b" not in terminal.raw


def test_what_was_heard_goes_when_the_tile_turns(home):
    with Rig(home, puzzle([6, 4, 3, 7], 79), view="line") as rig:
        rig.type("6*4")
        rig.say(Move(Number(24)), "twenty four")
        assert "twenty" not in rig.everything and "24" not in rig.everything
        assert rig.flat.endswith("6*4 alpha, face down, picked >")
        rig.type("oops")
        rig.type("3*7")
        rig.say(Move(Number(21), Op.PLUS, Slot(0)), "twenty one plus alpha")
        assert "twenty" not in rig.everything and rig.cursor_line == "45 in charlie >"
        rig.say(Move(Number(11)), "eleven")
        assert "Heard: eleven" in rig.flat
        rig.type("target")
        assert "eleven" not in rig.everything


def test_news_leaves_a_result_on_the_prompt(home):
    with Rig(home, NORMAL, view="line") as rig:
        rig.type("25*6")
        rig.bring_news(Message("play.not-paused"))
        assert "Not paused" in rig.flat and rig.cursor_line == "150 in alpha >"
        assert rig.everything.count("150") == 1


def test_a_long_reply_comes_a_page_at_a_time(home):
    with Rig(home, NORMAL, view="line", size=(40, 8)) as rig:
        rig.type("help")
        assert rig.lines[0] == "Help." and rig.cursor_line == "Enter for more >"
        for _ in range(2):
            rig.type("")
        assert re.fullmatch(r"\d+ lines above >", rig.cursor_line)
        rig.type("help")
        rig.type("a*b")
        assert rig.cursor_line == "150 in alpha >"


def test_no_row_relies_on_the_terminal_to_wrap_it(home):
    with Rig(home, NORMAL, view="line", size=(30, 50)) as rig:
        rig.type("help")
        assert "until a tile equals the target" in rig.flat
        assert max(map(len, rig.written.split("\n"))) < 30


@pytest.mark.parametrize("screen", SCREENS)
def test_every_screens_prompt_fits_twenty_cells_and_says_something(home, screen):
    with Rig(home, view="line", size=(80, 60)) as rig:
        for line in SCREENS[screen]:
            rig.type("screen reader" if line == "keys" else line)
        assert rig.screen.cursor.x < 20
        assert re.match(r"[A-Z]\w+|\d+ ", rig.cursor_line), rig.cursor_line


def test_a_step_of_the_solution_is_written_once_and_ends_on_the_prompt(home):
    with Rig(home, NORMAL, view="line") as rig:
        rig.type("solution")
        assert re.fullmatch(r"(into \w+, )?\d+ . \d+ ?>", rig.cursor_line)
        assert rig.flat.count("step 1 of") == 1


def test_espeak_reads_slots_as_letters_and_says_face_down(home):
    needs_linux("eSpeak NG")
    with Rig(home, NORMAL, view="line", size=(80, 5)) as rig:
        rig.press("c*d\rready\r")
        rig.type("board")
        written = "\n".join(rig.lines[-3:])
    needs_linux("eSpeak NG")
    sounds = subprocess.check_output(["espeak-ng", "-qx", written], encoding="utf-8")
    assert "f'aIv 'eI" in sounds and "f'eIs d'aUn" in sounds and "a#" not in sounds.split()


def test_type_ahead_is_kept_even_across_a_change_of_view(home):
    with Rig(home, NORMAL, view="line") as rig:
        rig.press("25*6\r\n+3\r\nsettings\rview\rboard\r\x7fa+d")
        assert rig.session.view().board.tiles[0].value == 160


def test_control_c_does_not_wait_behind_a_long_paste(home):
    with Rig(home, NORMAL, view="line", settle_seconds=0.1) as rig:
        rig.press("target\r" * 100)
        rig.press("\x03")
        rig.wait(2)
        assert not rig.running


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
