"""A made-up language, which is only a folder of data, plays the real game."""

import pytest

from tests.language.test_languages import NAUTICAL
from tests.playing.conftest import card, with_voice  # noqa: F401
from tests.support.players import Talker
from tests.support.terminal import Terminal, run

PUZZLE = ("--tiles", "25,4,3,7,10,2", "--target", 97)
CHOSEN = {"RECKON_VOICE_LANGUAGE": str(NAUTICAL)}


def test_a_puzzle_is_solved_by_typing(home):
    replies = {
        "destination": "97 is the destination.",
        "10 plus 7": "Unknown command",
        "ten with seven together": "17 under purple",
        "reverse course": "Course reversed.",
        "twenty-five four stacked": "100 under red",
        "throw 3 out of red": "Landfall!",
    }
    done = run(home, *PUZZLE, typed="\n".join(replies), env=CHOSEN)
    told = done.stdout
    for reply in replies.values():
        assert reply in told, done.stdout
        told = told.partition(reply)[2]
    assert (done.returncode, done.stderr) == (0, "")


def test_a_puzzle_is_solved_by_speech(home, card, with_voice):  # noqa: F811
    (home / "settings.toml").write_text("rate = 330\nwording = 'terse'\n", encoding="utf-8")
    with Terminal(home, "--voice", *PUZZLE, env=with_voice | CHOSEN) as terminal:
        player = Talker(terminal, home, card)
        player.choose("ten with seven together", "17 under purple")
        player.choose("reverse course", "Course reversed.")
        player.choose("twenty five four stacked", "100 under red")
        player.choose("throw three out of red", "Landfall!")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("grammar.toml", "[slots", "Expected ']'"),
        ("grammar.toml", "[moves]\npronuns = []", "pronuns"),
        ("messages.po", "msgid", "line 1"),
    ],
)
def test_a_faulty_folder_is_named_in_one_line(home, tmp_path, name, content, cause):
    (tmp_path / name).write_text(content)
    done = run(home, "deal", env={"RECKON_VOICE_LANGUAGE": str(tmp_path)})
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and cause in line and "RECKON_VOICE_LANGUAGE" in line
