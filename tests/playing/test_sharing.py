"""Players and sharing, in a real terminal with a real clipboard."""

import base64
import json
import re
import subprocess

from reckon_voice import deal, find_level
from tests.support.screenshots import x_server
from tests.support.systems import needs_linux
from tests.support.table import Table, best_moves
from tests.support.terminal import ENTER, Terminal, run

EASY = ("--game", "countdown", "--level", "easy", "--seed", 1)
NO_DESKTOP = {"DISPLAY": "", "WAYLAND_DISPLAY": ""}


def solving(folder):
    Table(folder, deal(find_level("countdown", "easy"), 1))
    return ["".join(move) for move in best_moves(folder)]


def test_a_result_goes_from_the_clipboard_to_a_friends_game(home, tmp_path):
    needs_linux("xclip")
    with x_server() as display:
        env = NO_DESKTOP | {"DISPLAY": display}
        with Terminal(home, *EASY, "--view", "line", env=env) as terminal:
            terminal.see("Countdown Easy")
            terminal.type("\r".join(solving(tmp_path)), "Solved")
            terminal.type("share", "Copied")
        paste = ["xclip", "-display", display, "-selection", "clipboard", "-o"]
        pasted = subprocess.run(paste, capture_output=True, text=True, check=True).stdout
    assert re.fullmatch(r"Reckon Voice\. Countdown Easy: 2 steps .* Code( [1-9]{3}){3}", pasted)

    run(home, "--player", "Friend", typed=f"keys\ncode\n{pasted}\n")
    theirs, ours = (folder / "round.json" for folder in (home / "players" / "2", tmp_path))
    assert json.loads(theirs.read_bytes())["tiles"] == json.loads(ours.read_bytes())["tiles"]


def test_with_no_clipboard_the_terminal_is_asked_and_the_player_is_told(home):
    needs_linux("xclip")
    with Terminal(home, *EASY, "--view", "line", env=NO_DESKTOP) as terminal:
        terminal.see("Countdown Easy")
        terminal.type("level\rshare", "install xclip")
    (sent,) = re.findall(rb"\x1b\]52;c;(.*?)\a", terminal.raw)
    assert b"not solved. Code" in base64.b64decode(sent)


def test_players_are_added_by_arrows_and_by_typing_on_the_board(home):
    (home / "settings.toml").write_text('speech = "off"', encoding="utf-8")
    with Terminal(home) as terminal:
        terminal.choose("More", "Players")
        terminal.choose("Players", "Change my name")
        terminal.choose("Change my name", "Spell it")
        terminal.choose("Spell it", "Spell the name")
        terminal.choose("A", "So far: A")
        terminal.choose("B", "So far: Ab")
        terminal.choose("Done", "Name changed")
        terminal.send(f"\tplayers{ENTER}")
        terminal.choose("Add a player", "new player's name")
        terminal.send(f"Quentin{ENTER}")
        terminal.choose("Keys, without speech", "Playing as Quentin")
        terminal.send(f"\tplayers{ENTER}")
        terminal.choose("Ab", "Playing as Ab.")


def test_the_command_line_keeps_each_players_records_apart(home, tmp_path):
    run(home, *EASY, "--player", "Zoë", typed="\n".join([*solving(tmp_path), ""]))
    counts = [
        json.loads(run(home, "records", "--json", *who).stdout)["countdown"]["easy"]["solved"]
        for who in (["--player", "ZOË"], ["--player", "player 1"], [])
    ]
    assert counts == [1, 0, 0]
    refused = run(home, "records", "--player", "a\x1b[2J")
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert "\x1b" not in refused.stderr
    assert [path.name for path in (home / "players").iterdir()] == ["2"]
