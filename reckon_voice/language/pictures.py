"""The memory coach's picture words, each of which stands for one digit or two."""

from collections.abc import Sequence

_DIGITS = (*map(str, range(10)), *(f"{pair:02}" for pair in range(100)))


class Pictures:
    def __init__(self, words: Sequence[str]) -> None:
        self.words = dict(zip(_DIGITS, words, strict=True))
        self._digits = {word: digits for digits, word in self.words.items()}

    def of(self, digits: str) -> str:
        """A word for each pair of digits from the left, and for a last odd one."""
        if not (digits.isascii() and digits.isdigit()):
            raise ValueError(f"Not a string of digits: {digits!r}")
        return " ".join(self.words[digits[at : at + 2]] for at in range(0, len(digits), 2))

    def digits_of(self, words: str) -> str | None:
        """The digits that some picture words stand for, or None for any other word."""
        try:
            return "".join(self._digits[each] for each in words.casefold().split()) or None
        except KeyError:
            return None
