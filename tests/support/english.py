"""English, with short names for what tests and benchmarks most often ask of it."""

from functools import partial

from reckon_voice.language import load_language
from reckon_voice.language.parsing import typed_line

ENGLISH = load_language()
GRAMMAR = ENGLISH.grammar

text, words = ENGLISH.text, ENGLISH.words
parse = partial(typed_line.parse, ENGLISH)
spoken_phrases, typed_phrases = GRAMMAR.spoken_phrases, GRAMMAR.typed_phrases
read_number, spoken_forms = GRAMMAR.numbers.read, GRAMMAR.numbers.spoken_forms

NUMBER_WORDS = GRAMMAR.numbers.words
OPERATORS = GRAMMAR.operators
OP_NAMES = {op: template.name for op, template in GRAMMAR.usual.items()}
SLOT_NAMES = GRAMMAR.slots.names
SMALL = tuple(map(GRAMMAR.numbers.usual, range(20)))
WAKE_WORD = ENGLISH.speech.wake_word
