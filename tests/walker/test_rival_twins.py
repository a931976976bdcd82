"""Two matches that differ only in the first player's working must be alike to the second."""

import pytest

from reckon_voice.game.match import Deal, Terms
from reckon_voice.session.television.match_start import start_match
from reckon_voice.session.transcript import Transcript
from reckon_voice.ui.screen_reader.writer import PacedWriter
from tests.support.english import parse
from tests.support.marks import quick_and_thorough
from tests.support.rig import Rig
from tests.walker.ways import WAYS

TERMS = Terms(7, rounds=5, clock=3600, by_hand=Deal((100, 3, 6, 25, 50, 75), 618))
# Each pair ends in the same declaration. The longer fills the window and the history.
WORKINGS = {
    "exact": (["100+3", "*6"], [*["50*75", "undo"] * 16, "(75+25+3)*6"]),
    "near": (["100*6+25", "declare 625"], ["75-50", "declare", "625"]),
}
UP = "\x1b[A"
PRYING = ["repeat", "earlier", "earlier", "later", "score", "board"]
SECOND = [UP, *PRYING, "ready", UP, "redo", "oops", "log", "working", "cards", "a+b", *PRYING]
SECOND += ["records", "back", "declare", *PRYING]


def second_players_output(home, first, second, working, relaunch=False):
    home.mkdir()
    (home / "settings.toml").touch()
    seen = []
    with Rig(home, size=(60, 12), has_model=True, **WAYS[first].flags) as rig:
        guest = rig.context.players.add("Bo")
        flags = {name: value for name, value in WAYS[second].flags.items() if name != "keys"}
        rig.context.stored_preferences(guest).change(**flags, reduced_motion=True)
        rig.context.is_under_way = False
        rig.apply(rig.session.news(start_match(rig.context, TERMS, guest.number, True)))
        for line in working:
            rig.take_output()
            give(rig, line)
        if rig.session.view().id == "question":
            rig.take_output()
            give(rig, "yes")
        assert rig.session.view().id == "handover"
        if not relaunch:
            return pry(rig, seen)
    with Rig(home, resume=True, size=(60, 12), has_model=True, **WAYS[first].flags) as rig:
        return pry(rig, seen)


def pry(rig, seen):
    for line in ["", *SECOND]:
        if line == UP:
            rig.press(UP)
            rig.wait(0.25)
            seen.append(rig.everything)
            rig.press("\x15" if rig.context.preferences.line_view else "")
        elif line:
            give(rig, line)
        heard, brailled, _ = rig.take_output()
        if not line:  # what came before the first player's last key was theirs
            heard, brailled = heard[-2:], brailled[-1:]
            heard = [each for each in heard if "Bo to play" in each or "103" in each]
        cursor = rig.screen.cursor
        seen.append((line, heard, brailled, rig.everything, cursor.x, cursor.y))
    assert rig.context.player.name == "Bo" and rig.session.view().id == "declare"
    return seen


def give(rig, line):
    if rig.context.preferences.settings.listen:
        rig.hear(line, parse(line, rig.session.view()))
    else:
        rig.type(line)


def twins(home, first, second, kind, **how):
    return [
        second_players_output(home / str(number), first, second, working, **how)
        for number, working in enumerate(WORKINGS[kind])
    ]


PAIRS = [(way, way) for way in WAYS] + [("typing", "arrows"), ("arrows", "typing")]


@pytest.mark.parametrize("kind", quick_and_thorough(WORKINGS, ["near"]))
@pytest.mark.parametrize(("first", "second"), [*PAIRS, ("typing", "reader"), ("voice", "typing")])
def test_the_second_player_cannot_tell_them_apart(home, first, second, kind):
    one, other = twins(home, first, second, kind)
    assert one == other


def test_nor_after_a_relaunch(home):
    one, other = twins(home, "typing", "typing", "near", relaunch=True)
    assert one == other


async def keep_everything(_):
    pass


@pytest.mark.parametrize(
    "breakage",
    [
        (Transcript, "forget", lambda _: None),
        (PacedWriter, "wipe", keep_everything),
        ("reckon_voice.ui.editor.Editor.forget", lambda _: None),
        ("reckon_voice.session.session.tells_of_tiles", lambda _: False),
    ],
    ids=["history", "screen", "last line", "last step"],
)
def test_they_differ_when_any_route_is_left_open(home, monkeypatch, breakage):
    monkeypatch.setattr(*breakage)
    one, other = twins(home, "typing", "typing", "near" if "forget" in breakage else "exact")
    assert one != other
