"""Two rounds that differ only in hidden values must look, sound and listen the same."""

import pytest

from tests.support.marks import quick_and_thorough
from tests.walker.twins import play_twins
from tests.walker.ways import WAYS

SCRIPT = """a-b c/d undo redo oops f/a*e restart f-d+c a*b <relaunch> repeat restart
    ? ? ? ? ? ? restart <name-the-result>"""
SETTINGS = {
    "timed": {"timing": "standard"},
    "self-paced": {"timing": "self-paced", "large_digits": True, "coach": True},
}


@pytest.mark.parametrize("settings", quick_and_thorough(SETTINGS, ["timed"]))
@pytest.mark.parametrize("way", quick_and_thorough(WAYS, WAYS.keys() - {"switch"}))
def test_twin_rounds_cannot_be_told_apart(home, way, settings):
    speech = {"speech": "off"} if (way, settings) == ("typing", "self-paced") else {}
    seed = f"{way} {settings}"
    assert play_twins(home, WAYS[way], SCRIPT, seed, **SETTINGS[settings], **speech) > 25
