"""The game as a process: odd pipes, signals and environments."""

import os
import re
import shlex
import signal
import subprocess
import sys
import time

import psutil
import pytest

from reckon_voice.app.process import AwakeClock
from reckon_voice.ui.line import pipe
from tests.support.soundcard import wait_until
from tests.support.systems import needs_linux, needs_unix
from tests.support.terminal import COMMAND, Terminal, environment, run

PUZZLE = ("--tiles", "25,4,3", "--target", "103")


def lines_of(data, tmp_path):
    (tmp_path / "typed").write_bytes(data)
    with (tmp_path / "typed").open("rb") as file:
        return list(pipe._lines(file.fileno()))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"])
def test_short_lines_in_any_script_arrive_as_typed(tmp_path, encoding):
    typed = ["25×4", "", "÷2", "25−4", "٦*٨", "“6 times 7”", "⠼⠋⠐⠖⠼⠛", "Zoë", "+"]
    mark = "\N{ZERO WIDTH NO-BREAK SPACE}" * ("16" in encoding)
    assert lines_of((mark + "\r\n".join(typed)).encode(encoding), tmp_path) == typed


def test_each_line_has_its_own_encoding_and_rubbish_spoils_no_other(tmp_path):
    data = b"\n".join(["25×4".encode(), b"\x81\x8d", "6÷2".encode("cp1252"), b"x" * 10**6, b"+3"])
    first, _, third, long, last = lines_of(data, tmp_path)
    assert (first, third, last) == ("25×4", "6÷2", "+3")
    assert len(long) < 50_000


@pytest.mark.parametrize("tiles", ["--tiles 6 7 8", "--tiles 6, 7, 8", "--tiles=6 7,8"])
def test_tiles_may_have_spaces_between_them(home, tiles):
    assert "56 - 6 = 50" in run(home, "solve", *tiles.split(), "--target", 50).stdout


@pytest.mark.parametrize("arguments", ["records --csv", "deal --count 500", "--help", "--seed 1"])
def test_a_full_disk_for_the_output_gets_a_plain_line(home, arguments):
    needs_linux("/dev/full")
    done = run(home, "-c", f"{shlex.join(COMMAND)} {arguments} >/dev/full", command=["sh"])
    assert done.returncode == 1
    assert re.fullmatch(".*could not be written: No space left on device.*\n", done.stderr)
    assert not (home / "error.log").exists()


def test_a_home_under_an_unknown_user_gets_a_plain_line(home):
    needs_unix("users' names after ~")
    done = run(home, "--seed", 1, env={"RECKON_VOICE_HOME": "~no-such-user/x"})
    assert done.returncode == 1
    assert re.fullmatch(".*RECKON_VOICE_HOME is ~no-such-user/x.*\n", done.stderr)


@pytest.mark.parametrize(
    "module", ["argparse", "reckon_voice.language.catalogue", "sqlite3", "reckon_voice.game.dealer"]
)
def test_control_c_during_any_slow_import_gets_one_word(home, module):
    program = f"""if True:
        import signal, sys
        signal.signal(signal.SIGINT, signal.default_int_handler)
        waiting = [{module!r}]
        def interrupt(event, arguments):
            if event == "import" and arguments[0] in waiting:
                waiting.clear()
                signal.raise_signal(signal.SIGINT)
        sys.addaudithook(interrupt)
        from reckon_voice.cli import main
        sys.exit(main())
    """
    done = run(home, "-c", program, command=[sys.executable])
    assert (done.returncode, done.stderr) == (130, "Stopped.\n")


@pytest.mark.parametrize("stop", ["SIGTSTP", "SIGSTOP"])
def test_a_piped_game_goes_on_after_a_stop_and_loses_no_line(home, stop):
    needs_unix("job control")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    # In a group of its own, since the system ignores SIGTSTP for an orphaned one.
    with subprocess.Popen(
        [*COMMAND, *PUZZLE], env=environment(home), process_group=0, **pipes
    ) as game:
        assert "103" in game.stdout.readline()
        game.send_signal(getattr(signal, stop))
        wait_until(lambda: psutil.Process(game.pid).status() == psutil.STATUS_STOPPED, "a stop")
        print("25*4", file=game.stdin, flush=True)
        game.send_signal(signal.SIGCONT)
        assert "Solved" in game.communicate("+3\n")[0]


def test_after_sigstop_and_fg_keys_work_values_are_gone_and_no_time_has_passed(home):
    env = {"PS1": "shell$ ", "HISTFILE": os.devnull}
    with Terminal(home, command=["bash", "--norc"], env=env) as terminal:
        terminal.send(shlex.join([*COMMAND, "--view", "line", *PUZZLE]) + "\r")
        terminal.see("Make 103")
        began = time.monotonic()
        terminal.type("25*4", "100")
        (game,) = psutil.Process(terminal.child.pid).children()
        game.send_signal(signal.SIGSTOP)
        terminal.see("Stopped")
        time.sleep(4)
        terminal.send("fg\r")
        terminal.see("Welcome back")
        assert "100" not in terminal.everything
        terminal.type("resume", "103")
        terminal.send("a+c\r")
        terminal.see("Solved")
        seconds = int(re.search(r"(\d+) second", terminal.flat)[1])
        assert seconds <= time.monotonic() - began - 2


def test_the_awake_clock_keeps_time_but_for_gaps_in_its_heartbeat():
    clock = AwakeClock(iter([10, 10.5, 11.25, 600, 600.5]).__next__)
    assert [clock() for _ in range(4)] == [10.5, 11.25, 11.75, 12.25]
