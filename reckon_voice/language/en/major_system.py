"""The Major System: a picture word whose consonant sounds spell a number.

The words are model-written. Tests check their sounds against the CMU Pronouncing Dictionary.
"""

# Ten words to a row, for the last digit from 0 to 9. The key is the digit before it.
_ROWS = {
    "": "house hat hen ham arrow owl shoe cow hoof pie",
    "0": "sauce seed swan sumo sewer seal sushi sock sofa soap",
    "1": "daisy teddy tuna dome door towel dish duck dove tape",
    "2": "nose net onion gnome winery nail nacho neck knife knob",
    "3": "mouse meadow moon mummy hammer mole mash mug movie map",
    "4": "rose rat rain ram warrior rail roach rake roof rope",
    "5": "lasso wallet lion lamb lawyer lily leash lake leaf lip",
    "6": "cheese jet chain jam chair shell judge chick chef ship",
    "7": "goose cat coin comb car koala cage cake coffee cap",
    "8": "vase foot fan foam fairy fly fish fig fava fob",
    "9": "bus boat piano puma bear apple peach book beehive pipe",
}
WORDS = {
    f"{first}{last}": word for first, row in _ROWS.items() for last, word in enumerate(row.split())
}
_DIGITS = {word: digits for digits, word in WORDS.items()}


def picture(digits: str) -> str:
    """A word for each pair of digits from the left, and for a last odd one.

    "56" is "leash" and "952" is "apple hen". Anything but digits raises ValueError.
    """
    if not (digits.isascii() and digits.isdigit()):
        raise ValueError(f"Not a string of digits: {digits!r}")
    return " ".join(WORDS[digits[start : start + 2]] for start in range(0, len(digits), 2))


def digits_of(word: str) -> str | None:
    """The digits that a picture word (or several) stands for, or None for any other word."""
    try:
        return "".join(_DIGITS[each] for each in word.casefold().split()) or None
    except KeyError:
        return None
