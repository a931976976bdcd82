"""Files as each format first shipped. They are never regenerated: every release must open them."""

import shutil
from pathlib import Path

import pytest

from reckon_voice import Records, find_level
from tests.support.table import Table

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"


@pytest.fixture
def stored(home):
    return shutil.copytree(FORMAT_1, home, dirs_exist_ok=True)


def test_records(stored):
    records = Records(stored)
    assert records.summary(find_level("reckon", "normal")) == (40, 3, 2, 2)
    assert records.summary(find_level("countdown", "easy")) == (12.5, 1, 1, 1)
    assert [attempt.solved for attempt in records.history()] == [True, True, True, True, False]
    assert records.troubles.take() == []


def test_settings(stored):
    table = Table(stored)
    settings = table.context.preferences.settings
    assert (settings.rate, settings.theme, settings.coach) == (300, "dark", True)
    assert "Check your settings" not in table.opening


def test_saved_round(stored):
    table = Table(stored, resume=True)
    assert table.values == ["?", None, "?", "?", "?", "?"]
    assert table.type("time") == "20 seconds, 1 step made, no peeks left."
    assert "from charlie × delta" in table.type("redo")
