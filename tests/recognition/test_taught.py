"""Teaching with the real model. Other words, at three speeds, stand for a player's own sounds."""

import json
import subprocess
from functools import cache

import numpy as np
import pytest
import soundfile

from reckon_voice.message import FaultError
from reckon_voice.recognition.from_file import face_up_view
from reckon_voice.recognition.taught.takes import odd_one_out, pause_for, sounds_like, take_of
from reckon_voice.recognition.taught.taught_voice import TaughtVoice
from tests.recognition.hearing import PLAY, TILES, feed, new_recogniser, trimmed, typed
from tests.support.model import model_path
from tests.support.systems import needs_linux
from tests.support.talker import RATE, silence
from tests.support.terminal import run

OWN_SOUNDS = {"six": "banana", "four": "kettle", "times": "whoosh", "undo": "stop"}
DIGITS = face_up_view((9, 1, 2, 3, 5, 7))
PACES = (0.85, 1.0, 1.25)


@cache
def said(words, pace=1.1, voice="awb"):
    needs_linux("flite")
    command = ["flite", "-voice", voice, "--setf", f"duration_stretch={pace}", "-t", words]
    sound = subprocess.run([*command, "-o", "/dev/stdout"], capture_output=True, check=True).stdout
    return np.frombuffer(sound[44:], np.int16).astype(np.float32) / 2**15


def takes(sound, voice="awb"):
    return [take_of(said(sound, pace, voice)) for pace in PACES]


def heard(*sounds, gap=0.15, pace=1.1, voice="awb", taught=OWN_SOUNDS, view=PLAY, **mode):
    recogniser = new_recogniser(view, **mode)
    recogniser.taught = TaughtVoice({word: takes(sound, voice) for word, sound in taught.items()})
    parts = [part for each in sounds for part in (trimmed(said(each, pace, voice)), silence(gap))]
    samples = np.concatenate([silence(0.5), *parts, silence(1.7)])
    hiss = np.random.default_rng(0).normal(0, 0.001, len(samples)).astype(np.float32)
    return typed(feed(recogniser, samples + hiss))


def test_any_sound_can_stand_for_a_word():
    assert heard("banana") == ["6"]
    assert heard("stop") == ["undo"]


def test_taught_sounds_make_a_whole_step():
    assert heard("banana", "whoosh", "kettle") == ["6 * 4"]


@pytest.mark.parametrize(("gap", "pace", "pause"), [(0.6, 1.0, 0), (1.0, 1 / 0.6, 1.4)])
def test_a_slow_step_is_one_step(gap, pace, pause):
    taught = {"nine": "nigh", "plus": "puh", "one": "wah", "undo": "un", "yes": "yeh", "no": "nuh"}
    speaker = {"gap": gap, "pace": pace, "voice": "kal16", "taught": taught}
    assert heard("nigh", "puh", "wah", view=DIGITS, pause=pause, **speaker) == ["9 + 1"]


@pytest.mark.parametrize("pace", [1.1, 1 / 0.6])
def test_untaught_digits_are_not_taken_for_taught_words(pace):
    voice = TaughtVoice(
        {word: takes(word, "slt") for word in ("nine", "plus", "one", "undo", "no")}
    )

    def believed(word):
        return [
            words
            for words, odds in voice.match(said(word, pace, "slt"), lambda _: [()])
            if odds > 0
        ]

    assert believed("undo") == [("undo",)]
    assert not any(map(believed, ("two", "three", "four", "five", "six", "seven", "eight")))


