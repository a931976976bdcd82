"""The game's own voice and tones, coming back through simulated speakers."""

import subprocess
from functools import cache

import numpy as np
import pytest
import soxr

from reckon_voice.audio.tones import tone
from reckon_voice.protocol.sounds import Sound
from reckon_voice.recognition.recogniser import ListenMode
from reckon_voice.recognition.signal.echo import Canceller
from reckon_voice.recognition.signal.playback import Playback
from reckon_voice.recognition.signal.preprocess import Preprocessor
from reckon_voice.recognition.signal.samples import HOP
from tests.recognition.hearing import PLAY, feed, new_recogniser, speech, trimmed, typed
from tests.recognition.room import BLOCK, RATE, Room, Scene
from tests.support.systems import needs_linux

HELP = "Stop. Say undo, or quit. Six plus three. Wake up. Stop"
BOARD = "Alpha twenty five, bravo four, charlie three, delta six, echo seven, foxtrot twenty"
ROOMS = {
    "wired back": Room(delay=0.03, gain=1, ring=0, drive=0.01, hiss=0),
    "laptop": Room(),
    "loud, late and distorted": Room(delay=0.28, gain=1.5, ring=0.5, drive=2),
    "no echo": Room(gain=0),
}
in_every_room = pytest.mark.parametrize("room", ROOMS.values(), ids=ROOMS)


@cache
def espeak(text):
    needs_linux("eSpeak NG")
    wav = subprocess.run(["espeak-ng", "--stdout", text], capture_output=True, check=True).stdout
    samples = np.frombuffer(wav[44:], np.int16) / 32768
    return trimmed(soxr.resample(samples, 22_050, RATE))


def play_out(scene, room, **mode):
    return typed(scene.run(new_recogniser(), PLAY, room.echo(scene.played), ListenMode(**mode)))


@in_every_room
def test_it_obeys_the_player_at_the_tone_and_never_itself(room):
    scene = Scene(8.5)
    end = scene.game_says(0.2, espeak(HELP))
    scene.game_chimes(end, tone(Sound.LISTEN, RATE))
    scene.player_says(end + 0.05, speech("twenty five times four"))
    assert play_out(scene, room) == ["25 * 4"]


@pytest.mark.parametrize("gap", [0, 0.25, 0.5, 1])
@pytest.mark.parametrize("room", ["wired back", "laptop", "loud, late and distorted"])
def test_the_tail_of_a_reply_never_joins_the_next_step(room, gap):
    scene = Scene(14)
    end = scene.game_says(0.2, espeak(BOARD))
    end = scene.game_says(end + 0.8, espeak("63 in echo, from 9 times 7"))
    scene.game_chimes(end, tone(Sound.LISTEN, RATE))
    scene.player_says(end + gap, speech("echo minus three"))
    assert play_out(scene, ROOMS[room]) == ["e - 3"]


@pytest.mark.parametrize(("said", "meant"), [("undo", "undo"), ("six plus three", "6 + 3")])
def test_a_player_far_softer_than_the_speakers_is_heard_at_the_tone(said, meant):
    scene = Scene(17)
    end = scene.game_says(scene.game_says(0.2, espeak(BOARD)) + 0.8, espeak(BOARD))
    scene.game_chimes(end, tone(Sound.LISTEN, RATE))
    scene.player_says(end + 0.1, 0.15 * speech(said))
    assert play_out(scene, Room(drive=0.01, hiss=0.0002)) == [meant]


@in_every_room
def test_stop_is_heard_over_the_game(room):
    scene = Scene(5)
    scene.game_says(0.2, espeak(BOARD)[: round(4.5 * RATE)])
    scene.player_says(3, speech("stop"))
    assert play_out(scene, room) == ["stop"]


@pytest.mark.parametrize("room", [*ROOMS, "bare"])
def test_a_step_may_be_spoken_into_a_reply(room):
    scene = Scene(10)
    end = scene.game_says(0.2, espeak(BOARD))
    scene.game_says(end + 0.8, espeak("One hundred in alpha, from twenty five times four"))
    scene.player_says(end + 1.3, speech("six plus three"))
    assert play_out(scene, ROOMS.get(room, Room(ring=1.2, wet=6, gain=0.1))) == ["6 + 3"]


