"""Numbers in words, in the ways that people write and say them."""

from collections.abc import Sequence

SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"),
    *("ten", "eleven", "twelve", "thirteen", "fourteen"),
    *("fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
SCALES = {"billion": 10**9, "million": 10**6, "thousand": 1000, "hundred": 100}

_VALUES = {word: value for value, word in enumerate(SMALL)} | {
    word: 20 + 10 * index for index, word in enumerate(TENS)
}
_DIGITS = {word: digit for digit, word in enumerate(SMALL[:10])} | {"oh": 0}
NUMBER_WORDS = frozenset({*_VALUES, *SCALES, "oh"})

_MOST_WORDS = 20
_MOST_DIGITS = 18  # six tiles of 999 multiply to 18 digits


def read_number(words: Sequence[str]) -> int | None:
    """The number that these words make, all of them together, or None."""
    if not 0 < len(words) <= _MOST_WORDS:
        return None
    if len(words) == 1 and words[0].isascii() and words[0].isdigit():
        return int(words[0]) if len(words[0]) <= _MOST_DIGITS else None
    for reading in (_formal, _in_pairs, _by_digit):
        if (value := reading(words)) is not None:
            return value
    return None


def read_formal(words: Sequence[str]) -> int | None:
    """Only figures, or a number said in full: "a hundred and five", but not "one oh five"."""
    return read_number(words) if len(words) == 1 else _formal(words)


def read_whole(words: Sequence[str]) -> int | None:
    """Any way but digit by digit, which in a list would be several numbers."""
    is_digits = len(words) > 1 and all(word in SMALL[1:10] for word in words)
    return None if is_digits else read_number(words)


def is_hyphenated_number(words: Sequence[str]) -> bool:
    """ "Twenty-five" is one number, but "ten-four" is a subtraction."""
    value = read_number(words) if NUMBER_WORDS.issuperset(set(words) - {"and"}) else None
    if value is None:
        return False
    return (20 < value < 100 and words[0] in TENS) or "hundred" in words or "thousand" in words


def spoken_forms(number: int) -> list[str]:
    """The usual ways to say a number, the formal one first."""
    forms = [_spell(number, []), _spell(number, ["and"])]
    forms += [["a", *form[1:]] for form in forms if form[0] == "one" and len(form) > 1]
    forms += [form[1:] for form in forms if form[:2] == ["a", "hundred"]]
    high, low = divmod(number, 100)
    if 0 < high < 100 and low:
        forms.append([*_spell(high, []), *(["oh"] if low < 10 else []), *_spell(low, [])])
    elif 10 < high < 100 and high % 10:
        forms.append([*_spell(high, []), "hundred"])
    if number > 9:
        digits = [SMALL[int(digit)] for digit in str(number)]
        forms += [digits, ["oh" if digit == "zero" else digit for digit in digits]]
    return list(dict.fromkeys(" ".join(form) for form in forms))


def _spell(number: int, link: list[str]) -> list[str]:
    for word, scale in SCALES.items():
        if number >= scale:
            high, low = divmod(number, scale)
            rest = [*(link if low < 100 else []), *_spell(low, link)] if low else []
            return [*_spell(high, link), word, *rest]
    if number < 20:
        return [SMALL[number]]
    tens, units = divmod(number, 10)
    return [TENS[tens - 2], *([SMALL[units]] if units else [])]


def _below_hundred(words: Sequence[str]) -> int | None:
    match words:
        case [word]:
            return _VALUES.get(word)
        case [tens, units] if tens in TENS and units in SMALL[1:10]:
            return _VALUES[tens] + _VALUES[units]
    return None


def _formal(words: Sequence[str]) -> int | None:
    """A hundred and seventy five."""
    for word, scale in SCALES.items():
        if word in words:
            at = words.index(word)
            head, tail = list(words[:at]), list(words[at + 1 :])
            high = 1 if head in ([], ["a"]) else _formal(head)
            low = _formal(tail[1:] if tail[0] == "and" else tail) if tail else 0
            return high * scale + low if high and low is not None and low < scale else None
    return _below_hundred(words)


def _in_pairs(words: Sequence[str]) -> int | None:
    """One seventy five, or twelve oh five."""
    for cut in (1, 2):
        high, rest = _below_hundred(words[:cut]), words[cut:]
        if high and len(rest) == 2 and rest[0] == "oh" and rest[1] in SMALL[1:10]:
            return high * 100 + _VALUES[rest[1]]
        if high and (low := _below_hundred(rest)) and low >= 10:
            return high * 100 + low
    return None


def _by_digit(words: Sequence[str]) -> int | None:
    """One seven five."""
    if all(word in _DIGITS for word in words) and _DIGITS[words[0]]:
        return int("".join(str(_DIGITS[word]) for word in words))
    return None
