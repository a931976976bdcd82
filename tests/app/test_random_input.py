"""A quick seeded share of `python -m benchmarks.fuzz`."""

from itertools import islice

import pytest

from tests.support.fuzz import parser_cases, play_at_random


def test_random_keys_and_lines_neither_crash_nor_leak(home):
    assert play_at_random(home, seed=1, inputs=800) > 100


def test_the_watch_notices_a_leak(home, monkeypatch):
    monkeypatch.setattr("reckon_voice.game.visible_board.Tile.lasting", lambda tile: tile)
    monkeypatch.setattr("reckon_voice.game.visible_board.Tile.face_down", lambda tile: tile)
    monkeypatch.setattr("reckon_voice.ui.screen_reader.writer.PacedWriter._erase", lambda *_: None)
    with pytest.raises(AssertionError):
        play_at_random(home, seed=1, inputs=800)


def test_mutated_commands_settings_and_saves_are_read_or_refused(home):
    assert len(list(islice(parser_cases(home, seed=1), 150))) == 150
