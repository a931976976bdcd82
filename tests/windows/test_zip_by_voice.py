"""The zip with a model in it, under Wine, spoken to through the virtual sound card."""

import hashlib
import shutil
from pathlib import Path

import pytest

from reckon_voice.recognition.model.download import Source
from scripts.windows.model import add_model
from tests.support.model import model_path
from tests.support.soundcard import SoundCard
from tests.support.talker import say_to_file
from tests.support.windows import Console


@pytest.fixture
def card():
    with SoundCard() as started:
        yield started


@pytest.fixture
def with_model(windows, tmp_path):
    """The tests' model goes into the unpacked folder alone, and never into a zip."""
    model = model_path()
    archive = Path(shutil.make_archive(tmp_path / "given", "zip", model.parent, model.name))
    source = Source("", archive.stat().st_size, hashlib.sha256(archive.read_bytes()).hexdigest())
    add_model(windows.folder / "python", archive, tmp_path, (source,))
    yield
    shutil.rmtree(windows.folder / "python" / "models")


def test_a_first_run_obeys_a_spoken_move_with_no_key(card, windows, env, with_model, tmp_path):
    puzzle = ("--tiles", "25,4,3", "--target", 100, "--view", "line")
    move = say_to_file("twenty five times four", tmp_path / "move.wav")
    with (
        card.record() as speakers,
        Console(windows, windows.exe, *puzzle, env={**env, **card.env}) as console,
    ):
        console.see("Listening")
        speakers.wait_for_quiet(1)
        card.play_into_microphone(move)
        console.see("Solved")
        speakers.wait_for_sound()


def test_with_no_model_the_question_says_how_to_get_one(windows, env):
    with Console(windows, windows.exe, "--view", "line", env=env) as console:
        console.see("How do you want to play?")
        console.send("voice\r")
        console.see("Download it now?")
