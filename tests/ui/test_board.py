import re

import pytest

from reckon_voice.ui.board.themes import PALETTES
from tests.support.rig import Rig
from tests.support.screens import SCREENS
from tests.support.table import puzzle
from tests.support.terminal import DOWN, LEFT, RIGHT, UP

COUNTDOWN = puzzle([25, 50, 75, 100, 3, 6], 952, "countdown")
RECKON = puzzle([25, 4, 3, 7, 10, 2], 217)


def said(heard):
    return [text for text in heard if not text.startswith("<")]


def at_cursor(rig):
    return rig.cursor_line[rig.screen.cursor.x :]


def test_the_right_arrow_visits_and_names_everything_then_wraps(home):
    with Rig(home, RECKON) as rig:
        labels = [said(rig.press(RIGHT))[0] for _ in range(16)]
    assert labels == [
        *("4 in bravo", "3 in charlie", "7 in delta", "10 in echo", "2 in foxtrot"),
        *("plus", "minus", "times", "divided by"),
        *("Undo", "Peek", "Hint", "Next puzzle", "Change level", "More", "25 in alpha"),
    ]


@pytest.mark.parametrize(
    ("keys", "reply"),
    [
        ("1*2", "100 in alpha, from 25 times 4."),
        ("AXB", "100 in alpha, from 25 times 4."),
        (f"*{RIGHT}\r", "100 in alpha, from 25 times 4."),
        ("\x1bOq\x1bOk\x1bOr", "29 in alpha, from 25 plus 4."),
        (f"\r{DOWN}\r{UP}{RIGHT}\r", "29 in alpha, from 25 plus 4."),
        ("\t25 minus 4\r", "21 in alpha, from 25 minus 4."),
        ("\x1b[200~25-4\n\x1b[201~", "21 in alpha, from 25 minus 4."),
        ("\r\r", "Put down."),
        ("a\x1b", "Put down."),
        ("\x1b", "Paused. Resume"),
        ("a+b\x7f", "Undone. 25 in alpha. 4 in bravo."),
        (" ", "Nothing is face down. No peek spent."),
        ("t", "Target 217."),
        ("n", "Give up this puzzle? Yes or No."),
        ("l", "No steps yet."),
        ("k", "0 seconds. No steps made. 2 peeks left."),
        (f"{RIGHT}r", "4 in bravo"),
        (f"a/{RIGHT}", "4 in bravo, unavailable"),
        ("j", "That key does nothing here. Press question mark or F1 for help."),
    ],
)
def test_every_key_is_answered(home, keys, reply):
    with Rig(home, RECKON) as rig:
        assert said(rig.press(keys))[-1] == reply


def test_space_picks_in_countdown(home):
    with Rig(home, COUNTDOWN) as rig:
        assert said(rig.press(" ")) == ["25 in alpha, picked"]


