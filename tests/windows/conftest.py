import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.windows import start_windows

BUILD = Path(__file__).parents[2] / "scripts" / "build-windows"


@pytest.fixture(scope="session")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, BUILD, "--out", folder], check=True)
    (built,) = folder.iterdir()
    return built


@pytest.fixture(scope="session")
def windows(archive, tmp_path_factory):
    with start_windows(archive, tmp_path_factory.mktemp("windows")) as started:
        yield started


@pytest.fixture
def env(windows, home):
    return {"RECKON_VOICE_HOME": windows.name(home)}
