"""How a player wants things worded, and the form that worded events take."""

from typing import Any, NamedTuple

from reckon_voice.language import Language
from reckon_voice.message import Message
from reckon_voice.protocol.manner import Manner
from reckon_voice.protocol.sounds import Sound

BRAILLE_CELLS = 20  # of the smallest common display
PROMPT_CELLS = BRAILLE_CELLS - 2  # which also holds ">" and the cursor


class Style(NamedTuple):
    language: Language
    manner: Manner = Manner.KEYS
    line_view: bool = False
    terse: bool = False
    digits: bool = False
    coach: bool = False
    speak_turns: bool = False  # say so when a tile turns, because no sound does
    rate: int = 175

    def text(self, what: Message | str, form: str = "") -> str:
        return self.language.text(what, form)

    def words(self, message_id: str, /, **values: Any) -> str:
        return self.language.words(message_id, **values)


class Wording(NamedTuple):
    text: str  # to write
    line: str  # to write for a screen reader, with what matters last
    speech: str
    fleeting: bool = False  # all three hold a value that will turn face down
    lasting: str = ""  # the part of fleeting words that may stay in the scrollback
    lasting_lines: int = 0  # how many of the first lines of `line` hold no such value
    minor: bool = False  # other words of the same reply have a better claim to the prompt
    cue: Sound | None = None
    slot: int | None = None  # where the cue is panned
    rate: int | None = None  # in place of the player's own