@pytest.mark.parametrize("word", ["undo", "settings"])
def test_a_command_of_one_word_may_be_spoken_into_a_reply(word):
    scene = Scene(10)
    end = scene.game_says(0.2, espeak(BOARD))
    scene.game_says(end + 0.8, espeak("One hundred in alpha, from twenty five times four"))
    scene.player_says(end + 1.3, speech(word))
    assert play_out(scene, Room()) == [word]


def test_a_long_quiet_neither_loses_the_echo_nor_the_start_of_a_word():
    scene = Scene(17)
    end = scene.game_says(0.2, espeak(BOARD))
    scene.player_says(end + 3, 0.2 * speech("six"))
    scene.game_says(end + 7, espeak("One hundred in alpha, from twenty five times four"))
    scene.player_says(end + 7.5, speech("six plus three"))
    assert play_out(scene, Room()) == ["6", "6 + 3"]


@in_every_room
def test_tones_neither_spoil_a_command_nor_make_one(room):
    scene = Scene(5)
    scene.game_chimes(0.1, tone(Sound.SOLVE, RATE))
    scene.game_chimes(2, tone(Sound.PICK, RATE))
    scene.player_says(2.1, speech("six plus three"))
    scene.game_chimes(2.6, tone(Sound.TURN, RATE))
    assert play_out(scene, room) == ["6 + 3"]


def test_an_echo_that_jumps_is_not_obeyed_even_with_the_headphones_setting():
    scene = Scene(7)
    scene.game_says(0.2, espeak(HELP))
    before, after = (Room(delay=delay).echo(scene.played) for delay in (0.08, 0.14))
    echo = np.concatenate([before[: 2 * RATE], after[2 * RATE :]])
    assert typed(scene.run(new_recogniser(), PLAY, echo, ListenMode(headphones=True))) == []


def help_with_a_lone_stop():
    """The scene, and the sample of the pause before that word."""
    scene = Scene(9)
    end = scene.game_says(0.2, espeak("Undo: takes back the last step"))
    after = scene.game_says(end + 0.6, espeak("Stop"))
    scene.game_says(after + 0.5, espeak(BOARD)[: 4 * RATE])
    scene.speaking[:] = True
    return scene, round((end + 0.3) * RATE)


def delayed_from(echo, at, seconds):
    return np.insert(echo, at, np.zeros(round(seconds * RATE)))[: len(echo)]


@pytest.mark.parametrize("seconds", [0.6, 1.2])
@pytest.mark.parametrize("room", ["wired back", "laptop", "loud, late and distorted"])
def test_its_own_stop_is_not_obeyed_when_the_echo_falls_out_of_reach(room, seconds):
    scene, pause = help_with_a_lone_stop()
    echo = delayed_from(ROOMS[room].echo(scene.played), pause, seconds)
    assert typed(scene.run(new_recogniser(), PLAY, echo)) == []


def test_a_sound_under_its_own_tone_is_not_talk_that_hides_a_word(monkeypatch):
    # At a launch the tone can come back uncancelled, which no simulated room shows.
    frames = Preprocessor.frames

    def under_a_tone(self, block, rate):
        return [each._replace(hidden=10 * each.voice) for each in frames(self, block, rate)]

    recogniser, before, after = new_recogniser(), Scene(3), Scene(4)
    before.player_says(0.5, 0.1 * speech("banana"))
    after.player_says(1, speech("plus three"))
    with monkeypatch.context() as patch:
        patch.setattr(Preprocessor, "frames", under_a_tone)
        before.run(recogniser, PLAY, before.played)
    assert typed(after.run(recogniser, PLAY, after.played)) == ["+ 3"]


