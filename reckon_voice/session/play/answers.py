"""Answers to questions about a round. None of them turns a tile or ends a preview."""

from collections.abc import Sequence

from reckon_voice.game.round import Round
from reckon_voice.message import Message, message


def slot(round_: Round, index: int) -> Message:
    if round_.position.slots[index] is None:
        return message("refused.slot-empty", slot=index)
    return message("tiles.one", tile=round_.tile(index))


def log(round_: Round) -> Message:
    entries = round_.board().log
    if not entries:
        return Message("play.no-steps")
    lines = tuple(message("play.log-line", number=n, entry=e) for n, e in enumerate(entries, 1))
    return message("common.lines", lines=lines)


def working(round_: Round) -> Message:
    lines = tuple(
        message("play.working", value=tile.value, step=tile.working)
        for tile in round_.tiles()
        if tile.working
    )
    return message("common.lines", lines=lines) if lines else log(round_)


def distance(values: Sequence[int], target: int) -> Message:
    value = min(values, key=lambda value: (abs(value - target), value))
    return message("play.distance", away=abs(value - target), value=value)


def time(round_: Round) -> Message:
    return message(
        "play.time-and-peeks" if round_.puzzle.level.peeks else "play.time",
        seconds=round_.seconds,
        steps=len(round_.history),
        peeks=round_.peeks_left,
    )
