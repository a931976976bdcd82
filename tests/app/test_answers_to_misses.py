"""What the game does with speech that the recogniser could not make a command of."""

from reckon_voice.app.misses import Misses
from reckon_voice.message import Message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Do
from reckon_voice.protocol.effects import PlaySound
from reckon_voice.protocol.sounds import Sound
from reckon_voice.recognition.prompts import Cause, Prompt
from reckon_voice.recognition.recogniser import Heard
from reckon_voice.session.context import Context
from reckon_voice.store.files import Folders

SOFT_SOUND = [PlaySound(Sound.MISSED)]


def answers(home, *heard):
    misses = Misses(Context(Folders.at(home), {"view": "board"}))
    return [misses.answer(each) for each in heard]


def miss(at, cause=Cause.VOICE):
    return Heard("", None, at, prompt=Prompt.MISSED, cause=cause)


def test_talk_gets_nothing_and_a_miss_gets_a_sound(home):
    assert answers(home, Heard("...", None, 1), miss(2)) == [[], SOFT_SOUND]


def test_the_third_miss_names_the_commonest_cause(home):
    *_, third = answers(home, miss(1, Cause.NOISE), miss(2, Cause.NOISE), miss(3))
    assert third == [*SOFT_SOUND, Message("listening.cause_noise")]


def test_with_nothing_left_to_teach_the_cause_is_given_alone(home):
    assert answers(home, *map(miss, range(3)))[-1][-1] == Message("listening.cause_voice")


def test_a_command_or_a_long_wait_starts_the_count_again(home):
    undo = Heard("undo", Do(Action.UNDO), 3)
    assert answers(home, miss(1), miss(2), undo, miss(4))[-1] == SOFT_SOUND
    assert answers(home, miss(1), miss(2), miss(60))[-1] == SOFT_SOUND
