"""Makes a virtual environment from a lock file, on every system, with Python alone.

Usage: environment.py [--check] play|test|build. With --check, the status says if it is ready.
It speaks in whole lines on standard error, for screen readers, and never reads standard input.
"""

import os
import re
import sys
import sysconfig
import zlib
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
LOCKS = {
    "play": CHECKOUT / "requirements.lock",
    "test": CHECKOUT / "requirements-test.lock",
    "build": CHECKOUT / "scripts" / "windows" / "tools.lock",
}
# What pip prints, and what it means. Offline it also says "No matching", so order matters.
CAUSES = {
    "No space left|not enough space|quota exceeded": "The disk is full. Free 500 megabytes.",
    "DO NOT MATCH THE HASHES": "A download was not the file that the lock file names. Try again.",
    "CERTIFICATE_VERIFY_FAILED": "The server's certificate was refused. Check your clock or proxy.",
    "ConnectionError|ProxyError|timed out|onnection broken": "Check your connection and try again.",
    "Permission denied|Access is denied|Read-only": "Check that you may write in this folder.",
    "No matching distribution|Failed (to build|building)|metadata.generation.failed": (
        f"One has no build for Python {sys.version.split()[0]} on {sysconfig.get_platform()}. "
        "Set PYTHON to another Python."
    ),
}


class SetupError(Exception):
    """One plain line, with its remedy."""


def folder_for(purpose: str) -> Path:
    return CHECKOUT / "build" / "tools" if purpose == "build" else CHECKOUT / ".venv"


def python_for(purpose: str) -> Path:
    return folder_for(purpose) / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def fingerprint(purpose: str) -> str:
    """Changes when the dependencies or Python do, or when the checkout moves."""
    inputs = [LOCKS["play"], LOCKS["test"], CHECKOUT / "pyproject.toml"]
    if purpose == "build":
        inputs = [LOCKS["build"]]
    sums = [zlib.crc32(path.read_bytes()) for path in inputs]
    return ascii([str(CHECKOUT), python_for(purpose).stat().st_size, *sums])


def is_ready(purpose: str) -> bool:
    try:
        return (folder_for(purpose) / f"ready-to-{purpose}").read_text() == fingerprint(purpose)
    except OSError:
        return False


def set_up(purpose: str) -> None:
    with Path(__file__).open("rb") as this_file:
        _wait_for_other_set_up(this_file.fileno())
        if is_ready(purpose):
            return
        folder, python = folder_for(purpose), python_for(purpose)
        if not (purpose == "test" and is_ready("play")) or (folder / "unfinished").exists():
            _create(folder, python)
        (folder / "unfinished").touch()
        say(f"Installing Python packages into {folder}.")
        wanted = folder / "requirements.txt"
        wanted.write_text(suited(LOCKS[purpose].read_text(), sysconfig.get_platform()))
        _pip_install(python, "--require-hashes", "--requirement", wanted)
        if purpose != "build":
            _pip_install(python, "--editable", CHECKOUT)
            # Python may be set never to cache what it compiles, which would slow every start.
            _run(python, "-m", "compileall", "-q", CHECKOUT / "reckon_voice")
        # Whatever can run the tests can also play.
        for each in {purpose, "play"} if purpose == "test" else {purpose}:
            (folder / f"ready-to-{each}").write_text(fingerprint(each))
        (folder / "unfinished").unlink()
        say("The Python packages are ready.")


def suited(lock: str, platform: str) -> str:
    """Markers name the processor, so they cannot tell a 32-bit Python on 64-bit Windows."""
    if platform != "win32":
        return lock
    return re.sub(r"(?m)^(prismatoid|soxr|vosk)==.*\n( +.*\n)*", "", lock)


def cause_of(output: str) -> str:
    known = (cause for sign, cause in CAUSES.items() if re.search(sign, output))
    return next(known, "The reason that pip gave is just above.")


def say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def _wait_for_other_set_up(descriptor: int) -> None:
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            say("Waiting for another set-up to finish.")
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        except OSError:
            pass  # some network drives have no locks


def _create(folder: Path, python: Path) -> None:
    base = getattr(sys, "_base_executable", sys.executable)
    if problem := _run(base, "-m", "venv", "--clear", "--without-pip", folder):
        raise SetupError(f"Cannot create {folder}. {problem.splitlines()[-1]}")
    if not (problem := _run(python, "-m", "ensurepip")):
        return
    if "No module named" not in problem and "ensurepip is disabled" not in problem:
        raise _failure(problem)
    if not _borrow_pip(python):
        raise SetupError("This Python has no pip. Install your system's python3-venv package.")


def _borrow_pip(python: Path) -> bool:
    """Debian's Python comes without pip. Fetching its wheel with private lists needs no root."""
    import getpass
    import shutil
    import tempfile

    if not shutil.which("apt-get"):
        return False
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        (scratch / "lists" / "partial").mkdir(parents=True)
        apt = ["apt-get", "-qq", f"-oDir::State::Lists={name}/lists", f"-oDir::Cache={name}"]
        apt.append(f"-oAPT::Sandbox::User={getpass.getuser()}")
        _run(*apt, "update")  # one unreachable source need not stop us
        _run(*apt, "download", "python3-pip-whl", folder=scratch)
        for package in scratch.glob("*.deb"):
            _run("dpkg-deb", "--extract", package, scratch)
        wheel = next(scratch.glob("usr/share/python-wheels/pip-*.whl"), None)
        return wheel is not None and not _run(python, wheel / "pip", "install", "--no-index", wheel)


def _pip_install(python: Path, *arguments: str | Path) -> None:
    # No dependencies beyond the lock file's, which leaves out most of pyobjc on purpose.
    options = ["--quiet", "--disable-pip-version-check", "--no-input", "--use-pep517", "--no-deps"]
    if problem := _run(python, "-m", "pip", "install", *options, *arguments):
        raise _failure(problem)


def _failure(output: str) -> SetupError:
    last_lines = "\n".join(line[:200] for line in output.splitlines()[-3:])
    return SetupError(
        f"{last_lines}\nThe Python packages could not be installed. {cause_of(output)}"
    )


def _run(*command: str | Path, folder: Path | None = None) -> str:
    """What the command printed if it failed, and nothing if it worked."""
    import subprocess  # slow to import, and --check runs at every launch

    done = subprocess.run(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    return (done.stdout.strip() or f"Status {done.returncode}.") if done.returncode else ""


def set_up_or_exit(purpose: str) -> None:
    try:
        set_up(purpose)
    except SetupError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot set up in {error.filename or CHECKOUT}: {error.strerror}.")
    except KeyboardInterrupt:
        sys.exit("Stopped. Run it again to finish setting up.")


if __name__ == "__main__":
    if sys.argv[1] == "--check":
        sys.exit(not is_ready(sys.argv[2]))
    set_up_or_exit(sys.argv[1])
