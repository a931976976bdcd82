import pytest

from tests.support.model import model_path
from tests.support.soundcard import SoundCard


@pytest.fixture
def card():
    with SoundCard() as card:
        yield card


@pytest.fixture
def with_voice(card):
    """The environment of a game that has the virtual card and the real model."""
    return {**card.env, "RECKON_VOICE_MODEL": str(model_path())}
