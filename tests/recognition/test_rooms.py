"""A player far from the microphone, in a bare room."""

import numpy as np
import pytest

from reckon_voice.recognition.from_file import face_up_view
from reckon_voice.recognition.prompts import Prompt
from reckon_voice.recognition.recogniser import Heard, ListenMode
from reckon_voice.recognition.signal.conditions import conditions_of
from reckon_voice.recognition.signal.dereverberation import Dereverberator
from reckon_voice.recognition.signal.samples import HOP, RATE
from tests.recognition.hearing import PLAY, feed, new_recogniser, prompts, speech, typed
from tests.recognition.room import Room, Scene
from tests.recognition.test_echo import BOARD, espeak

BARE = Room(delay=0, gain=0.2, ring=1.5, wet=3, drive=0.01, hiss=0.0002)
LIVING_ROOM = BARE._replace(ring=0.45, wet=1.2)


def in_frames(samples):
    return samples[: len(samples) // HOP * HOP].astype(np.float32)


def test_ring_and_noise_are_noticed():
    clean = in_frames(speech(0.3, "twenty five plus four", 0.3))
    noise = np.random.default_rng(0).normal(0, clean.std() / 2, len(clean))
    assert not conditions_of(clean).are_hard
    assert conditions_of(in_frames(BARE.echo(clean))).is_reverberant
    assert conditions_of(in_frames(clean + noise)).in_noise


def test_drying_quietens_the_ring_more_than_the_words():
    wet = in_frames(BARE.echo(speech(0.3, "twenty five plus four", 0.5)))
    dry, tail = Dereverberator().dry(wet), slice(-round(0.4 * RATE), None)
    assert dry[tail].std() / wet[tail].std() < 0.9 * dry.std() / wet.std()
    assert dry.std() > 0.4 * wet.std()


@pytest.mark.parametrize("samples", [np.zeros(HOP), np.ones(40 * HOP)])
def test_drying_survives_a_dead_microphone(samples):
    assert np.isfinite(Dereverberator().dry(samples.astype(np.float32))).all()


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("six plus four", "6 + 4"),
        ("twenty plus three", "20 + 3"),
        ("four times six", "4 * 6"),
        ("twenty minus six", "20 - 6"),
        ("twenty divided by four", "20 / 4"),
    ],
)
def test_steps_in_a_ringing_room(said, meant):
    assert typed(feed(new_recogniser(), in_frames(BARE.echo(speech(0.4, said, 2.0))))) == [meant]


def across_a_living_room(samples, decibels=60):
    """With a rumbling noise, so far below the speech."""
    wet = LIVING_ROOM.echo(np.pad(samples, (RATE, 2 * RATE)))
    noise = np.convolve(
        np.random.default_rng(0).normal(size=len(wet)), 0.8 ** np.arange(30), "same"
    )
    level = wet[RATE : -2 * RATE].std() * 10 ** (-decibels / 20)
    return in_frames(wet + noise * level / noise.std())


@pytest.mark.parametrize("voice", ["rms", "slt", "awb"])
@pytest.mark.parametrize(("said", "meant"), [("fifty", "50 - 7"), ("fifteen", "15 - 7")])
def test_fifty_and_fifteen_are_made_in_a_quiet_room(voice, said, meant):
    samples = across_a_living_room(speech(f"{said} minus seven", voice=voice))
    assert typed(feed(new_recogniser(face_up_view((15, 50, 7, 4))), samples)) == [meant]


@pytest.mark.parametrize("decibels", [10, 20])
@pytest.mark.parametrize(
    ("one", "other", "meant"), [("echo", "four", "e + 4"), ("bravo", "foxtrot", "b + f")]
)
def test_a_buried_plus_is_never_a_subtraction(decibels, one, other, meant):
    for loudness in (1, 0.4, 0.15):
        samples = np.concatenate([speech(one), loudness * speech("plus"), speech(other)])
        events = feed(new_recogniser(), across_a_living_room(samples, decibels))
        assert set(typed(events)) <= {meant, None}  # a question has no typed form


@pytest.mark.parametrize(("lost", "question"), [(0, Prompt.FIRST_TILE), (2, Prompt.SECOND_TILE)])
def test_a_step_that_has_lost_a_word_is_asked_about(lost, question):
    words = [speech(word) for word in ("echo", "plus", "four")]
    words[lost] *= 0.02
    events = feed(new_recogniser(), across_a_living_room(np.concatenate(words), 10))
    assert (typed(events), prompts(events)) == ([], [question])


def test_the_last_tile_of_a_buried_step_is_not_picked():
    samples = np.concatenate([speech("echo"), 0.15 * speech("plus"), speech("four")])
    events = feed(new_recogniser(), across_a_living_room(samples, 10))
    assert (typed(events), prompts(events)) == ([], [Prompt.WHOLE_STEP])


@pytest.mark.parametrize(("said", "meant"), [("four", "4"), ("five", "5"), ("six", "6")])
def test_a_lone_number_is_picked_in_noise(said, meant):
    samples = across_a_living_room(speech(said, voice="kal16"), 10)
    assert typed(feed(new_recogniser(face_up_view((2, 3, 4, 5, 6, 7))), samples)) == [meant]


def test_a_long_step_is_heard_over_a_reply_that_hardly_echoes():
    scene = Scene(12)
    end = scene.game_says(0.2, espeak(BOARD))
    scene.game_says(end + 0.8, espeak(BOARD)[: 4 * RATE])
    scene.player_says(end + 1.3, speech("a hundred and seventy five divided by twenty five"))
    scene.spoken = BARE.echo(scene.spoken)
    assert typed(scene.run(new_recogniser(), PLAY, 0 * scene.played)) == ["175 / 25"]


def test_the_room_is_learned_from_one_utterance_to_the_next():
    dereverberator = Dereverberator()
    for said in ("twenty five times four", "six plus three", "alpha minus twenty") * 2:
        dereverberator.dry(in_frames(BARE.echo(speech(0.3, said, 0.5))))
    said = speech(0.3, "undo", 0.3)
    wet, direct = (in_frames(room.echo(said)) for room in (BARE, BARE._replace(wet=0)))
    learned, fresh = (
        np.corrcoef(each.dry(wet), direct)[0, 1] for each in (dereverberator, Dereverberator())
    )
    assert learned > fresh


def test_the_word_after_a_soft_one_is_no_nearer_voice():
    parts = speech(0.3, "twenty five"), 0.12 * speech("possibility"), speech("four", 1.5)
    assert "4" not in typed(feed(new_recogniser(), np.concatenate(parts)))


def test_the_room_ringing_on_after_the_game_is_no_player():
    scene, at = Scene(16), 0.5
    for words in ("Undo", "Stop", "Yes", "Six plus three", "Next puzzle", "Nine", "Quit", "No"):
        at = scene.game_says(at, espeak(words)) + 0.7
    echo = BARE._replace(delay=0.08, wet=6, gain=0.1).echo(scene.played)
    events = scene.run(new_recogniser(), PLAY, echo, ListenMode(recording=True))
    heard = [each for each in events if isinstance(each, Heard)]
    assert all(each.command is None and each.samples is None for each in heard)
