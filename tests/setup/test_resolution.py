"""Every library must have a wheel for each system, since players have no compiler."""

import subprocess
from pathlib import Path

import pytest

from scripts import environment

ROOT = Path(__file__).parents[2]
WHEELS = ("--only-binary", ":all:", "--no-binary", "srt,pyperclip")  # these are pure Python


def resolve(requirements, platform, version, *options, wheels=WHEELS):
    environment.set_up("build")
    command = [environment.python_for("build"), "-m", "uv", "pip", "compile", requirements]
    target = ["--python-platform", platform, "--python-version", version]
    done = subprocess.run([*command, *target, *wheels, *options], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("version", ["3.11", "3.14"])
@pytest.mark.parametrize("processor", ["aarch64", "i686", "x86_64"])
def test_the_package_resolves_for_windows(processor, version):
    lock = ("--constraint", ROOT / "requirements.lock")
    chosen = resolve(ROOT / "pyproject.toml", f"{processor}-pc-windows-msvc", version, *lock)
    assert "pyttsx3==" in chosen
    assert ("vosk==" in chosen) == (processor == "x86_64")


def test_the_package_resolves_for_macos():
    chosen = resolve(ROOT / "pyproject.toml", "macos", "3.11", wheels=())
    assert "pyttsx3==" in chosen and "vosk==" in chosen and "pyobjc-framework-cocoa==" in chosen


def test_32_bit_python_on_64_bit_windows_is_given_only_what_it_can_install(tmp_path):
    lock = environment.suited((ROOT / "requirements.lock").read_text(), "win32")
    (tmp_path / "wanted.txt").write_text(lock.replace("'AMD64'", "'x86'"))
    assert "pyttsx3==" in resolve(tmp_path / "wanted.txt", "i686-pc-windows-msvc", "3.13")


@pytest.mark.parametrize("version", ["3.11", "3.14"])
@pytest.mark.parametrize("platform", ["aarch64-apple-darwin", "x86_64-manylinux_2_28"])
def test_the_lock_file_suits_other_systems(platform, version):
    assert "vosk==" in resolve(ROOT / "requirements.lock", platform, version, "--no-deps")
