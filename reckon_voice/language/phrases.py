"""Small pieces of wording: tiles, steps and items, and print made fit for speech."""

import re
from collections.abc import Sequence

from reckon_voice.game.arithmetic import Op, Step
from reckon_voice.game.visible_board import Entry, Tile
from reckon_voice.language.catalogue import text, value_text, words
from reckon_voice.language.en.major_system import picture
from reckon_voice.language.style import Style
from reckon_voice.message import Message, message
from reckon_voice.protocol.views import Item


def for_speech(written: str, style: Style) -> str:
    """Synthesisers drop or misread signs, so they are spelt out."""
    signs = {value_text(op, "sign"): value_text(op) for op in Op} | {"=": words("tiles.equals")}
    for sign, word in signs.items():
        written = written.replace(f" {sign} ", f" {word} ")
    written = written.replace(" --", f", {words('common.dashes')} ").replace("\n", " ")
    if style.digits:
        written = re.sub(r"\d+", lambda number: " ".join(number[0]), written)
    return written


def sentence(what: Message | str) -> str:
    written = text(what)
    return written[:1].upper() + written[1:] + ("" if written.endswith((".", "?", "!")) else ".")


def clock_face(seconds: float) -> str:
    return value_text(seconds, "clock")


def picture_of(tile: Tile, style: Style) -> str:
    """The coach's word for a Reckon result. It comes from the value, so it turns with it."""
    is_to_remember = tile.made and not tile.is_open
    return picture(str(tile.value)) if style.coach and is_to_remember and tile.value else ""


def tile_label(tile: Tile, style: Style) -> str:
    """The value comes first, so that a player who cuts the speech short has heard it."""
    if word := picture_of(tile, style):
        return words("tiles.pictured", value=tile.value, word=word, slot=tile.slot)
    return value_text(tile, "label")


def tile_list(tiles: Sequence[Tile], style: Style, with_slots: bool = False) -> Message:
    """Face-down tiles are told together, after the others."""
    up = [tile for tile in tiles if tile.value is not None]
    down = [tile for tile in tiles if tile.value is None]
    labels = tuple(
        value_text(tile, "placed") if with_slots and tile.is_open else tile_label(tile, style)
        for tile in up
    )
    parts = [message("tiles.list", tiles=labels)] * bool(up)
    return message("common.sentences", parts=(*parts, *([face_down(down)] if down else [])))


def face_down(tiles: Sequence[Tile]) -> Message:
    slots = sorted(tile.slot for tile in tiles)
    if len(slots) == 6:
        return Message("tiles.all-down")
    if len(slots) > 2 and slots[-1] - slots[0] == len(slots) - 1:
        return message("tiles.run-down", first=slots[0], last=slots[-1])
    return message("tiles.some-down", slots=tuple(value_text(slot, "slot") for slot in slots))


def step_text(step: Step, with_result: bool = True) -> str:
    return value_text(step, "" if with_result else "sum")


def log_line(entry: Entry) -> str:
    return value_text(entry, "log")


def item_label(item: Item) -> str:
    if item.detail:
        return words("menu.detailed", label=item.label, detail=item.detail)
    return text(item.label)
