"""The screen-reader route, through a real Speech Dispatcher."""

import signal

import pytest

from reckon_voice.audio import Finished, checks, remedies
from reckon_voice.message import message
from reckon_voice.protocol.sounds import Sound
from tests.audio.rig import LONG, audible_seconds, workers
from tests.support.soundcard import wait_until
from tests.support.speechd import SpeechDispatcher


def test_speaks_through_speech_dispatcher_alone_and_can_be_cut(rig, dispatcher, speakers):
    rig.configure(speech="screen-reader")
    rig.say_and_wait("56, in bravo")
    speakers.wait_for_sound()
    assert "56, in bravo" in dispatcher.log() and not workers("speech_worker")
    speakers.wait_for_quiet(0.3)
    rig.audio.say(LONG)
    speakers.wait_for_sound()
    rig.audio.cut()
    speakers.wait_for_quiet(0.6)
    assert rig.reports == [Finished(1)]
    assert checks.check_screen_reader() == (
        True,
        message("audio.reader_works", reader="Speech Dispatcher"),
    )


def test_a_second_utterance_does_not_cut_the_first(rig, dispatcher, speakers):
    rig.configure(speech="screen-reader")
    first = rig.audio.say("Many men on a long and lonely lane")
    second = rig.audio.say("No")
    rig.wait_for(Finished(second))
    wait_until(lambda: audible_seconds(speakers.samples()) > 1.5, "both to be heard", timeout=15)
    assert rig.reports == [Finished(first), Finished(second)]


def test_a_preview_takes_its_turn(rig, dispatcher, speakers):
    rig.configure(speech="screen-reader")
    rig.audio.preview(Sound.SOLVE)
    rig.say_and_wait(".")
    speakers.wait_for_sound()
    assert rig.reports == [Finished(2)]


def test_falls_back_when_there_is_no_reader_and_returns_to_one(rig, card, speakers):
    assert checks.check_screen_reader() == (False, remedies.NO_SCREEN_READER)
    rig.configure(speech="screen-reader")
    rig.say_and_wait("Hello.")
    speakers.wait_for_sound()
    assert rig.audio.route == "builtin"
    with SpeechDispatcher(card) as dispatcher:
        rig.wait_for_route("screen-reader")
        rig.say_and_wait("Zebra.")
        assert "Zebra." in dispatcher.log()
        assert rig.troubles == [remedies.NO_SCREEN_READER]


@pytest.mark.parametrize("blow", ["SIGKILL", "SIGSTOP"], ids=["killed", "hung"])
def test_falls_back_when_the_reader_fails_later(rig, dispatcher, speakers, blow):
    rig.configure(speech="screen-reader")
    rig.say_and_wait("One.")
    speakers.wait_for_sound()
    speakers.wait_for_quiet(0.2)
    dispatcher.send_signal(getattr(signal, blow))
    rig.say_and_wait("Two.")
    speakers.wait_for_sound()
    assert rig.audio.route == "builtin" and rig.troubles == [remedies.NO_SCREEN_READER]


def test_a_missing_extra_is_named(card, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['prism'] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert checks.check_screen_reader() == (False, remedies.NO_PRISM)


STAND_IN = """
import os, types

PrismError = OSError
BackendId = {name: name for name in ("NVDA", "JAWS", "ZOOM_TEXT", "UIA")}


class Context:
    def __init__(self, **options):
        self.features = types.SimpleNamespace(
            is_supported_at_runtime=True, supports_is_speaking=False, supports_braille=True
        )

    def create(self, name):
        if name != os.environ["RUNNING_READER"]:
            raise PrismError
        self.name = name
        return self

    def speak(self, text, interrupt):
        pass

    def braille(self, text):
        with open(os.environ["BRAILLE_FILE"], "w") as display:
            display.write(text)
"""


@pytest.fixture
def display(tmp_path, monkeypatch):
    """A stand-in for the Windows readers, on whose display each message replaces the last."""
    (tmp_path / "prism.py").write_text(STAND_IN, encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("BRAILLE_FILE", str(tmp_path / "display"))
    return tmp_path / "display"


@pytest.mark.parametrize("reader", ["NVDA", "JAWS", "ZOOM_TEXT", "UIA"])
def test_a_windows_reader_keeps_a_whole_reply_in_braille(rig, display, monkeypatch, reader):
    monkeypatch.setenv("RUNNING_READER", reader)
    rig.configure(speech="screen-reader", rate=450)
    rig.audio.say("Solved! 274 in 4 steps.", "Solved!")
    rig.say_and_wait("Next puzzle.")
    assert display.read_text(encoding="utf-8") == "Solved! Next puzzle."
    rig.say_and_wait("Review.")
    assert display.read_text(encoding="utf-8") == "Review."
    assert rig.troubles == [message("reader.reads_screen", reader=reader)]
