"""Two rounds that differ only in hidden values must look, sound and listen the same."""

import re
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reckon_voice.recognition.decoding.expected_phrases import expected_phrases
from reckon_voice.recognition.listen_mode import ListenMode
from tests.support.english import ENGLISH
from tests.support.rig import Rig
from tests.support.table import puzzle

# Both make the target in five steps. Their lengths, order of size and divisors all differ.
TWINS = [
    puzzle(tiles, 940, level="hard") for tiles in ((25, 50, 75, 100, 3, 6), (7, 2, 811, 9, 37, 5))
]

SLOT = st.sampled_from("abcdef")
STEP = st.tuples(SLOT, st.sampled_from("+*"), SLOT).map("".join)
GUESS = st.sampled_from(["25", "811", "75", "50+3", "a+9", "a*b=1250", "75+c", "sevn", "25 50"])
ASKED = st.sampled_from(
    [
        "undo",
        "redo",
        "restart",
        "board",
        "log",
        "working",
        "time",
        "target",
        "repeat",
        "pause",
        "resume",
        "help",
        "more",
        "back",
        "records",
        "review",
        "share",
        "commands",
        "settings",
        "coach",
        "a/",
        "b-",
        "c*",
        "+",
        "that",
        "oops",
    ]
)
KEY = st.sampled_from(["\x1b[C", "\x1b[D", "\x1b[B", "\x1b[A"])
SCRIPT = st.lists(
    STEP | STEP | GUESS | ASKED | ASKED | KEY | st.sampled_from(["peek", "RESUME"]), max_size=16
)


def observe(twin, script, flags):
    """What the player gets after each input, once whatever it showed has turned."""
    record, lines = [], ["ready", *script]
    with tempfile.TemporaryDirectory() as folder:
        while lines:
            with Rig(Path(folder), None if record else twin, resume=bool(record), **flags) as rig:
                if record:
                    record.append((rig.heard, rig.everything))
                while lines and (line := lines.pop(0)) != "RESUME":
                    record.append(answer(rig, line))
    return record


def answer(rig, line):
    held = rig.session.view().hand.op
    if held and held.value in "-/" and line in ("that", "25", "811", "75"):
        line = "back"  # it could end in a refused step, which may differ
    heard = rig.press(line) if line.startswith("\x1b") else rig.type(line)
    if rig.session.face_up():  # a step, a redo or a peek
        heard = [sound for sound in heard if re.fullmatch("<.*>", sound)]
        heard += rig.wait(4) if rig.context.preferences.time_factor else rig.type("ready")
    heard = heard + rig.wait(1)
    words = expected_phrases(ENGLISH, rig.session.view(), ListenMode())
    cells = [list(rig.screen.buffer[y].items()) for y in range(rig.screen.lines)]
    cursor = (rig.screen.cursor.x, rig.screen.cursor.y)
    # The board view leaves blank cells styled by what was there before.
    marks = [[(x, cell) for x, cell in sorted(row) if cell.data != " "] for row in cells]
    return line, heard, rig.everything, marks, cursor, list(words)


@pytest.mark.parametrize(
    "flags",
    [
        {"view": "board"},
        {"view": "board", "large_digits": True, "timing": "self-paced", "size": (40, 12)},
        {"view": "line", "speech": "builtin"},
        {"view": "line", "timing": "standard", "speech": "builtin", "size": (40, 12)},
    ],
    ids=lambda flags: "-".join(map(str, flags.values())),
)
@settings(max_examples=8)
@given(script=SCRIPT, coach=st.booleans())
def test_twin_rounds_cannot_be_told_apart(flags, script, coach):
    script = ["a+b", *script, "undo", "redo", "RESUME", "repeat", "restart", "board"]
    one, other = (observe(twin, script, {**flags, "coach": coach}) for twin in TWINS)
    for seen, twin_seen in zip(one, other, strict=True):
        assert seen == twin_seen


def test_the_property_notices_a_leak(monkeypatch):
    monkeypatch.setattr(
        "reckon_voice.game.visible_board.Tile.face_down", lambda tile: tile._replace(fleeting=False)
    )
    one, other = (observe(twin, ["a+b", "repeat"], {"view": "board"}) for twin in TWINS)
    assert one != other
