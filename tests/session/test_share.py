import pytest

from reckon_voice import deal, find_level
from reckon_voice.game.match import Terms
from reckon_voice.protocol.effects import Copy
from tests.support.english import text
from tests.support.rig import Rig
from tests.support.table import Table, puzzle

PUZZLE = deal(find_level("countdown", "hard"), 20261225, 2)


def shared(table):
    table.solve(42)
    table.type("share")
    (copy,) = (effect for effect in table.update.effects if isinstance(effect, Copy))
    return text(copy.text)


@pytest.fixture
def friend(tmp_path):
    (tmp_path / "settings.toml").touch()
    table = Table(tmp_path)
    table.type("code")
    return table


def test_the_result_is_short_spoils_nothing_and_is_spoken_digit_by_digit(home):
    table = Table(home, PUZZLE)
    assert shared(table) == (
        "Reckon Voice. Countdown Hard: 5 steps (fewest 5) in 42 seconds. Code 587 893 296"
    )
    assert "5 8 7, 8 9 3, 2 9 6" in " ".join(words.speech for words in table.words)


@pytest.mark.parametrize(
    "lines",
    [
        ["587893296"],
        ["587-893-296."],
        ["587,893,296"],
        ["５８７　８９３　２９６"],  # noqa: RUF001
        ["Reckon Voice. Countdown Hard: 5 steps (fewest 5) in 42 seconds. Code 587 893 296"],
        [*"587893296"],
        ["587", "839", "undo", "893", "296"],
        ["five eight seven", "eight hundred and ninety three", "two ninety six"],
        ["587893269", "587893296"],
    ],
)
def test_a_code_gives_the_same_puzzle_however_it_is_given(friend, lines):
    friend.type(*lines)
    assert friend.context.rounds.current.puzzle == PUZZLE


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("587 893 269", "587 893 269 is not a code"),
        ("587 893 2961", "is not a code"),
        ("507", "no zeros"),
        ("hello", "only the digits"),
        ("587 893", "3 to go"),
    ],
)
def test_a_slip_in_a_code_is_named(friend, line, reply):
    assert reply in friend.type(line)
    assert friend.context.rounds.current is None


def test_a_puzzle_entered_by_hand_is_shared_as_a_command(home):
    table = Table(home, puzzle([25, 4], 100, "countdown"))
    assert shared(table).endswith("--game countdown --level normal --tiles 25,4 --target 100")


def test_a_code_starts_the_same_match(friend):
    friend.type("811 941 382 998")
    assert friend.context.matches.load().terms == Terms(123456, 2, 5, 45, "regular")


LANDINGS = [
    "587 893 296",
    "code 587 893 296",
    "Code: 587893296.",
    "[26/12/2026, 19:42:11] Reckon Voice. Countdown Hard: 5 steps (fewest 5) in 42 seconds, with a"
    " hint. Code 587 893 296",
    "587 893 296 19:42",
    "19:42 587 893 296",
    "2026-12-26 587-893-296 26.12.2026",
    "26 December 2026 587 893 296 7 pm",
    "Try the next one, 587 893 296, 250 of us did. Ring 0161 496 0000 or +44 7700 900123",
    "I got 35 587 893 296",
    "On Dec 26 587 893 296 100 points",
    "We won 27-17 587 893 296",
    "587\u00a0893\u00a0296 ✓✓ 8:15 PM",
]


@pytest.mark.parametrize("place", [[], ["code"], ["records"], ["television"], ["countdown easy"]])
@pytest.mark.parametrize("line", LANDINGS)
def test_a_code_works_wherever_it_lands(home, place, line):
    (home / "settings.toml").touch()
    table = Table(home)
    if place == ["countdown easy"] and "ode" not in line:
        line = f"code {line}"
    table.type(*place, line)
    assert table.context.rounds.current.puzzle == PUZZLE


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("[26/12/2026, 19:42] Code 587 893 269", "587 893 269 is not a code"),
        ("587 893 269", "587 893 269 is not a code"),
        ("Code 587 893 296, or code 111 111 375", "more than one code"),
        ("code 587 893", "3 to go"),
        ("code 811 941 382", "3 to go"),
    ],
)
def test_the_start_screen_says_what_is_wrong_with_one(home, line, reply):
    (home / "settings.toml").touch()
    table = Table(home)
    assert reply in table.type(line)
    assert table.board is None


def test_a_long_code_can_be_given_nine_digits_at_a_time(friend):
    friend.type("922", "367 535 429", "124")
    assert friend.context.rounds.current.puzzle == deal(find_level(), 999_999_999)


def test_a_line_of_chat_adds_no_digits(friend):
    assert "No code" in friend.type("[26/12/2026, 19:42] Beat this by 7 pm")
    friend.type("587", "893", "296")
    assert friend.context.rounds.current.puzzle == PUZZLE


@pytest.mark.parametrize("view", ["board", "line"])
def test_a_pasted_message_of_several_lines_is_taken_whole(home, view):
    (home / "settings.toml").touch()
    with Rig(home, view=view) as rig:
        rig.press("\x1b[200~Today at 19:42\r\nBeat this\r\nCode 587 893 296\r\n1+2\x1b[201~")
        assert rig.context.rounds.current.puzzle == PUZZLE
        assert "Unknown" not in rig.everything and not rig.session.view().board.log


@pytest.mark.parametrize("line", ["75*5=375, 375+7", "25 9 7 5 3 655", "58 + 7 * 893 + 296"])
@pytest.mark.parametrize("place", [["concede"], ["time"]])
def test_a_sum_or_a_list_is_no_code(home, place, line):
    (home / "settings.toml").touch()
    table = Table(home)
    table.type("television", "start", *place, line)
    assert table.context.rounds.current is None