def test_clicks_make_a_step_and_the_cursor_rests_on_the_result(home):
    with Rig(home, COUNTDOWN, reduced_motion=True) as rig:
        for text in (" 3 ", "×", "100"):
            y = next(y for y, line in enumerate(rig.lines) if y > 3 and text in line)
            x = rig.lines[y].index(text)
            rig.press(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")
        assert ">D<" in rig.text
        assert "100 × 3" in rig.text
        assert at_cursor(rig).startswith("00")


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_smaller_tile_slides_unless_motion_is_reduced(home, monkeypatch, reduced_motion):
    monkeypatch.setattr("reckon_voice.ui.board.scene._SLIDE_SECONDS", 1e9)
    with Rig(home, COUNTDOWN, reduced_motion=reduced_motion) as rig:
        rig.press("a+d")
        assert bool(re.search(r"│ +25 +│", rig.text)) != reduced_motion


def test_every_state_differs_in_characters(home):
    with Rig(home, RECKON, size=(40, 12)) as rig:
        rig.press("a*b")
        rig.wait(5)
        rig.press(f"e/{RIGHT}")
        assert rig.lines[1:4] == [
            "  ╭────╮·    ·╭x╌╌╌╮╭x╌╌╌╮╔════╗┏━━━━┓",
            "  │░?░░│      ╎ 3  ╎╎ 7  ╎║ 10 ║┃ 2  ┃",
            "  ╰─A──╯· B  ·╰╌C╌╌╯╰╌D╌╌╯╚═E══╝┗>F<━┛",
        ]


@pytest.mark.parametrize("size", [(40, 12), (80, 24)])
@pytest.mark.parametrize("title", SCREENS)
def test_every_stop_of_every_screen_is_on_show_under_the_real_cursor(home, title, size):
    with Rig(home, size=size, reduced_motion=True) as rig:
        for line in SCREENS[title]:
            rig.type(line)
        assert title in rig.flat
        view = rig.session.view()
        for _ in range(len(view.items) + len(view.lines) + 10 * bool(view.board)):
            label = said(rig.press(RIGHT))[0]
            assert not rig.screen.cursor.hidden
            if not view.board:
                assert rig.cursor_line.startswith("> ")
                assert label.split()[0] in at_cursor(rig)
            elif label[0].isdigit():
                assert label.split()[0] in rig.cursor_line
                assert at_cursor(rig)[0].isdigit()
            else:
                assert rig.cursor_line[rig.screen.cursor.x - 2 :].lstrip(" ").startswith(">")


@pytest.mark.parametrize("large_digits", [False, True])
@pytest.mark.parametrize("size", [(1, 1), (2, 30), (200, 2), (12, 5), (39, 11), (300, 90)])
def test_it_can_be_played_at_any_size(home, size, large_digits):
    with Rig(home, puzzle([25, 4, 3], 103), size=size, large_digits=large_digits) as rig:
        rig.press(f"?{DOWN}\ra*b{LEFT}\tboard\r")
        assert "too small" not in rig.text
        assert said(rig.press("a+c"))[-2].startswith("Solved")


def test_large_digits_are_drawn_in_blocks(home):
    with Rig(home, COUNTDOWN, size=(40, 12), large_digits=True) as rig:
        assert [line[:13] for line in rig.lines[2:5]] == [
            "┃  ▀▀█ █▀▀  ┃",
            "┃  █▀▀ ▀▀█  ┃",
            "┃  ▀▀▀ ▀▀▀  ┃",
        ]


def test_a_small_window_shows_the_whole_preview_in_large_digits(home):
    hard = puzzle([25, 4, 3, 7, 10, 2], 217, level="hard")
    with Rig(home, hard, size=(40, 12), large_digits=True) as rig:
        assert re.findall("[A-F]", "".join(rig.lines[1:11])) == list("ABCDEF")


def test_a_reply_too_long_for_the_window_can_be_paged(home):
    (home / "settings.toml").write_text("theme = 1\nrate = 1\nview = 1\nvolume = x\n")
    with Rig(home, COUNTDOWN, size=(40, 12)) as rig:
        assert "Page Down shows more" in rig.text
        pages = [rig.flat for _ in range(4) if rig.press("\x1b[6~") is not None]
        assert any("volume is x" in page for page in pages)


def luminance(colour):
    channels = [int(colour[i : i + 2], 16) / 255 for i in (1, 3, 5)]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_colour_drawn_has_seven_to_one_contrast(home, theme):
    with Rig(home, RECKON, theme=theme) as rig:
        rig.press("a/b")
        cells = [rig.screen.buffer[y][x] for y in range(24) for x in range(80)]
    pairs = {(f"#{cell.fg}", f"#{cell.bg}") for cell in cells}
    assert {ink for ink, _ in pairs} == set(PALETTES[theme][1:])
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 7, pair


def test_scanning_waits_for_each_label_and_picks_on_space(home):
    with Rig(home, RECKON, scanning=True, scan_ms=500) as rig:
        assert rig.wait(1.25) == []
        assert rig.wait(0.25) == ["4 in bravo"]
        assert rig.wait(1.25) == []
        assert said(rig.press(" ")) == ["4 in bravo, picked"]
        assert rig.wait(1.5) == ["plus"]
        assert "resting" in rig.wait(120)[-1]
        rig.press(" ")
        assert rig.session.view().hand == (1, None, frozenset())


def test_a_bounced_key_is_ignored(home):
    with Rig(home, RECKON, bounce_ms=2000) as rig:
        assert said(rig.press("\r\r")) == ["25 in alpha, picked"]
