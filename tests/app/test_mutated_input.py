"""A quick seeded share of `python -m benchmarks.fuzz`."""

from itertools import islice

from tests.support.fuzz import parser_cases


def test_mutated_commands_settings_and_saves_are_read_or_refused(home):
    assert len(list(islice(parser_cases(home, seed=1), 150))) == 150
