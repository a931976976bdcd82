"""The screen-reader route, through a real Speech Dispatcher."""

import signal
import sys
from unittest.mock import MagicMock, Mock, call

import pytest

from reckon_voice.audio import Finished, checks, remedies
from reckon_voice.audio.workers.reader_worker import converse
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


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGSTOP], ids=["killed", "hung"])
def test_falls_back_when_the_reader_fails_later(rig, dispatcher, speakers, blow):
    rig.configure(speech="screen-reader")
    rig.say_and_wait("One.")
    speakers.wait_for_sound()
    speakers.wait_for_quiet(0.2)
    dispatcher.send_signal(blow)
    rig.say_and_wait("Two.")
    speakers.wait_for_sound()
    assert rig.audio.route == "builtin" and rig.troubles == [remedies.NO_SCREEN_READER]


def test_a_missing_extra_is_named(card, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['prism'] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert checks.check_screen_reader() == (False, remedies.NO_PRISM)


def test_braille_goes_to_a_reader_that_offers_it(monkeypatch):
    """With a stand-in, since only the Windows readers offer braille."""
    reader = Mock()
    monkeypatch.setitem(sys.modules, "prism", MagicMock(PrismError=OSError))
    sys.modules["prism"].Context().create.return_value = reader
    list(converse(iter([{"speak": "56, in bravo", "braille": "56 B"}])))
    assert reader.mock_calls == [call.speak("56, in bravo", interrupt=False), call.braille("56 B")]
