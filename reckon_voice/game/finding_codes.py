"""Finds a code in a message, among its dates, times and other numbers."""

import re
from collections.abc import Iterator
from itertools import accumulate, dropwhile

from reckon_voice.game.share_codes import is_code, length_of

# A time or a date. Groups of three may be joined by the same marks, and are left alone.
_WHEN = re.compile(r"(?<![\d.-])(\d{1,2}(:\d\d)+|(\d{1,2}|\d{4})([/.-])\d\d?\4(\d{4}|\d\d?))(?!\d)")
_SPACED = r"\d+(?:[\s_\u2010-\u2015-]+\d+)*"
_PUNCTUATED = r"\d+(?:[^\w+*=\u00d7\u00f7|]+\d+)*"  # but not by the signs of a sum


def codes_in(text: str, *, tidy: bool = False) -> list[str]:
    return list(dict.fromkeys(filter(is_code, digit_runs(text, tidy=tidy))))


def is_a_message(text: str) -> bool:
    """It has more words than a "code" that someone might type before the digits."""
    return len(re.findall(r"[^\W\d]+", text)) > 1


def digit_runs(text: str, *, tidy: bool = False) -> Iterator[str]:
    """What may be codes. With `tidy`, only digits that are in threes or all together.

    None starts or ends among groups that could be its own, or a slip in a long code could pass
    for a shorter one.
    """
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    is_pasted = is_a_message(text)

    def is_apart(group: str) -> bool:
        """Such as a year. Only someone typing would drop or double a digit."""
        return len(group) not in (3, length_of(group)) and (is_pasted or "0" in group)

    for part in (text, _WHEN.sub(" | ", text)):
        for run in (*re.findall(_SPACED, part), *re.findall(_PUNCTUATED, part)):
            whole = re.findall(r"\d+", run)
            if not tidy:
                yield "".join(whole)
            groups = list(dropwhile(is_apart, whole))
            for count, digits in enumerate(accumulate(groups), 1):
                if count > 1 and {*map(len, groups[:count])} != {3}:
                    break
                following = "".join(groups[count : count + 1])
                goes_on = len(following) == 3 and "0" not in following
                if not following or (len(digits) == length_of(digits) and not goes_on):
                    yield digits
