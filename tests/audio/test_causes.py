"""When the built-in voice fails, the player and the log are told why, and something else speaks."""

import textwrap

import psutil
import pytest

from reckon_voice.audio import checks, remedies, renderer
from tests.audio.rig import audible_seconds, workers
from tests.support.english import text
from tests.support.soundcard import wait_until
from tests.support.systems import needs_linux
from tests.support.terminal import Terminal

IN_SYNTHESIS = """
from pyttsx3.drivers.espeak import EspeakDriver as Driver
real = Driver._start_synthesis
def synthesise(self, text):
{}
Driver._start_synthesis = synthesise
"""


@pytest.fixture
def sabotage(tmp_path, monkeypatch):
    """Runs some code in each speech worker as it starts."""
    needs_linux("eSpeak NG")

    def sabotage(code):
        guard = "import os, sys, time\nif 'workers.speech_worker' in sys.orig_argv:\n"
        (tmp_path / "sitecustomize.py").write_text(guard + textwrap.indent(code, " "))
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))

    return sabotage


@pytest.mark.parametrize(
    ("code", "told", "logged"),
    [
        ("sys.modules['pyttsx3'] = None", "part of it is missing", "import of pyttsx3"),
        (IN_SYNTHESIS.format(" os.write(2, b'No luck'); os._exit(1)"), "crashed", "No luck"),
        (IN_SYNTHESIS.format(" time.sleep(99)"), "not answering", "Hung"),
        (
            IN_SYNTHESIS.format(" self._proxy.notify('finished-utterance')"),
            "gives no sound",
            "Silent",
        ),
        (IN_SYNTHESIS.format(" raise KeyError('in 56')"), "reported KeyError", "KeyError: 'in #'"),
    ],
    ids=["incomplete", "crashed", "hung", "silent", "raised"],
)
def test_each_cause_is_said_and_logged(sabotage, caplog, monkeypatch, code, told, logged):
    sabotage(code)
    if logged == "Hung":
        monkeypatch.setattr(renderer, "PATIENCE_SECONDS", (0.2, 0.2))
    ok, fault = checks.check_speech()
    assert not ok and told in text(fault)
    assert logged in caplog.text


def test_one_broken_voice_gives_way_to_the_default(rig, speakers, sabotage):
    is_scottish = "'scotland' in self.getProperty('voice')"
    sabotage(IN_SYNTHESIS.format(f" os._exit(1) if {is_scottish} else real(self, text)"))
    rig.configure(speech="builtin", voice="English (Scotland)")
    rig.say_and_wait("One. Two.")
    speakers.wait_for_sound()
    assert "English (Scotland) does not work" in text(*rig.troubles)


def test_a_screen_reader_stands_in_until_the_voice_is_back(
    rig, card, dispatcher, speakers, monkeypatch, caplog
):
    monkeypatch.setenv("ESPEAK_DATA_PATH", str(card.folder))
    (card.folder / "espeak-ng-data").mkdir()
    rig.configure(speech="builtin")
    rig.say_and_wait("Zebra.")
    speakers.wait_for_sound()
    assert "Zebra." in dispatcher.log()
    assert rig.troubles == [remedies.NO_ENGINE]
    assert "phontab" in caplog.text and "it is now screen-reader" in caplog.text
    monkeypatch.delenv("ESPEAK_DATA_PATH")
    rig.wait_for_route("builtin")
    wait_until(lambda: not workers("reader_worker"), "the reader's link to close")


def test_when_the_disk_fills_the_warning_is_heard(home, card, speakers):
    flags = ("--game", "countdown", "--tiles", "2,3,7", "--target", 35, "--speech", "builtin")
    with Terminal(home, *flags, env=card.env) as terminal:
        terminal.see("Target")
        speakers.wait_for_sound()
        terminal.send(".")
        speakers.wait_for_quiet(1)
        game = psutil.Process(terminal.child.pid)
        family = [game, *game.children()]
        for process in family:
            process.rlimit(psutil.RLIMIT_FSIZE, (0, 0))
        start = len(speakers.samples())
        terminal.send("a")
        terminal.see("Cannot save")
        # The pick itself takes under a second to say.
        wait_until(lambda: audible_seconds(speakers.samples()[start:]) > 4, "the warning")
        assert [game, *game.children()] == family and "cannot speak" not in terminal.flat
