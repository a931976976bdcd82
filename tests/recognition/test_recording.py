import os
import re
import sys
import threading

import numpy as np
import pytest
import soundfile

from reckon_voice.language.parsing.typed_form import typed_form
from reckon_voice.message import FaultError
from reckon_voice.recognition.from_file import hear_file
from reckon_voice.recognition.signal.samples import RATE, Resampler
from tests.recognition.hearing import TILES, new_recogniser, speech
from tests.support.english import text


def heard_in(path):
    command = hear_file(new_recogniser(), path, TILES).command
    return command and typed_form(command)


def recorded(folder, *parts):
    soundfile.write(folder / "said.wav", speech(*parts), RATE)
    return folder / "said.wav"


@pytest.mark.parametrize(
    ("rate", "kind", "channels"),
    [
        (8_000, "ULAW", 1),
        (22_050, "PCM_U8", 1),
        (44_100, "PCM_16", 2),
        (48_000, "PCM_24", 2),
        (96_000, "FLOAT", 1),
    ],
)
def test_any_ordinary_wav(tmp_path, rate, kind, channels):
    samples = speech(0.2, "twenty five times four", 0.1)
    samples = np.fft.irfft(np.fft.rfft(samples), len(samples) * rate // RATE) * rate / RATE
    # Some stereo microphones fill only one side.
    sides = np.column_stack([*[0 * samples] * (channels - 1), samples])
    soundfile.write(tmp_path / "café.wav", sides, rate, kind)
    assert heard_in(tmp_path / "café.wav") == "25 * 4"


@pytest.mark.parametrize(
    "pieces", [("twenty five", "times", "four"), ("multiply twenty five", "by four")]
)
def test_a_move_in_pieces_comes_out_whole(tmp_path, pieces):
    parts = [part for piece in pieces for part in (piece, 3.0)]
    assert heard_in(recorded(tmp_path, *parts)) == "25 * 4"


@pytest.mark.parametrize("pause", [0.1, 0.6])
def test_a_correction_replaces_the_slip(tmp_path, pause):
    parts = ("twenty five plus three", pause, "no", pause / 2, "plus six")
    assert heard_in(recorded(tmp_path, *parts)) == "25 + 6"


def test_a_command_after_talk_is_found(tmp_path):
    assert heard_in(recorded(tmp_path, "good morning", 1.0, "yes")) == "yes"


def test_an_empty_recording_says_nothing(tmp_path):
    assert hear_file(new_recogniser(), recorded(tmp_path, 0.0), TILES)[:2] == ("", None)


@pytest.mark.parametrize("name", ["missing.wav", "text.wav", "."])
def test_an_unreadable_file_gets_one_plain_line(tmp_path, name):
    (tmp_path / "text.wav").write_text("not sound")
    with pytest.raises(FaultError) as caught:
        hear_file(new_recogniser(), tmp_path / name, TILES)
    assert re.fullmatch(r"Cannot read [^\n]+\.", text(caught.value.message))


def test_stereo_with_one_side_inverted(tmp_path):
    samples = speech(0.2, "twenty five times four", 0.1)
    soundfile.write(tmp_path / "said.wav", np.column_stack([samples, -samples]), RATE)
    assert heard_in(tmp_path / "said.wav") == "25 * 4"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no named pipes among its files")
def test_a_wav_on_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    wav = bytearray(recorded(tmp_path, "twenty five times four").read_bytes())
    wav[4:8] = wav[40:44] = b"\xff" * 4  # a program that streams cannot know the length
    threading.Thread(target=pipe.write_bytes, args=(wav,), daemon=True).start()
    assert heard_in(pipe) == "25 * 4"


def test_the_resampler_is_seamless_and_follows_a_change_of_rate():
    resampler = Resampler()
    for rate in (44_100, 8_000, 48_000):
        time = np.arange(rate) / rate
        too_high = np.sin(2 * np.pi * 11_000 * time) * (rate > 22_000)
        blocks = np.array_split(0.5 * np.sin(2 * np.pi * 1000 * time) + 0.4 * too_high, 147)
        converted = np.concatenate([resampler.convert(block, rate) for block in blocks])
        wanted = 0.5 * np.sin(2 * np.pi * 1000 * np.arange(len(converted)) / RATE)
        assert 0.85 * RATE < len(converted) <= RATE
        assert np.abs(converted - wanted)[200:].max() < 0.005
