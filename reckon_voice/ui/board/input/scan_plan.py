"""What a switch player is offered, and in what order: groups first, then one group's items."""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import NamedTuple

from reckon_voice.language.catalogue import text, value_text, words
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Do
from reckon_voice.protocol.views import Kind, View
from reckon_voice.ui.board.stops import Group, Stop

_MOST_UNGROUPED = 9


class ScanItem(NamedTuple):
    """One stop, or a group of them."""

    label: str
    stop: int  # where the cursor rests
    members: tuple["ScanItem", ...] = ()


def plan(view: View, stops: Sequence[Stop]) -> list[ScanItem]:
    def offers(group: Group) -> list[ScanItem]:
        return [ScanItem(stop.label, i) for i, stop in enumerate(stops) if stop.group is group]

    items = offers(Group.ITEM)
    if view.board:
        pause = [offer for offer in items if stops[offer.stop].command == Do(Action.PAUSE)]
        actions = _group("board.actions", [offer for offer in items if offer not in pause])
        return [*_step_groups(view, stops, offers(Group.OPERATOR)), *actions, *pause]
    if view.kind is Kind.PAGE:
        return [*items, *_group("board.lines", offers(Group.LINE))]
    if len(items) <= _MOST_UNGROUPED:
        return items
    # A group is named by its members, since by ear there is no other way to know them.
    back = [offer for offer in items if stops[offer.stop].command == Do(Action.CANCEL)]
    rest = [offer for offer in items if offer not in back]
    size = ceil(sqrt(len(rest)))
    runs = [tuple(rest[start : start + size]) for start in range(0, len(rest), size)]
    names = {offer: text(view.items[stops[offer.stop].place].label) for offer in rest}
    return [*(ScanItem(", ".join(map(names.__getitem__, r)), r[0].stop, r) for r in runs), *back]


def _step_groups(view: View, stops: Sequence[Stop], operators: list[ScanItem]) -> list[ScanItem]:
    """Whatever the step needs next comes first, with a way to put the picked tile down."""
    assert view.board
    hand, log = view.hand, view.board.log
    stop_of = {stop.place: i for i, stop in enumerate(stops) if stop.group is Group.TILE}
    latest = log[-1].result.slot if log else None
    tiles = [
        # A tile that stays up needs no slot, and every word here is waited for.
        ScanItem(value_text(tile, "label" if tile.fleeting else ""), stop_of[tile.slot])
        for tile in sorted(view.board.tiles, key=lambda tile: tile.slot != latest)
        if tile.slot != hand.slot and tile.slot not in hand.unavailable
    ]
    if hand.slot is None:
        return _group("board.tiles", tiles)
    put_down = ScanItem(words("board.put-down"), stop_of[hand.slot])
    if hand.op is None:
        return [*_group("board.operators", [*operators, put_down]), *_group("board.tiles", tiles)]
    return [*_group("board.tiles", [*tiles, put_down]), *_group("board.operators", operators)]


def _group(name: str, members: Sequence[ScanItem]) -> list[ScanItem]:
    return [ScanItem(words(name), members[0].stop, tuple(members))] if members else []
