"""Faults caused for real, in the real game."""

import os
import random
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time

import psutil
import pytest

from reckon_voice import Records, deal, find_level
from reckon_voice.store.saved_round import decode
from tests.support.players import moves_saved
from tests.support.soundcard import wait_until
from tests.support.table import Table, best_moves
from tests.support.terminal import COMMAND, Terminal, environment, is_gone, patched, run

if sys.platform == "win32":
    pytest.skip("These faults are made with Unix signals and limits.", allow_module_level=True)

import resource
import termios

PUZZLE = ("--tiles", "25,6,3,7,10,2", "--target", 217)
LEAVE_FULL_SCREEN, MOUSE_OFF = b"\x1b[?1049l", b"\x1b[?1000l"


def is_cooked(terminal):
    return bool(termios.tcgetattr(terminal.child.child_fd)[3] & termios.ICANON)


@pytest.fixture
def scratch(tmp_path):
    """Where the game puts its temporary audio."""
    (folder := tmp_path / "scratch").mkdir()
    return folder


@pytest.mark.parametrize("view", ["board", "line"])
@pytest.mark.parametrize(
    "ending", ["\x03", "\x04", signal.SIGTERM, signal.SIGHUP, "hang up"], ids=repr
)
def test_every_ending_restores_the_terminal_and_leaves_nothing(home, card, scratch, view, ending):
    flags = ("--view", view, "--speech", "builtin")
    env = {**card.env, "TMPDIR": str(scratch)}
    with card.record() as speakers, Terminal(home, *PUZZLE, *flags, env=env) as terminal:
        speakers.wait_for_sound()
        terminal.send("a*b\r" if view == "line" else "a*b")
        terminal.see("150 in alpha")
        game = psutil.Process(terminal.child.pid)
        family = [game, *game.children(recursive=True)]
        assert len(family) > 1

        if ending == "hang up":
            terminal.child.ptyproc.fileobj.close()
            assert game.wait(30) == 0
            terminal.child.ptyproc.closed = terminal.child.ptyproc.terminated = True
        else:
            terminal.send(ending) if isinstance(ending, str) else terminal.child.kill(ending)
            assert terminal.wait_for_exit() == 0
            assert is_cooked(terminal)
            assert "Your puzzle is saved" in terminal.flat
            assert view == "line" or (
                LEAVE_FULL_SCREEN in terminal.raw and MOUSE_OFF in terminal.raw
            )
            assert view == "board" or "150" not in terminal.everything
    wait_until(lambda: all(map(is_gone, family)), "every process to end")
    assert not list(scratch.iterdir())
    assert not (home / "error.log").exists()
    assert moves_saved(home) == 1


@pytest.mark.parametrize("by_key", [True, False])
def test_suspending_gives_the_shell_back_and_pauses(home, card, scratch, by_key):
    env = {**card.env, "TMPDIR": str(scratch), "PS1": "shell$ ", "HISTFILE": os.devnull}
    with card.record() as speakers, Terminal(home, command=["bash", "--norc"], env=env) as terminal:
        terminal.send(shlex.join([*COMMAND, *map(str, PUZZLE)]) + "\r")
        speakers.wait_for_sound()
        (game,) = psutil.Process(terminal.child.pid).children()
        terminal.send("\x1a") if by_key else game.send_signal(signal.SIGTSTP)
        terminal.see("Stopped")
        assert LEAVE_FULL_SCREEN in terminal.raw
        assert (game.children(), list(scratch.iterdir())) == ([], [])

        speakers.wait_for_quiet()
        terminal.send("fg\r")
        terminal.see("The game is paused")
        speakers.wait_for_sound()
        terminal.send("p")
        terminal.see("Resumed")
        terminal.send("a*b")
        terminal.see("150 in alpha")
        game.kill()  # or it might outlast its shell, stopped


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGSTOP], ids=["killed", "hung"])
def test_the_game_goes_on_speaking_when_its_worker_fails(home, card, blow):
    with card.record() as speakers, Terminal(home, *PUZZLE, env=card.env) as terminal:
        speakers.wait_for_sound()
        terminal.send(".")
        speakers.wait_for_quiet()
        (worker,) = psutil.Process(terminal.child.pid).children()
        worker.send_signal(blow)
        terminal.send("k")
        speakers.wait_for_sound()
        wait_until(lambda: is_gone(worker), "the old worker to go")


