"""A launch imports no screen but the first, and no library that only a later one needs."""

import subprocess
import sys

from reckon_voice import deal, find_level
from tests.support.table import Table

LAUNCH = """
import pathlib, sys
import reckon_voice.cli.play
from reckon_voice.session.context import Context
from reckon_voice.session.session import Session
from reckon_voice.store.files import Folders
print(Session(Context(Folders.at(pathlib.Path(sys.argv[1])))).start().view.id, *sys.modules)
"""
ROOMS = ("play.", "players.", "puzzles.", "settings.", "television.", "help", "records_page")


def test_the_start_screen_imports_no_other_room(home):
    table = Table(home, deal(find_level(), 1))
    table.context.preferences.change(rate=200)
    table.solve(60)
    table.type("next", "a+b")

    printed = subprocess.check_output([sys.executable, "-c", LAUNCH, home], text=True)

    screen, *modules = printed.split()
    assert screen == "start"
    names = {name.removeprefix("reckon_voice.session.") for name in modules}
    # The options of `play` can start a match, which this module does without its screens.
    assert {name for name in names if name.startswith(ROOMS)} <= {"television.match_start"}
    assert not names & {"charset_normalizer", "filelock", "tomllib"}
