"""No reply keeps the built-in voice talking for long, unless a list or lesson was asked for."""

import pytest

from tests.support.talk import LIMIT_SECONDS, WAYS, timed_replies


@pytest.mark.parametrize("way", WAYS)
def test_replies_are_brief(tmp_path, way):
    replies = timed_replies(tmp_path, way, steps=400, seed=list(WAYS).index(way))
    timed = [said for said in replies if not said.asked_for]
    assert [(s.seconds, s.speech) for s in timed if s.seconds > LIMIT_SECONDS] == []
    assert len({said.screen for said in timed}) > 20 and max(timed).seconds > 6
