"""Linux is tried with real Orca in test_orca.py. The other systems' answers are stood in for."""

import ctypes
import os
import sys
from unittest.mock import Mock

import pytest

from reckon_voice.app.reader_detection import is_reader_running


@pytest.mark.parametrize(("flag", "mutex"), [(0, 0), (1, 0), (0, 44)])
def test_windows_tells_by_its_flag_or_by_narrators_mutex(monkeypatch, flag, mutex):
    def get_parameter(action, _, answer, __):
        answer._obj.value = flag if action == 0x46 else 0

    system = Mock()
    system.user32.SystemParametersInfoW = get_parameter
    system.kernel32.OpenMutexW.return_value = mutex
    monkeypatch.setattr(ctypes, "windll", system, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert is_reader_running() == bool(flag or mutex)


@pytest.mark.skipif(os.name != "posix", reason="the stand-in is a shell script")
@pytest.mark.parametrize("running", ["VoiceOver", "Finder"])
def test_macos_tells_by_voiceovers_process(monkeypatch, tmp_path, running):
    pgrep = tmp_path / "pgrep"
    pgrep.write_text(f'#!/bin/sh\n[ "$2" = {running} ] && echo 7\n', encoding="utf-8")
    pgrep.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert is_reader_running() == (running == "VoiceOver")


def test_a_system_that_cannot_be_asked_has_no_reader(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("DISPLAY", ":0")
    for platform in ("linux", "darwin"):
        monkeypatch.setattr(sys, "platform", platform)
        assert not is_reader_running()
