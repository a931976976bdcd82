"""What Vosk charges for a run of words under a grammar, so that the charge can be taken off again.

Vosk counts the grammar's words and pairs of words. After each word, half of the probability goes
to the words that followed it there, and half to every word by its count.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

_END = ""
_HALF = math.log(0.5)


class WordOdds:
    def __init__(self, phrases: Iterable[str], lone_words: int) -> None:
        """`lone_words` is how many other words the grammar has, each as one phrase."""
        self._words: Counter[str] = Counter({_END: lone_words})
        self._pairs: Counter[tuple[str, str]] = Counter()
        for phrase, count in Counter(phrases).items():
            words = (*phrase.split(), _END)
            for word in words:
                self._words[word] += count
            for pair in pairwise(words):
                self._pairs[pair] += count
        self._total = self._words.total() + lone_words

    def log_probability(self, words: Sequence[str]) -> float:
        run = (*words, _END)
        return self._alone(run[0]) + sum(self._after(*pair) for pair in pairwise(run))

    def _alone(self, word: str) -> float:
        return _HALF + math.log(max(self._words[word], 1) / self._total)

    def _after(self, before: str, word: str) -> float:
        seen = self._words[before]
        share = self._pairs[before, word] / seen if seen else float(word == _END)
        return _HALF + max(math.log(share) if share else -math.inf, self._alone(word))
