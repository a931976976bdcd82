"""What real Orca says, in a real terminal whose window is already full."""

import re
import time

import pytest

from reckon_voice import deal, find_level
from tests.support.model import model_path
from tests.support.readers.listener import Listener, solve_by_arrows, tiles_in
from tests.support.readers.orca import Orca
from tests.support.talker import say_to_file

pytestmark = pytest.mark.xdist_group("orca")  # only one can run at a time


@pytest.fixture(scope="module")
def orca(tmp_path_factory):
    with Orca(tmp_path_factory.mktemp("desktop")) as orca:
        yield orca


def test_a_first_launch_offers_the_reader_and_leaves_the_talking_to_it(orca, home):
    assert "Screen reader or braille, 1 of" in orca.launch(home)
    assert "Choose a game" in orca.type("1")
    assert not orca.desktop.has_process("speech_worker")


def test_every_reply_of_a_hard_puzzle_is_heard_whole_and_once(orca, home):
    listener = Listener(orca)
    said = orca.launch(home, "--view", "line", "--level", "hard", "--seed", 1)
    listener.play(deal(find_level("reckon", "hard"), 1), said)
    assert not listener.faults and listener.right["results"] == 6


def test_lines_typed_ahead_or_pasted_are_each_answered(orca, home):
    orca.launch(home, "--view", "line", "--tiles", "10,3,9,5,6,2", "--target", "281")
    orca.desktop.type("a*b\n*c\n", delay=0)
    assert tiles_in(orca.listen("270")) == [(0, 30), (0, 270)]
    orca.desktop.paste("undo\n+d\n+e\n")
    assert tiles_in(orca.listen("41"))[-2:] == [(0, 35), (0, 41)]
    assert not re.search(r"\b(30|270|35)\b", orca.everything)


def test_a_spoken_move_is_answered_once_and_what_was_heard_goes(orca, home, monkeypatch):
    def say(phrase, until):
        orca.desktop.card.play_into_microphone(say_to_file(phrase, home / "phrase.wav"))
        return orca.listen(until)

    monkeypatch.setitem(orca.desktop.env, "RECKON_VOICE_MODEL", str(model_path()))
    flags = ("--view", "line", "--voice", "--tiles", "6,4,3,7", "--target", 79)
    if "Listening" not in orca.launch(home, *flags):
        orca.listen("Listening", patience=120)  # the model is loading
    assert tiles_in(say("six times four", "in alpha")) == [(0, 24)]
    assert tiles_in(say("twenty four times three", "in alpha")) == [(0, 72)]
    assert not re.search(r"twenty|\b24\b", orca.everything)


def test_a_puzzle_is_solved_on_the_board_by_arrows_and_enter(orca, home):
    said = orca.launch(
        home, "--speech", "screen-reader", "--level", "easy", "--seed", 1, until="Make"
    )
    time.sleep(1.5)  # long enough for a clock to tick
    assert orca.listen() == ""
    assert not orca.desktop.has_process("_worker")
    assert solve_by_arrows(orca, said).count("Solved") == 1
