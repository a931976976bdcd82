"""Breaks a reply into the terminal's rows, with what matters alone on the last.

A braille display shows the cursor's row in blocks of its own width, so the end of a longer row
could be a lone ">", or half a number.
"""

import re
import textwrap

from reckon_voice.protocol.sounds import Sound
from reckon_voice.ui.frontend import Reply
from reckon_voice.ui.line.writer import Row

CELLS = 20  # of the smallest common display, one of which holds the cursor
_LONGEST_TAIL = CELLS - 2
# Where to break, best first: after a sentence, after a clause, between words.
_BREAKS = (r"(?<=[^\d\s][.?!]) |(?<=\d[?!]) |(?<=\s\d\.) |(?<=\d\d\.) ", r"(?<=[,:;]) ", " ")


def reply_rows(whole: Reply, width: int) -> list[Row]:
    """The last row is the prompt, without its mark."""
    if not (reply := [each for each in whole.words if each.text]):
        return []
    # News must not take away a value that the player may still be reading.
    reply += [each for each in whole.kept if each.fleeting]
    main = max(reversed(reply), key=lambda w: (w.fleeting, w.cue is Sound.SOLVE, not w.minor))
    rows: list[Row] = []
    for words in reply:
        text = words.lasting if words.fleeting else words.text
        if not (words is main and text == words.short):
            rows += wrapped(text, width)
    return rows + wrapped(main.short, width - 3, main.fleeting)


def wrapped(text: str, width: int, erasable: bool = False) -> list[Row]:
    """Left to itself a terminal would split numbers, and Windows would not wrap at all."""
    return [
        Row(row, erasable)
        for line in text.splitlines()
        for row in textwrap.wrap(line, max(width, 1), break_on_hyphens=False)
    ]


def split_tail(text: str, longest: int = _LONGEST_TAIL) -> tuple[str, str]:
    """All that comes before the end that fits a braille display, and that end."""
    lines, _, line = text.rpartition("\n")
    starts = (found.end() for pattern in _BREAKS for found in re.finditer(pattern, line))
    start = next((n for n in (0, *starts) if len(line) - n <= longest), len(line) - longest)
    return f"{lines}\n{line[:start]}".strip(), line[start:]


def with_mark(prompt: str) -> str:
    """The mark gives up its spaces where that keeps the cursor on the display."""
    marks = (" > ", " >", ">")
    return (prompt + next((m for m in marks if len(prompt + m) < CELLS), marks[0])).lstrip()
