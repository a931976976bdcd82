"""The microphone, the copy of our own sound, and the doctor's probes."""

import subprocess

import numpy as np
import pytest
import soundfile

from reckon_voice.audio import MicrophoneChanged, checks, remedies
from reckon_voice.protocol.sounds import Sound
from tests.audio.rig import pitch, sine
from tests.support.english import text
from tests.support.soundcard import RATE, wait_until


def joined(blocks):
    return np.concatenate([block for block, _ in list(blocks)]), blocks[0][1]


@pytest.mark.parametrize("gains", [(0, 1), (1, -1)], ids=["dead left", "inverted right"])
def test_a_stereo_microphone_is_heard_in_mono(rig, card, tmp_path, gains):
    soundfile.write(tmp_path / "tone.wav", np.outer(sine(440, 0.4), gains), RATE)
    rig.configure(listen=True)
    wait_until(lambda: rig.heard, "the microphone")
    card.play_into_microphone(tmp_path / "tone.wav")
    wait_until(lambda: joined(rig.heard)[0].max() > 0.25, "the tone")
    assert pitch(*joined(rig.heard)) == pytest.approx(440, abs=15)
    block, rate = rig.heard[0]
    assert (block.shape, block.dtype) == ((round(rate * 0.064),), np.float32)
    assert [change.working for change in rig.of(MicrophoneChanged)] == [True]


def test_our_own_sound_is_passed_on_while_listening(rig, card):
    card.loop_speakers_into_microphone()
    rig.configure(listen=True)
    wait_until(lambda: rig.heard and rig.played, "both streams")
    assert not joined(rig.played)[0].any()
    rig.audio.play(Sound.LISTEN)
    wait_until(lambda: joined(rig.played)[0].max() > 0.2, "the tone to be played")
    assert 1100 < pitch(*joined(rig.played)) < 1650
    rig.audio.preview(Sound.SOLVE)
    wait_until(lambda: joined(rig.heard)[0].max() > 0.1, "the echo")
    rig.configure(sounds=True)
    wait_until(lambda: not card.recorders(), "the microphone to close")


def test_the_doctor_finds_speech_and_speakers(card, speakers):
    assert checks.check_speech().ok
    assert checks.check_speakers("").ok
    speakers.wait_for_sound()
    ok, fault = checks.check_speakers("Gramophone")
    assert not ok and "Gramophone" in text(fault)
    card.stop()
    assert checks.check_speakers("") == (False, remedies.NO_SPEAKERS)
    assert checks.check_microphone("") == (False, remedies.NO_MICROPHONE)
    assert not list(card.scratch.iterdir())


@pytest.mark.parametrize(
    ("level", "ok", "word"),
    [(0, False, "silent"), (0.005, True, "quiet"), (0.3, True, "fine"), (3, False, "clipping")],
)
def test_the_doctor_judges_the_microphone(card, tmp_path, monkeypatch, level, ok, word):
    monkeypatch.setattr(checks, "LISTEN_SECONDS", 0.4)
    soundfile.write(tmp_path / "tone.wav", sine(440, 30, level).clip(-1, 1), RATE)
    command = ["paplay", "-d", "mic", "--latency-msec=200", tmp_path / "tone.wav"]
    with subprocess.Popen(command, env=card.tool_env) as player:
        wait_until(lambda: card.streams()[0], "the tone")
        finding = checks.check_microphone("")
        player.kill()
    assert finding.ok == ok and word in text(finding.message)
