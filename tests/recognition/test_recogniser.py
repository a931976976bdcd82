"""Real speech from flite, through the real model."""

import numpy as np
import pytest

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.visible_board import Entry
from reckon_voice.protocol.actions import EVERYWHERE, Action
from reckon_voice.protocol.commands import Choose, Do, Move, Number, Numbers, Unsure
from reckon_voice.protocol.views import Hand, Item, Kind, View
from reckon_voice.recognition.from_file import _with_room_tone, face_up_view, hear
from reckon_voice.recognition.recogniser import Began, Heard
from tests.recognition.hearing import PLAY, answer, commands_in, feed, new_recogniser, speech, typed
from tests.support.english import WAKE_WORD
from tests.support.talker import RATE, silence

MENU = View(
    Kind.MENU,
    "Speakers",
    items=(
        Item("Countdown", Choose("countdown")),
        Item("Self-paced", Choose("self-paced")),
        Item("ALC3246 Analog", Choose("card")),
    ),
    first_number=1,
)
QUESTION = View(Kind.QUESTION, "Quit?", actions=EVERYWHERE | {Action.YES, Action.NO}, under=PLAY)


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("twenty five times four", "25 * 4"),
        ("alpha plus three", "a + 3"),
        ("one seventy five minus six", "175 - 6"),
        ("a hundred and seventy five take away four", "175 - 4"),
        ("one seven five over twenty five", "175 / 25"),
        ("six add three", "6 + 3"),
        ("six multiplied by foxtrot", "6 * f"),
        ("multiply six by four", "6 * 4"),
        ("subtract three from twenty", "3 - 20"),
        ("times four", "* 4"),
        ("tile three divided by tile two", "c / b"),
        ("six times four equals twenty four", "6 * 4"),
        ("six", "6"),
        ("undo", "undo"),
        ("next puzzle please", "next"),
        ("what can i say", "commands"),
        ("you're talking too fast", "slower"),
        ("I've forgotten what the target is", "target"),
    ],
)
def test_speech_as_people_speak_it(said, meant):
    assert typed(answer(said)) == [meant]


def test_that_names_the_last_result():
    tile = PLAY.board.tiles[0]
    view = PLAY._replace(board=PLAY.board._replace(log=(Entry(tile, Op.PLUS, tile, tile),)))
    assert typed(answer("that times four", view=view)) == ["that * 4"]


@pytest.mark.parametrize(
    "said",
    [
        "cat",
        "bird",
        "backward",
        "take three",
        "over",
        "stop putting your shoes on the sofa",
        "yes but we went there three times last year",
        "it takes twenty five minutes",
    ],
)
def test_room_talk_is_ignored(said):
    events = answer(said)
    assert [type(event) for event in events] == [Began, Heard]
    assert commands_in(events) == []


def test_room_talk_is_not_written_out():
    assert answer("banana")[-1].text == "..."


def test_noise_is_ignored():
    noise = np.random.default_rng(0).normal(0, 0.2, RATE).astype(np.float32)
    events = feed(new_recogniser(), np.concatenate([silence(0.5), noise, silence(1)]))
    assert [(event.text, event.command) for event in events[1:]] == [("", None)]


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("sixteen plus three", ["16 + 3"]),
        ("three times seventy", ["3 * 70"]),
        ("nine minus three", ["9 - 3"]),
        ("eight minus three", ["8 - 3"]),
        ("sixteen", []),
        ("eight", []),
    ],
)
def test_a_number_that_is_not_there_is_never_bent(said, meant):
    assert typed(answer(said, view=face_up_view((60, 7, 3, 80)))) == meant


def test_a_number_that_is_not_there_may_finish_a_step():
    assert typed(answer("nine", view=PLAY._replace(hand=Hand(0, Op.TIMES)))) == ["9"]


@pytest.mark.parametrize(("said", "meant"), [("fifteen", "15 + 3"), ("fifty", "50 + 3")])
def test_clear_twins_need_no_question(said, meant):
    assert typed(answer(f"{said} plus three", view=face_up_view((15, 50, 3, 4)))) == [meant]


@pytest.mark.parametrize(
    ("said", "meant"), [("five plus thirteen", 13), ("eight plus fourteen", 14)]
)
def test_a_swallowed_teen_is_made_or_asked_about(said, meant):
    view = face_up_view((13, 30, 14, 40, 5, 8))
    (command,) = commands_in(answer(said, view=view, voice="kal16"))
    options = command.options if isinstance(command, Unsure) else [command]
    assert Number(meant) in [each.second for each in options]


def wait_after(said):
    return answer(said)[-1].at - len(speech(0.2, said)) / RATE


def test_a_command_settles_sooner_the_less_could_follow():
    whole, may_grow = wait_after("six plus four"), wait_after("six plus twenty")
    assert whole < 0.3 < may_grow < wait_after("twenty five times")


def test_a_hesitation_does_not_split_a_move():
    assert typed(answer("twenty five", 0.5, "times", 0.5, "four")) == ["25 * 4"]
    assert typed(answer("six plus twenty", 0.25, "five")) == ["6 + 25"]


@pytest.mark.parametrize(
    ("parts", "meant"),
    [(("seventy", 0.8, "five plus six"), "75 + 6"), (("six plus seventy", 0.8, "five"), "6 + 75")],
)
def test_a_pause_inside_a_number_does_not_split_it(parts, meant):
    assert typed(answer(*parts, view=face_up_view((25, 4, 75, 5, 6, 3)))) == [meant]


def test_a_swallowed_thirteen_is_not_taken_for_thirty():
    events = answer("five plus thirteen", view=face_up_view((5, 13, 30, 4)), voice="kal16")
    (command,) = commands_in(events)
    assert Move(Number(5), Op.PLUS, Number(13)) in getattr(command, "options", [command])


