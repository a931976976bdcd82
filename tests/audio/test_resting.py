"""Silent speakers cost nothing, and the first word after a silence is whole."""

import numpy as np
import pytest

from reckon_voice.audio import hardware
from reckon_voice.audio.streams import Speakers
from reckon_voice.audio.tones import tone
from reckon_voice.protocol.sounds import Sound
from tests.support.soundcard import RATE, wait_until


def energy(samples):
    return np.square(samples, dtype=float).sum()


def wait_for_rest(rig):
    wait_until(lambda: getattr(rig.audio._hardware._speakers, "resting", False), "a rest")


def test_a_silence_runs_no_code_and_the_next_sound_is_whole(rig, speakers, monkeypatch):
    monkeypatch.setattr(hardware, "BUFFERS", hardware.BUFFERS[-1:])  # no gaps on a busy machine
    rig.configure(sounds=True)
    for _ in range(3):
        wait_for_rest(rig)
        speakers.wait_for_quiet(0.2)
        calls = []
        with monkeypatch.context() as patch:
            patch.setattr(Speakers, "_handle", lambda *_, calls=calls: calls.append("block"))
            patch.setattr(hardware.Hardware, "_count_faults", lambda _, c=calls: c.append("check"))
            speakers.wait_for_quiet(0.6)
        assert not calls
        start = len(speakers.samples())
        rig.audio.play(Sound.PICK)  # a lost millisecond would cost it 4% of its energy
        speakers.wait_for_sound()
        speakers.wait_for_quiet(0.3)
        heard = energy(speakers.samples()[start:])
        assert heard == pytest.approx(energy(tone(Sound.PICK, RATE)), rel=0.02)


def test_the_device_is_kept_awake_and_at_last_let_go(rig, card, monkeypatch):
    rig.configure(speech="builtin")
    rig.say_and_wait("One.")
    wait_for_rest(rig)
    assert card.speakers_state() == "RUNNING"
    monkeypatch.setattr(hardware, "AWAKE_SECONDS", 1)
    rig.say_and_wait("Two.")
    wait_until(lambda: card.streams() == (0, 0), "the speakers to be let go")
    with card.record() as speakers:
        rig.say_and_wait("Three.")
        speakers.wait_for_sound()
    assert not rig.troubles


def test_a_server_that_restarted_in_a_silence_loses_no_word(rig, card):
    rig.configure(speech="builtin")
    rig.say_and_wait("One.")
    wait_for_rest(rig)
    card.stop()
    card.start()
    with card.record() as speakers:
        rig.say_and_wait("Two.")
        speakers.wait_for_sound()
    assert not rig.troubles


@pytest.mark.parametrize("listen", [False, True])
def test_speech_follows_a_new_default_device(rig, card, listen):
    rig.configure(speech="builtin", listen=listen)
    rig.say_and_wait("One.")
    with card.connect_headset() as headset:
        rig.say_and_wait("Two.")
        headset.wait_for_sound()
    assert not rig.troubles