def test_a_breath_is_no_word_but_a_soft_sound_is():
    voice = TaughtVoice({word: takes(sound) for word, sound in OWN_SOUNDS.items()})
    breath = np.pad(np.random.default_rng(0).normal(0, 0.012, RATE // 3), RATE // 5)
    sounds = [said("banana"), breath, said("whoosh"), said("kettle") / 8]
    words, odds = voice.match(np.concatenate(sounds))[0]
    assert (words, odds > 3) == (("six", "times", "four"), True)


def test_a_taught_sound_may_stand_among_ordinary_words():
    assert heard("twenty five plus", "banana") == ["25 + 6"]
    assert heard("kettle", "minus three") == ["4 - 3"]


def test_other_words_keep_their_meaning():
    assert heard("twenty five plus three") == ["25 + 3"]


@pytest.mark.parametrize("other", ["pyjamas", "cattle market", "I would like a banana for lunch"])
def test_other_sounds_are_ignored(other):
    assert heard(other) == []


def test_a_cough_among_the_takes_is_found():
    first, second, _ = takes("banana")
    assert odd_one_out(takes("banana")) is None
    assert odd_one_out([first, take_of(said("whoosh")), second]) == 1


def test_one_sound_for_two_words_is_noticed():
    assert sounds_like(takes("banana"), {"four": takes("kettle"), "six": takes("banana")}) == "six"
    assert sounds_like(takes("whoosh"), {"four": takes("kettle")}) is None


@pytest.mark.parametrize(("pace", "least", "most"), [(1, 0, 0), (1 / 0.6, 1.3, 2), (4.5, 3, 3)])
def test_drawn_out_takes_ask_for_a_longer_pause(pace, least, most):
    taught = {word: [take_of(said(word, pace))] for word in ("nine", "plus", "seven", "undo")}
    assert least <= pause_for(taught) <= most


def test_one_long_sound_for_a_short_word_is_no_sign_of_slowness():
    assert pause_for({"six": takes("kettle drum")}) == 0


def test_short_sounds_for_long_phrases_hide_no_slowness():
    sounds = {"nine": "nine", "divided by": "by", "seventy five": "five"}
    assert pause_for({word: [take_of(said(each, 1 / 0.6))] for word, each in sounds.items()}) >= 1.3


def test_a_gap_inside_a_phrase_asks_for_a_longer_pause():
    words = [trimmed(said(word, 1)) for word in ("twenty", "five")]
    halting = np.pad(np.concatenate([words[0], silence(0.7), words[1]]), RATE // 2)
    brisk = {word: [take_of(said(word, 1))] for word in ("nine", "plus")}
    assert 1.3 <= pause_for(brisk | {"twenty five": [take_of(halting)]}) <= 2
    assert pause_for(brisk | {"twenty five": takes("twenty five")}) == pause_for({}) == 0


@pytest.mark.parametrize(
    ("sound", "fault"),
    [
        (silence(0), "no_sound"),
        (silence(1), "no_sound"),
        (np.random.default_rng(0).normal(0, 0.1, RATE), "no_sound"),
        (np.pad(np.random.default_rng(0).normal(0, 0.1, RATE // 25), RATE), "too_short"),
        (np.pad(np.random.default_rng(0).normal(0, 0.1, RATE * 5), RATE), "too_long"),
    ],
)
def test_what_is_no_take(sound, fault):
    with pytest.raises(FaultError) as raised:
        take_of(sound)
    assert raised.value.message.id == f"teach.{fault}"


def test_the_command_line_teaches_one_player_and_forgets(home, tmp_path):
    env = {"RECKON_VOICE_MODEL": str(model_path())}
    *files, test = [tmp_path / f"{pace}.wav" for pace in (*PACES, 1.1)]
    for path in (*files, test):
        soundfile.write(path, said("banana", float(path.stem)), RATE)

    def command(*player):
        done = run(home, "hear", "--tiles", *TILES, "--json", *player, test, env=env)
        return json.loads(done.stdout)["command"]

    zoe = ("--player", "Zoë")
    assert run(home, "teach", "--word", 6, *zoe, *files).stdout == "Learnt six, from 3 takes.\n"
    assert command(*zoe) == "6" != command()
    assert run(home, "teach", *zoe).stdout == "six: 3 takes\n"
    for bad in (["--word", "banana", test], ["--word", "six", files[0], "missing.wav"], [test]):
        done = run(home, "teach", *bad)
        assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert run(home, "teach", "--forget", *zoe).returncode == 0
    assert list(home.rglob("taught*")) == []
