"""Small pieces of wording: tiles, steps, counts and times, and print made fit for speech."""

import re
from collections.abc import Sequence

from reckon_voice.game.arithmetic import Op, Step
from reckon_voice.game.visible_board import Entry, Tile
from reckon_voice.language.catalogue import text
from reckon_voice.language.en.major_system import picture
from reckon_voice.language.en.vocabulary import OP_NAMES, OP_SIGNS, SLOT_LETTERS, SLOT_NAMES
from reckon_voice.language.style import SHORT_CELLS, Style
from reckon_voice.protocol.views import Item

_SPOKEN_SIGNS = {f" {OP_SIGNS[op]} ": f" {OP_NAMES[op]} " for op in Op} | {
    " = ": " equals ",
    " --": ", dash dash ",
    "\n": " ",
}


def for_speech(text: str, style: Style) -> str:
    """Synthesisers drop or misread signs, so they are spelt out."""
    for sign, word in _SPOKEN_SIGNS.items():
        text = text.replace(sign, word)
    if style.digits:
        text = re.sub(r"\d+", lambda number: " ".join(number[0]), text)
    return text


def shorten(text: str) -> str:
    """As many whole sentences as fit a braille line, or else as many words."""
    text = " ".join(text.split())
    if len(text) <= SHORT_CELLS:
        return text
    head = text[: SHORT_CELLS + 1]
    sentence = max(head.rfind(end) for end in (". ", "? ", "! "))
    return head[: sentence + 1] if sentence > 0 else head[:-2].rsplit(" ", 1)[0] + "…"


def count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"


def listed(parts: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {last} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    if not minutes:
        return count(rest, "second") if rest else "0 seconds"
    return count(minutes, "minute") + (f" {count(rest, 'second')}" if rest else "")


def clock_face(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def picture_of(tile: Tile, style: Style) -> str:
    """The coach's word for a Reckon result. It comes from the value, so it turns with it."""
    is_reckon_result = tile.made and tile.working is None
    return picture(str(tile.value)) if style.coach and is_reckon_result and tile.value else ""


def tile_label(tile: Tile, style: Style) -> str:
    """The value comes first, so that a player who cuts the speech short has heard it."""
    slot = SLOT_NAMES[tile.slot]
    if tile.value is None:
        return f"{slot}, face down"
    if word := picture_of(tile, style):
        return f"{tile.value}, {word}, in {slot}"
    return f"{tile.value} in {slot}"


def slot_label(slot: int, tile: Tile | None, style: Style) -> str:
    return tile_label(tile, style) if tile else f"{SLOT_NAMES[slot]}, empty"


def tile_name(tile: Tile) -> str:
    return SLOT_NAMES[tile.slot] if tile.value is None else str(tile.value)


def tile_list(tiles: Sequence[Tile], style: Style) -> str:
    return " ".join(f"{tile_label(tile, style)}." for tile in tiles)


def compact(tiles: Sequence[Tile], lead: str = "") -> str:
    """Tiles for a braille line, such as "A 25 B ?". Spaces and the lead go first if it is tight."""
    pairs = [(SLOT_LETTERS[tile.slot].upper(), tile.value or "?") for tile in tiles]
    spaced, tight = (" ".join(f"{slot}{gap}{value}" for slot, value in pairs) for gap in (" ", ""))
    forms = (lead + spaced, lead + tight, spaced)
    return next((form for form in forms if len(form) <= SHORT_CELLS), tight)


def step_text(step: Step, with_result: bool = True) -> str:
    text = f"{step.larger} {OP_SIGNS[step.op]} {step.smaller}"
    return f"{text} = {step.result}" if with_result else text


def sum_text(entry: Entry) -> str:
    """The two tiles and their operator. Order by size only where that gives nothing away."""
    first, second = entry.first, entry.second
    if entry.op in (Op.MINUS, Op.DIVIDE) and first.value and (second.value or 0) > first.value:
        first, second = second, first
    return f"{tile_name(first)} {OP_SIGNS[entry.op]} {tile_name(second)}"


def log_line(entry: Entry) -> str:
    """Countdown's log is open. Reckon's never gives a result, even at Easy."""
    if entry.result.working:
        return step_text(entry.result.working)
    first, second = (t.face_down() if t.made else t for t in (entry.first, entry.second))
    named = entry._replace(first=first, second=second)
    return f"{sum_text(named)}, into {SLOT_NAMES[entry.result.slot]}"


def item_label(item: Item) -> str:
    return f"{text(item.label)}: {text(item.detail)}" if item.detail else text(item.label)
