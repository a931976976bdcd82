"""Cuts a typed line into lower-case words, numbers and ASCII operator signs."""

import re
import unicodedata

from reckon_voice.language.en.numbers import NUMBER_WORDS, read_number

_SIGNS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u00d7\u00b7\u2715\u2716\u2217\u22c5", "*")
    | dict.fromkeys("\u00f7\u2215\u2044", "/")
    | {"\u2019": "'"}
)
_TOKEN = re.compile(r"[0-9]+(?:\.[0-9]+)?|[^\W\d_]+(?:'[^\W\d_]+)?|\S")
_THOUSANDS = re.compile(r"\b[0-9]{1,3}(?:,[0-9]{3})+(?![0-9,])")
_HYPHENATED = re.compile(r"[a-z]+(?:-[a-z]+)+")
_PACKED_TIMES = re.compile(r"[a-f]?x[a-f]?")  # "axb", or the "xb" of "25xb"


def tokenise(line: str, *, thousands: bool = True) -> tuple[str, ...]:
    """With `thousands` off, "100,125" is a list of two numbers."""
    # Superscripts would otherwise be folded into digits, turning 5 squared into 52.
    text = "".join(
        "^" if unicodedata.category(char) == "No" else char
        for char in line
        if unicodedata.category(char) != "Cf"
    )
    text = unicodedata.normalize("NFKC", text).casefold().translate(_SIGNS).strip()
    text = re.sub(r"(?<=[^.!?\s])[.!?\s]+$", "", text)
    if thousands:
        text = _THOUSANDS.sub(lambda match: match[0].replace(",", ""), text)
    text = _HYPHENATED.sub(_unhyphenate, text)
    tokens: list[str] = []
    for token in _TOKEN.findall(text):
        if _PACKED_TIMES.fullmatch(token):
            tokens += token
        elif token not in ',"':
            tokens.append(token)
    return tuple(tokens)


def _unhyphenate(match: re.Match[str]) -> str:
    """ "Twenty-five" is one number and "take-away" one word, but "ten-four" is a subtraction."""
    words = match[0].split("-")
    is_number = (
        NUMBER_WORDS.issuperset(set(words) - {"and"})
        and (value := read_number(words)) is not None
        and (
            (20 < value < 100 and words[0].endswith("ty"))
            or "hundred" in words
            or "thousand" in words
        )
    )
    return " ".join(words) if is_number or match[0] in _COMPOUNDS else match[0]


_COMPOUNDS = ("take-away", "self-paced", "screen-reader", "built-in")
