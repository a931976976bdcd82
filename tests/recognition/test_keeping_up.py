"""A busy computer. The recogniser is told its lag, and its thread has a fake clock."""

import queue
from unittest.mock import patch

import numpy as np
import pytest

from reckon_voice.app import recogniser_thread
from reckon_voice.recognition.decoding.decoder import Decoder, Decoders
from reckon_voice.recognition.prompts import Prompt
from reckon_voice.recognition.recogniser import Heard, ListenMode
from tests.recognition.hearing import PLAY, feed, new_recogniser, prompts, speech, typed
from tests.recognition.room import RATE, Room, Scene
from tests.recognition.test_echo import BOARD, espeak
from tests.support.english import ENGLISH
from tests.support.model import model_path


def watching(kind, method):
    return patch.object(kind, method, autospec=True, side_effect=getattr(kind, method))


def test_its_own_voice_is_never_decoded():
    scene = Scene(14)
    scene.game_says(scene.game_says(0.2, espeak(BOARD)) + 0.5, espeak(BOARD))
    with watching(Decoder, "take") as take:
        scene.run(new_recogniser(), PLAY, Room().echo(scene.played))
    assert take.call_count == 0


@pytest.mark.parametrize(("lag", "is_heard_twice"), [(0, True), (1, False)])
def test_a_second_hearing_is_the_first_thing_to_go(lag, is_heard_twice):
    samples = speech(0.5, "twenty five times four", 1.0)
    samples = samples + np.random.default_rng(0).normal(0, 0.02, len(samples))
    with watching(Decoders, "among") as among:
        assert typed(feed(new_recogniser(), samples, lag=lag)) == ["25 * 4"]
    assert among.called == is_heard_twice


def test_far_behind_it_decodes_nothing_owns_up_and_then_hears_again():
    recogniser, samples = new_recogniser(), speech(0.5, "six plus three", 1.0)
    with watching(Decoder, "take") as take:
        events = feed(recogniser, samples, lag=5)
    assert (typed(events), prompts(events), take.call_count) == ([], [Prompt.LATE], 0)
    assert typed(feed(recogniser, samples)) == ["6 + 3"]


def test_a_command_that_began_far_behind_is_whole_once_it_has_caught_up():
    recogniser, samples = new_recogniser(), speech(0.5, "twenty five times four", 1.0)
    events = feed(recogniser, samples[:RATE], lag=3) + feed(recogniser, samples[RATE:])
    assert typed(events) == ["25 * 4"]


@pytest.mark.parametrize(("wait", "meant", "said"), [(1, ["6 + 3"], []), (2, [], [Prompt.LATE])])
def test_a_command_that_waits_for_the_game_is_not_obeyed_late(wait, meant, said):
    posted, taken, samples = queue.SimpleQueue(), [], speech(0.5, "six plus three", 1.0)
    with patch.object(recogniser_thread, "time") as clock:
        clock.monotonic.return_value = 0
        thread = recogniser_thread.RecogniserThread(ENGLISH, model_path(), taken.append, posted.put)
        posted.get(timeout=120)()
        thread.expect(PLAY, ListenMode())
        for block in np.array_split(samples, 40):
            thread.heard(block, RATE)
        posted.get(timeout=120)()
        verdict = posted.get(timeout=120)
        thread.close()
        clock.monotonic.return_value = wait
        verdict()
    assert isinstance(taken[-1], Heard)
    assert (typed(taken), prompts(taken)) == (meant, said)
