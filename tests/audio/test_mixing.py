"""The parts that need no device: the mixer, clips, tones and the dividing of text."""

import base64
import io
import itertools
import sys

import numpy as np
import pytest
import soundfile

from reckon_voice.audio import renderer
from reckon_voice.audio.clips import Clip
from reckon_voice.audio.mixer import Mixer
from reckon_voice.audio.sentences import LONGEST_PIECE, pieces, seconds_to_say
from reckon_voice.audio.tones import tone
from reckon_voice.protocol.sounds import Sound
from tests.audio.rig import pitch, sine

RATE = 10_000
HUM = Clip(np.full(1000, 0.1, np.float32), RATE)


@pytest.fixture
def finished():
    return []


@pytest.fixture
def mixer(finished):
    mixer = Mixer(finished.append)
    mixer.start(RATE, latency=0.02)
    return mixer


def pull(mixer, frames):
    out = np.empty((frames, 2), np.float32)
    for start in range(0, frames, 100):
        mixer.fill(out[start : start + 100])
    return out[:, 0]


def test_a_ticket_finishes_only_once_its_sound_has_left_the_buffer(mixer, finished):
    mixer.queue(HUM, ticket=7)
    assert pull(mixer, 1200).nonzero()[0].tolist() == list(range(1000))
    assert finished == []
    pull(mixer, 1000)
    assert finished == [7] and not mixer.busy


def test_a_sound_lies_over_speech_and_outlives_a_cut(mixer, finished):
    expected = tone(Sound.SOLVE, RATE)
    mixer.queue(HUM, ticket=7)
    mixer.overlay(Sound.SOLVE, 0)
    assert pull(mixer, 500) == pytest.approx(expected[:500] + 0.1)
    mixer.cut()
    assert pull(mixer, 2000) == pytest.approx(expected[500:2500])
    assert finished == []


def test_a_queued_sound_waits_for_speech_and_its_pause(mixer):
    mixer.queue(HUM, pause=0.05)
    mixer.queue(Sound.PICK)
    assert pull(mixer, 2000)[1500:] == pytest.approx(tone(Sound.PICK, RATE))


@pytest.mark.parametrize("has_soxr", [True, False])
def test_speech_carries_on_at_another_device_rate(mixer, monkeypatch, has_soxr):
    if not has_soxr:
        monkeypatch.setitem(sys.modules, "soxr", None)
    mixer.queue(Clip(sine(440, 1, rate=22_050), 22_050))
    pull(mixer, RATE // 2)
    mixer.start(48_000, latency=0)
    rest = np.trim_zeros(pull(mixer, 48_000))
    assert len(rest) == pytest.approx(24_000, abs=5)
    assert pitch(rest, 48_000) == pytest.approx(440, abs=2)
    assert rest.max() == pytest.approx(0.3, abs=0.02)


def test_trimming_removes_only_silence():
    assert len(Clip(np.pad(HUM.samples, 3000), RATE).trimmed().samples) == 1010
    assert Clip(np.zeros(50, np.float32), RATE).trimmed().seconds == 0


def test_speech_and_sounds_each_have_a_volume(mixer):
    mixer.speech_gain, mixer.sound_gain = 0.5, 0.25
    mixer.queue(HUM)
    mixer.overlay(Sound.SOLVE, 0)
    assert pull(mixer, 500) == pytest.approx(tone(Sound.SOLVE, RATE)[:500] / 4 + 0.05)


def test_the_clock_is_softer_and_briefer_than_any_other_sound():
    energies = sorted(Sound, key=lambda sound: np.square(tone(sound, RATE)).sum())
    assert energies[:2] == [Sound.TICK, Sound.HURRY]


def test_sounds_are_distinct_short_and_free_of_clicks():
    tones = {sound: tone(sound, 48_000) for sound in Sound}
    for one, other in itertools.combinations(tones.values(), 2):
        pitches, lengths = sorted(map(pitch, (one, other))), sorted(map(len, (one, other)))
        assert pitches[1] > 1.1 * pitches[0] or lengths[1] > 1.5 * lengths[0]
    assert all(len(tones[s]) < 0.09 * 48_000 for s in (Sound.PICK, Sound.TURN, Sound.LISTEN))
    assert all(np.abs(np.diff(np.pad(samples, 1))).max() < 0.06 for samples in tones.values())


def test_text_divides_at_sentences_and_loses_nothing():
    assert pieces("It took 2.5 seconds. Again? Yes") == ["It took 2.5 seconds.", "Again?", "Yes"]
    assert pieces("100, from 25 times 4. 3, 7, 8") == ["100,", "from 25 times 4.", "3, 7, 8"]
    text = "one, two and three; " * 20 + "word " * 99 + "end"
    assert " ".join(pieces(text)) == text
    assert max(map(len, pieces(text))) <= LONGEST_PIECE


def test_the_estimate_allows_for_digits_and_rate():
    assert seconds_to_say("952", 175) > 3 * seconds_to_say("one", 175)
    assert seconds_to_say("952", 350) == seconds_to_say("952", 175) / 2


@pytest.mark.parametrize("kind", [("WAV", "PCM_16", 1), ("WAV", "PCM_U8", 2), ("AIFF", "FLOAT", 1)])
def test_every_engines_file_is_read_alike_and_played_at_its_speed(kind):
    container, width, channels = kind
    file, wave = io.BytesIO(), sine(440, 0.1)
    soundfile.write(file, np.tile(wave[:, None], channels), 22_050, width, format=container)
    clip = renderer._decode({"sound": base64.b64encode(file.getvalue()), "speed": 1.04})
    assert clip.samples == pytest.approx(wave, abs=0.01)
    assert (clip.rate, clip.samples.dtype) == (22_932, np.float32)
