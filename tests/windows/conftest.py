import pytest

from tests.support.windows import build_zip, start_windows


@pytest.fixture(scope="session")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    done = build_zip("--out", folder)
    assert done.returncode == 0, done.stderr
    (built,) = folder.iterdir()
    return built


@pytest.fixture(scope="session")
def windows(archive, tmp_path_factory):
    with start_windows(archive, tmp_path_factory.mktemp("windows")) as started:
        yield started


@pytest.fixture
def env(windows, home):
    return {"RECKON_VOICE_HOME": windows.name(home)}
