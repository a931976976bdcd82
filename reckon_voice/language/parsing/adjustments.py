"""Reads a setting with its number, as in "set speech rate to two hundred"."""

from collections.abc import Iterator
from functools import cache

from reckon_voice.language.parsing.grammar import Grammar
from reckon_voice.language.parsing.patterns import expand, run_lengths
from reckon_voice.language.parsing.tokens import Words
from reckon_voice.protocol.commands import Adjust


def read_adjustment(grammar: Grammar, words: Words) -> Adjust | None:
    for start in run_lengths(words, expand(grammar.adjusting.verbs)):
        for end in range(start + 1, len(words)):
            if setting := _settings(grammar).get(words[start:end]):
                for value in _values(grammar, setting, words[end:]):
                    return Adjust(setting, value)
    return None


def _values(grammar: Grammar, setting: str, words: Words) -> Iterator[int]:
    units = expand(grammar.adjusting.names[setting][1:])
    for start in run_lengths(words, expand(grammar.adjusting.links)):
        for end in range(len(words), start, -1):
            value = grammar.numbers.read(words[start:end])
            if value is not None and (end == len(words) or words[end:] in units):
                yield value


@cache
def _settings(grammar: Grammar) -> dict[Words, str]:
    """Each also goes by its name in the settings file."""
    return {
        words: setting
        for setting, patterns in grammar.adjusting.names.items()
        for words in (*expand(patterns[:1]), grammar.tokenise(setting))
    }