def test_the_view_at_the_start_judges_the_whole_utterance():
    recogniser, samples = new_recogniser(), speech(0.2, "twenty five", 1.0)
    assert [type(event) for event in feed(recogniser, samples[: RATE // 2])] == [Began]
    recogniser.expect(MENU)
    assert typed(feed(recogniser, samples[RATE // 2 :])) == ["25"]
    assert typed(feed(recogniser, samples)) == []


@pytest.mark.parametrize(
    ("said", "key"),
    [("countdown", "countdown"), ("self paced", "self-paced"), ("number three", "card")],
)
def test_menu_items_by_name_and_number(said, key):
    assert commands_in(answer(said, view=MENU)) == [Choose(key)]


@pytest.mark.parametrize(
    ("said", "value"),
    [("nine fifty two", 952), ("twelve thousand three hundred and six", 12_306), ("eighty", 80)],
)
def test_any_number_where_one_is_asked_for(said, value):
    view = View(Kind.MENU, "Target", numbers=range(1, 100_000))
    assert commands_in(answer(said, view=view)) == [Numbers((value,))]


def test_asleep_it_hears_only_wake_up():
    events = answer("undo", 1.0, "stop", 1.0, "wake up", asleep=True)
    assert commands_in(events) == [Do(Action.WAKE)]


def test_the_wake_word_comes_first():
    said = ("undo", 1.0, f"{WAKE_WORD} six plus three", 1.0, WAKE_WORD, 1.2, "peek", 1.0, "stop")
    assert typed(answer(*said, wake_word=True)) == ["6 + 3", "peek", "stop"]


def test_an_answer_needs_no_wake_word():
    assert typed(answer("undo", 1.0, "yes", view=QUESTION, wake_word=True)) == ["yes"]


def test_over_a_screen_reader_on_speakers_only_stop_is_heard():
    over_reader = {"speaking": True, "through_reader": True}
    assert typed(answer("undo", 1.0, "stop", **over_reader)) == ["stop"]
    assert typed(answer("undo", 1.0, "stop", **over_reader, headphones=True)) == ["undo", "stop"]


def test_a_near_voice_is_heard_over_distant_talk():
    talk = speech(*["the kettle has just boiled and dinner is nearly on the table"] * 2, 1.0)
    samples, command = 0.05 * talk, speech("six plus three", voice="slt")
    samples[2 * RATE : 2 * RATE + len(command)] += command
    assert typed(feed(new_recogniser(), samples)) == ["6 + 3"]


@pytest.mark.parametrize("gain", [0.005, 10])
def test_quiet_and_clipping_microphones(gain):
    samples = (gain * speech(0.2, "twenty five times four", 1.0)).clip(-1, 1)
    assert typed(feed(new_recogniser(), samples)) == ["25 * 4"]


def in_noise(said):
    samples = speech(0.5, said, 1.0)
    return samples + np.random.default_rng(0).normal(0, speech(said).std() / 3, len(samples))


def test_speech_in_steady_noise():
    assert typed(feed(new_recogniser(), in_noise("twenty five times four"))) == ["25 * 4"]


def test_in_noise_fifty_is_always_asked_about_beside_fifteen():
    events = feed(new_recogniser(face_up_view((15, 50, 3, 4))), in_noise("fifty plus three"))
    (unsure,) = commands_in(events)
    assert set(unsure.options) == {Move(Number(n), Op.PLUS, Number(3)) for n in (15, 50)}


def test_in_noise_a_number_that_is_not_there_is_ignored():
    assert typed(feed(new_recogniser(), in_noise("nine plus three"))) == []


def test_noise_is_allowed_for_in_a_recording_that_ends_with_its_last_word():
    """Whether it then asks or obeys is a near thing, which differs between processors."""
    view, samples = face_up_view((15, 50, 3, 4)), in_noise("fifty plus three")[RATE // 2 : -RATE]
    blocks = np.array_split(samples, len(samples) // (RATE // 50))
    command = hear(new_recogniser(), blocks, RATE, view).command
    meant = Move(Number(50), Op.PLUS, Number(3))
    assert meant in (command.options if isinstance(command, Unsure) else [command])
    after = np.concatenate([*_with_room_tone(blocks, RATE // 50)])[len(samples) :]
    noise = in_noise("fifty plus three")[: RATE // 2]
    assert 0.3 < after.std() / noise.std() < 1


def test_speech_or_a_crash_in_the_first_moment():
    assert typed(feed(new_recogniser(), speech("undo", 1.0))) == ["undo"]
    crash = np.random.default_rng(0).normal(0, 0.3, RATE * 3 // 10).astype(np.float32)
    samples = np.concatenate([crash, speech(0.1, "six plus three", 1.0)])
    assert typed(feed(new_recogniser(), samples)) == ["6 + 3"]


def test_a_faulty_block_does_no_lasting_harm():
    recogniser = new_recogniser()
    for fault in ([np.nan] * 320, [np.inf] * 320, []):
        assert recogniser.feed(np.array(fault, np.float32), RATE) == []
    assert typed(feed(recogniser, speech(0.2, "undo", 1.0))) == ["undo"]


@pytest.mark.parametrize(("speaking", "gap"), [(False, 20), (True, 1)])
def test_talk_that_has_ended_does_not_stop_a_move_from_going_on(speaking, gap):
    recogniser = new_recogniser(speaking=speaking)
    feed(recogniser, 0.1 * speech(0.6, "the weather was lovely in the garden yesterday", 1.0))
    recogniser.expect(PLAY)
    assert typed(feed(recogniser, speech(gap, "plus three", 1.0))) == ["+ 3"]
