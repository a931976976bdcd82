"""Each way to lose the microphone or the switch gives a warning, and can be declined."""

import pytest

from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Do
from tests.walker.screens import NEW_PLAYER, TELEVISION, follow
from tests.walker.walk import Walk
from tests.walker.ways import WAYS

MICROPHONE = "settings settings.group-microphone"
MATCH = f"<keyboard-guest> {TELEVISION} match.opponent players.name match.start"
EITHER = [NEW_PLAYER, "<keyboard-guest> players.title players.name", MATCH]
ROUTES = [
    *((way, route) for way in ("voice", "switch") for route in EITHER),
    ("voice", "players.title players.add players.no-name first_run.several menu.done"),
    ("voice", "help mute"),
    ("voice", f"{MICROPHONE} settings.label-listen"),
    ("voice", f"{MICROPHONE} settings.label-wake_word"),
    ("voice", f"{MICROPHONE} settings.label-input_device second"),
    ("switch", "settings settings.group-switch settings.label-scanning"),
]


@pytest.mark.parametrize(("way", "route"), ROUTES)
@pytest.mark.parametrize("answer", [Action.YES, Action.NO])
def test_a_warning_comes_first_even_with_confirmation_off(home, way, route, answer):
    (home / "settings.toml").touch()
    with Walk(home, WAYS[way], confirm=False) as walk:
        follow(route, walk)
        assert walk.view.id == "question" and walk.way.is_in_force()
        walk.give(Do(answer))
        if route == MATCH and answer is Action.YES:
            follow("concede", walk)
        assert walk.way.is_in_force() == (answer is Action.NO)


def test_a_sleeping_game_can_be_woken_by_voice(home):
    (home / "settings.toml").touch()
    with Walk(home, WAYS["voice"]) as walk:
        follow("levels.reckon-normal sleep", walk)
        walk.wait(3)
        follow("wake", walk)
        assert walk.view.board
