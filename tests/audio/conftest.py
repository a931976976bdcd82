import os

import pytest

from tests.audio.rig import Rig
from tests.support.soundcard import SoundCard
from tests.support.speechd import SpeechDispatcher


@pytest.fixture
def card(tmp_path, monkeypatch):
    """Asks for tmp_path so that pytest picks its folder before the temporary folder moves."""
    with SoundCard() as card:
        scratch = card.folder / "Zoë’s files"
        scratch.mkdir()
        card.scratch = scratch
        for name, value in {**card.env, "TMPDIR": os.fspath(scratch)}.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr("tempfile.tempdir", os.fspath(scratch))
        yield card


@pytest.fixture
def speakers(card):
    with card.record() as recording:
        yield recording


@pytest.fixture
def rig(card):
    rig = Rig()
    yield rig
    rig.audio.close()


@pytest.fixture
def dispatcher(card):
    with SpeechDispatcher(card) as dispatcher:
        yield dispatcher
