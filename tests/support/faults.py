"""Checks a fault by the words that a player would get."""

import re
from contextlib import contextmanager

import pytest

from reckon_voice.message import FaultError
from tests.support.english import text


@contextmanager
def fails_with(pattern):
    with pytest.raises(FaultError) as raised:
        yield
    assert re.search(pattern, text(raised.value.message))
