"""How a player wants things worded, and the form that worded events take."""

from typing import NamedTuple

from reckon_voice.protocol.manner import Manner
from reckon_voice.protocol.sounds import Sound

SHORT_CELLS = 37  # with " > " after it, a short form fills a 40-cell braille display


class Style(NamedTuple):
    manner: Manner = Manner.KEYS
    line_view: bool = False
    terse: bool = False
    digits: bool = False
    coach: bool = False
    speak_turns: bool = False  # say so when a tile turns, because no sound does


class Words(NamedTuple):
    text: str  # to write
    short: str  # for the line view's prompt
    speech: str
    fleeting: bool = False  # all three hold a value that will turn face down
    lasting: str = ""  # the part of fleeting words that may stay in the scrollback
    minor: bool = False  # other words of the same reply have a better claim to the prompt
    cue: Sound | None = None
    slot: int | None = None  # where the cue is panned
