"""What was meant for the game gets an answer, even when it is no command."""

import numpy as np
import pytest

from reckon_voice.recognition.prompts import Cause, MicrophoneFault, Prompt
from reckon_voice.recognition.recogniser import Heard
from reckon_voice.recognition.signal.noise_gate import NoiseGate
from reckon_voice.recognition.signal.samples import HOP
from tests.recognition.hearing import answer, feed, new_recogniser, prompts, speech, typed
from tests.support.english import WAKE_WORD
from tests.support.talker import RATE, silence


def faults(events):
    return [event for event in events if isinstance(event, MicrophoneFault)]


def hiss(seconds, level=0.002):
    return np.random.default_rng(0).normal(0, level, round(seconds * RATE)).astype(np.float32)


@pytest.mark.parametrize(
    ("said", "prompt", "reply", "meant"),
    [
        ("twenty five times blue", Prompt.SECOND_TILE, "four", "25 * 4"),
        ("moose times twenty five", Prompt.FIRST_TILE, "four", "4 * 25"),
    ],
)
def test_a_lost_tile_is_asked_for_and_its_name_finishes_the_step(said, prompt, reply, meant):
    events = answer(said, 2.0, reply)
    assert (prompts(events), typed(events)) == ([prompt], [meant])


def test_the_question_lapses():
    assert typed(answer("twenty five times blue", 10.0, "four")) == ["4"]


@pytest.mark.parametrize(
    "said",
    [
        "the kettle has just boiled",
        "banana",
        "we went there three times last year",
        "it takes twenty five minutes",
    ],
)
def test_talk_gets_no_prompt(said):
    assert prompts(answer(said)) == []


@pytest.mark.parametrize("said", ["undo", "oops"])
def test_a_scottish_undo_is_obeyed(said):
    assert typed(answer(said, voice="awb")) == ["undo"]


def test_after_a_command_two_misses_are_owned_up_to_and_then_it_is_talk():
    events = answer("undo", *(3.0, "banana") * 3)
    assert [event.prompt for event in events if isinstance(event, Heard)] == [
        *(None, Prompt.MISSED, Prompt.MISSED, None)
    ]


@pytest.mark.parametrize("call", [WAKE_WORD, f"hey {WAKE_WORD}"])
def test_the_wake_word_alone_is_answered_and_covers_one_command(call):
    events = answer(call, 1.0, "read target", 1.0, "undo", wake_word=True)
    assert (prompts(events), typed(events)) == ([Prompt.CALLED], ["target"])


def test_hey_may_come_before_the_wake_word():
    assert typed(answer(f"hey {WAKE_WORD}, read target", wake_word=True)) == ["target"]


@pytest.mark.parametrize(
    ("gain", "noise", "cause"),
    [
        (1, 0, Cause.VOICE),
        (0.01, 0, Cause.TOO_QUIET),
        (5, 0, Cause.TOO_LOUD),
        (1, 0.025, Cause.NOISE),
    ],
)
def test_a_miss_has_its_likely_cause(gain, noise, cause):
    samples = gain * speech(0.6, WAKE_WORD, 1.0, "banana", 1.0)
    samples = (samples + hiss(len(samples) / RATE, noise)).clip(-1, 1)
    last = [e for e in feed(new_recogniser(wake_word=True), samples) if isinstance(e, Heard)][-1]
    assert (last.prompt, last.cause) == (Prompt.MISSED, cause)


def test_a_microphone_that_gives_zeros_is_reported_once():
    assert faults(feed(new_recogniser(), silence(20))) == [MicrophoneFault.SILENT]


def test_a_microphone_muted_later_is_reported():
    recogniser = new_recogniser()
    assert faults(feed(recogniser, hiss(12))) == []
    assert faults(feed(recogniser, silence(7))) == [MicrophoneFault.SILENT]


def test_a_microphone_that_gives_zeros_between_words_is_no_fault():
    assert faults(feed(new_recogniser(), speech(2.0, "undo", 20.0))) == []


@pytest.mark.parametrize(("gain", "expected"), [(2, []), (30, [MicrophoneFault.CLIPPING])])
def test_heavy_clipping_is_reported_once(gain, expected):
    samples = gain * speech(0.5, "six plus three", 1.0, "six plus four", 1.0)
    assert faults(feed(new_recogniser(), samples.clip(-1, 1))) == expected


def test_a_quiet_room_is_hardly_analysed_and_a_sound_brings_its_run_up():
    gate, frames = NoiseGate(), hiss(32).reshape(-1, HOP)
    assert sum(len(gate.due(frame)) for frame in frames) < len(frames) / 8
    assert len(gate.due(2 * frames[0])) * HOP > 0.45 * RATE
