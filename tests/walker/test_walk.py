"""A quick seeded share of `python -m benchmarks.fuzz`."""

import pytest

from tests.support.marks import quick_and_thorough
from tests.walker.screens import SCREENS
from tests.walker.walk import visit, wander, wander_in_matches
from tests.walker.ways import WAYS


@pytest.mark.parametrize("way", quick_and_thorough(WAYS, ["typing", "voice"]))
@pytest.mark.parametrize("screen", SCREENS)
def test_the_rules_hold_on_the_way_to_a_screen_and_back(home, screen, way):
    visit(home, WAYS[way], SCREENS[screen], screen)


@pytest.mark.parametrize(
    "screen", ["start", "play", "result", "question", "entry", "actions.help", "declare"]
)
def test_the_rules_hold_for_each_layout_in_a_full_window(home, screen):
    visit(home, WAYS["arrows"], SCREENS[screen], screen, size=(80, 24))


@pytest.mark.parametrize("way", quick_and_thorough(WAYS, WAYS.keys() - {"switch"}))
def test_the_rules_hold_in_random_play(home, way):
    walks = wander(home, WAYS[way], seed=list(WAYS).index(way), choices=120)
    assert sum(walk.leaks.watched for walk in walks if walk.leaks) > 20


@pytest.mark.parametrize("way", quick_and_thorough(WAYS, ["arrows", "typing"]))
def test_the_rules_hold_in_random_matches(home, way):
    walks = wander_in_matches(home, WAYS[way], seed=list(WAYS).index(way), choices=80)
    assert sum(walk.fairness.stood_still for walk in walks) > 0
