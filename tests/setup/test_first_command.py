"""The README's first command, from a fresh copy, on each Python that this machine has."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from scripts import environment
from tests.support import terminal

ROOT = Path(__file__).parents[2]
PLAY = "scripts/play.cmd" if sys.platform == "win32" else "scripts/play"


def pythons():
    """One of each version from 3.11, on the path or in pyenv."""
    found = {f"3.{sys.version_info.minor}": sys._base_executable}
    if sys.platform == "win32":  # where neither is the custom
        return found
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    for version in (f"3.{minor}" for minor in range(11, 20)):
        on_path = shutil.which(f"python{version}")
        for python in filter(None, [*pyenv.glob(f"versions/{version}.*/bin/python"), on_path]):
            if subprocess.run([python, "-V"], capture_output=True).returncode == 0:
                found.setdefault(version, str(python))
    return found


PYTHONS = pythons()


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "Zoë's clone"
    for name in ("reckon_voice", "scripts"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for file in (*ROOT.glob("*.lock"), ROOT / "pyproject.toml", ROOT / "README.md"):
        shutil.copy(file, folder)
    return folder


def play(checkout, home, **env):
    return subprocess.run(
        [checkout / PLAY, "--tiles", "25,4", "--target", "100"],
        input="25*4\n",
        env=terminal.environment(home, PYTHONPATH="", **env),
        cwd=checkout,
        capture_output=True,
        encoding="utf-8",
    )


@pytest.mark.timeout(900)
@pytest.mark.parametrize("version", PYTHONS)
def test_the_first_command_reaches_a_solved_puzzle(checkout, home, version):
    first = play(checkout, home, PYTHON=PYTHONS[version])
    assert "Solved" in first.stdout, first.stderr
    assert f"version = {version}." in (checkout / ".venv" / "pyvenv.cfg").read_text("utf-8")
    second = play(checkout, home)
    assert ("Solved" in second.stdout, second.stderr) == (True, "")


def test_a_failure_that_is_not_the_connection_is_not_blamed_on_it(checkout, home):
    (checkout / "requirements.lock").write_text("not a ; requirement\n")
    done = play(checkout, home)
    assert done.returncode == 1
    assert "The reason that pip gave is just above" in done.stderr
    assert "connection" not in done.stderr


@pytest.mark.parametrize(
    ("printed", "cause"),
    [
        ("NewConnectionError(...)\nERROR: No matching distribution found for numpy", "connection"),
        ("ERROR: No matching distribution found for vosk==0.3.45", "no build for Python"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS", "not the file"),
        ("connection broken by SSLError([SSL: CERTIFICATE_VERIFY_FAILED])", "certificate"),
    ],
)
def test_pips_faults_are_told_apart(printed, cause):
    assert cause in environment.cause_of(printed)


@pytest.mark.parametrize("lock", environment.LOCKS.values(), ids=environment.LOCKS)
def test_no_lock_file_has_the_marker_that_stops_some_pips(lock):
    assert "platform_release" not in lock.read_text()