@pytest.mark.parametrize("gap", [0.35, 0.65])
def test_an_echo_that_slips_through_does_not_join_the_answer(gap):
    scene = Scene(8)
    pause = scene.game_says(0.2, espeak("Tiles 25, 4, 75 and 9")) + 0.7
    end = scene.game_says(pause + 0.3, espeak("Take a hint?"))
    scene.player_says(end + gap, speech("undo"))
    echo = delayed_from(ROOMS["wired back"].echo(scene.played), round(pause * RATE), 0.02)
    assert typed(scene.run(new_recogniser(), PLAY, echo)) == ["undo"]


@pytest.mark.parametrize("seconds", [0.3, 0.6])
def test_its_own_stop_is_not_obeyed_when_the_microphone_drops_blocks(seconds):
    scene, pause = help_with_a_lone_stop()
    lost = range(pause - round(seconds * RATE), pause)
    assert typed(scene.run(new_recogniser(), PLAY, Room().echo(scene.played), lost=lost)) == []


def test_a_player_may_say_stop_just_after_the_game_has():
    scene, pause = help_with_a_lone_stop()
    scene.player_says(pause / RATE + 2.5, speech("stop"))
    assert play_out(scene, Room()) == ["stop"]


@in_every_room
def test_a_move_that_the_game_talks_over_is_whole_or_nothing(room):
    scene = Scene(4)
    scene.player_says(0.2, speech("four times twenty five"))
    scene.game_says(1.1, espeak("Six plus three is nine"))
    assert play_out(scene, room) in ([], ["4 * 25"])


def test_a_last_word_that_lingers_confirms_nothing_even_if_it_was_not_overheard():
    recogniser, word = (
        new_recogniser(speaking=True, through_reader=True),
        speech("yes")[: RATE // 4],
    )
    feed(recogniser, speech(0.5))
    recogniser.expect(PLAY)
    (_, heard) = feed(recogniser, np.concatenate([word, speech(1.0)]))
    assert (heard.text, heard.command) == ("", None)


def test_playback_forgets_what_was_played_while_the_microphone_was_off():
    playback = Playback()
    playback.add(np.full(RATE // 2, 0.5, np.float32))
    for _ in range(100):
        playback.add(np.zeros(HOP, np.float32))
        playback.take()
    playback.add(np.ones(HOP, np.float32))
    assert any(playback.take().any() for _ in range(3))


def test_played_sound_that_arrives_late_leaves_no_scrap_of_echo():
    played = espeak(BOARD)[: 5 * RATE]
    heard, blocks = ROOMS["wired back"].echo(played).astype(np.float32), range(0, 5 * RATE, BLOCK)
    preprocessor, given, frames = Preprocessor(), 0, []
    for number, at in enumerate(blocks):
        if number % 50 < 47:  # once a second, three blocks are held up
            preprocessor.overhear(played[given : at + BLOCK], RATE)
            given = at + BLOCK
        if number == 150:
            frames.clear()  # by now it has learned the echo
        frames += preprocessor.frames(heard[at : at + BLOCK], RATE)
    assert len(frames) > 100
    assert [frame.voice for frame in frames if frame.voice] == []


def test_a_small_backlog_of_played_sound_is_dropped_only_in_a_silence():
    playback, slips = Playback(), {}
    playback.add(np.ones(7 * HOP, np.float32))
    for number in range(200):
        playback.add(np.full(HOP, number < 100, np.float32))
        playback.take()
        slips[number] = playback.slip
    (dropped_at,) = filter(slips.get, slips)
    assert dropped_at > 107


def test_the_echo_is_followed_when_a_backlog_of_played_sound_is_dropped():
    played = np.random.default_rng(1).normal(0, 0.1, 200 * HOP).astype(np.float32)
    heard = 0.5 * np.pad(played, (300, 0))
    playback, canceller, left = Playback(), Canceller(), []
    ahead = 10 * HOP  # played before the microphone opened, and dropped after a second
    playback.add(played[:ahead])
    for at in range(0, 120 * HOP, HOP):
        playback.add(played[ahead + at : ahead + at + HOP])
        frame = playback.take()
        canceller.slip(playback.slip)
        left.append(np.std(canceller.cancel(heard[at : at + HOP], frame).samples))
    assert max(left[80:]) < 0.6 * np.std(heard)  # told nothing, it would add to the echo
