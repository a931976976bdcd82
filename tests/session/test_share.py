import pytest

from reckon_voice import deal, find_level
from reckon_voice.game.match import Terms
from reckon_voice.protocol.effects import Copy
from tests.support.english import text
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