def test_an_unexpected_error_saves_the_round_and_says_where_its_log_is(home):
    command = patched({"reckon_voice.game.advice.hint": "lambda r: {}[r.position.values[0]]"})
    with Terminal(home, *PUZZLE, "--speech", "off", command=command, size=(300, 24)) as terminal:
        terminal.see("Target")
        terminal.send("a*bh")
        assert terminal.wait_for_exit() == 1
        assert is_cooked(terminal)
        assert b"Traceback" not in terminal.raw
        assert f"Your puzzle is saved. Please report it, with the log at {home}" in terminal.flat
    assert "KeyError: #\n" in (home / "error.log").read_text()
    assert moves_saved(home) == 1


def solving(tmp_path, seed):
    """Lines that solve a seeded Reckon Easy puzzle."""
    Table(tmp_path, deal(find_level("reckon", "easy"), seed))
    return "".join(f"{a}{sign}{b}\n" for a, sign, b in best_moves(tmp_path))


def test_games_running_at_once_all_record(home, tmp_path):
    scripts = [solving(tmp_path, seed) for seed in range(4)]
    games = [
        subprocess.Popen(
            [*COMMAND, "--level", "easy", "--seed", str(seed)],
            env=environment(home),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        for seed in range(4)
    ]
    for game in games:
        assert game.stdout.readline().startswith("Reckon Easy")
    for game, script in zip(games, scripts, strict=True):
        game.stdin.write(script)
        game.stdin.flush()
    assert all("Solved!" in game.communicate()[0] for game in games)
    assert sorted((row.seed, row.solved) for row in Records(home).history()) == [
        (n, True) for n in range(4)
    ]


@pytest.mark.parametrize("disk", ["full", "read-only"])
def test_a_disk_that_cannot_be_written_gives_one_warning(home, tmp_path, disk):
    run(home, "--level", "easy", "--seed", 1, typed=solving(tmp_path, 1))
    options, command = {}, COMMAND
    if disk == "full":
        options["preexec_fn"] = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
    else:
        for path in (*home.iterdir(), home):
            path.chmod(0o555)
        if os.geteuid() == 0:  # root ignores permissions unless it gives that power up
            command = [shutil.which("setpriv"), "--bounding-set=-dac_override", *COMMAND]
    script = solving(tmp_path, 2) + "settings\nrate\n200\n"
    done = run(home, "--level", "easy", "--seed", 2, typed=script, command=command, **options)
    home.chmod(0o755)
    assert (done.returncode, done.stdout.count("Cannot save")) == (0, 1)
    assert "Solved!" in done.stdout
    assert "Speech rate: 200" in done.stdout
    # A full disk still takes the empty file that holds a solve.
    assert [row.seed for row in Records(home).history()] == ([1, 2] if disk == "full" else [1])


SCRIPT = ["a+b", "peek", "c*d", "undo", "redo", "a+c", "restart", "redo", "e+f", "peek", "undo"]


def test_kills_each_resume_at_the_last_action_announced_or_the_next(home, tmp_path):
    def state(folder):
        saved = decode((folder / "round.json").read_bytes()).progress
        return saved.moves, saved.undone, saved.peeks

    rehearsal = Table(tmp_path, deal(find_level(), 1))
    states, announcements = [state(tmp_path)], [rehearsal.opening]
    for line in SCRIPT:
        announcements.append(rehearsal.type(line))
        states.append(state(tmp_path))

    chance, reached = random.Random(5), set()
    for _ in range(15):
        (home / "round.json").unlink(missing_ok=True)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen([*COMMAND, "--seed", "1"], env=environment(home), **pipes) as game:
            output = game.stdout.readline()
            sent = chance.randint(1, len(SCRIPT))
            game.stdin.write("".join(f"{line}\n" for line in SCRIPT[:sent]))
            game.stdin.flush()
            awaited = len("\n".join(announcements[: chance.randint(1, sent)]))
            while len(output) < awaited:
                output += game.stdout.readline()
            time.sleep(chance.uniform(0, 0.004))
            game.kill()
            output += game.stdout.read()
        begun = (
            n
            for n in range(len(states))
            if len("\n".join(announcements[:n])) + bool(n) < len(output)
        )
        last = max(begun)
        assert state(home) in states[last : last + 2], output
        assert Table(home, resume=True).opening.startswith("Resumed")
        reached.add(last)
    assert len(reached) > 2
    assert re.match("Resumed", run(home, "--resume").stdout)
