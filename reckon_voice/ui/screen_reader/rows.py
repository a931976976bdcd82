"""Breaks a reply into the terminal's rows, with what matters alone on the last.

A braille display shows the cursor's row in blocks of its own width, so the end of a longer row
could be a lone ">", or half a number.
"""

import re

from reckon_voice.language.wording.style import BRAILLE_CELLS, PROMPT_CELLS, Wording
from reckon_voice.protocol.events import Stepped, Turned, Unspoken
from reckon_voice.protocol.sounds import Sound
from reckon_voice.ui.frontend import Reply
from reckon_voice.ui.screen_reader.writer import Row
from reckon_voice.ui.terminal import wrap

# Where to break, best first: after a sentence, after a clause, between words.
_BREAKS = (r"(?<=[.?!]) ", r"(?<=[,:;]) ", " ")


def reply_rows(reply: Reply, width: int) -> list[Row]:
    """The last row is the prompt, without its mark."""
    told = _words_to_write(reply)
    if not told:
        # A row that holds nothing still takes the place of a value that has turned.
        return [Row("")] if any(isinstance(event, Turned) for event in reply.events) else []
    main = max(reversed(told), key=lambda each: (each.cue is Sound.SOLVE, not each.minor))
    told = [each for each in told if each is main or not main.line.startswith(_trimmed(each.line))]
    rows: list[Row] = []
    longest = min(PROMPT_CELLS, max(width - 1, 1))
    head, tail = split_tail(main.line, longest)
    if main is not told[-1]:
        both = f"{tail} {told[-1].line}"
        if not re.search(r"(^|[.?!])$", head):
            head, tail = "", main.line  # a sentence is not parted by others
        elif len(_trimmed(both)) <= longest and not told[-1].fleeting:
            tail, told = both, told[:-1]
    for each in told:
        for number, line in enumerate((head if each is main else each.line).splitlines()):
            rows += wrapped(line, width, each.fleeting and number >= each.lasting_lines)
    head, tail = split_tail(tail, longest)
    return [
        *rows,
        *wrapped(head, width, main.fleeting),
        Row(_trimmed(tail), main.fleeting),
    ]


def _words_to_write(reply: Reply) -> list[Wording]:
    board = reply.view.board
    is_open = board is not None and board.level.variant.is_open
    has_turned = any(isinstance(event, Turned | Stepped) for event in reply.events)
    told = []
    for event, words in zip(reply.events, reply.words, strict=True):
        if is_open or not (isinstance(event, Unspoken) and event.message.id == "microphone.heard"):
            told.append(words)
        elif not has_turned:
            # What was heard may name a tile, so it goes when that turns.
            told.append(words._replace(fleeting=True))
    told = [each for each in told if each.line]
    # News must not take away a value that the player may still be reading.
    return told and told + [each for each in reply.kept if each.fleeting and each.line]


def wrapped(text: str, width: int, erasable: bool = False) -> list[Row]:
    return [Row(row, erasable) for row in wrap(text, width)]


def split_tail(text: str, longest: int = PROMPT_CELLS) -> tuple[str, str]:
    """All that comes before the end that fits a braille display, and that end: whole words."""
    lines, _, line = text.rpartition("\n")
    starts = [found.end() for pattern in _BREAKS for found in re.finditer(pattern, line)]
    bare = len(_trimmed(line))
    start = next((n for n in (0, *starts) if bare - n <= longest), len(line))
    return f"{lines}\n{line[:start]}".strip(), line[start:]


def _trimmed(prompt: str) -> str:
    """A prompt needs no full stop, except to have a lone "A" read as a letter."""
    return re.sub(r"(?<!\b[A-Z])\.$", "", prompt)


def with_prompt_mark(prompt: str) -> str:
    """The mark gives up its spaces where that keeps the cursor on the display."""
    mark = next((m for m in (" > ", " >") if len(prompt + m) < BRAILLE_CELLS), ">")
    return (prompt + mark).lstrip()
