"""Play by voice in the whole app, with a recogniser that reports what it is given."""

import pytest

from reckon_voice.protocol.commands import Adjust
from reckon_voice.recognition.prompts import Prompt
from tests.support.rig import Rig, said
from tests.support.table import puzzle


def by_voice(home, opening=None, **flags):
    opening = opening or puzzle([25, 4, 3, 7], 721)
    return Rig(home, opening, has_model=True, listen=True, speech="builtin", **flags)


@pytest.mark.parametrize("view", ["board", "line"])
def test_a_late_command_is_answered_at_once_and_is_no_reason_to_teach(home, view):
    with by_voice(home, view=view) as rig:
        for _ in range(4):
            heard = rig.hear("", prompt=Prompt.LATE)
            assert heard[0] == "<cut>"
            assert said(heard) == ["Missed that: the computer is busy. Say it again."]
        assert "the computer is busy" in rig.text
        assert rig.session.view().id == "play"


def test_the_recogniser_is_given_the_word_gap(home):
    with by_voice(home) as rig:
        assert rig.expected[1].pause == 0
        rig.hear("set word gap to two thousand", Adjust("pause_ms", 2000))
        assert rig.expected[1].pause == 2
