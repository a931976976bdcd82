"""What sets the two games apart. Code asks a variant, and never compares names."""

from typing import NamedTuple

from reckon_voice.game.arithmetic import Op


class Variant(NamedTuple):
    name: str
    # Nothing turns: tiles go by their values, and a result keeps its working beside it.
    is_open: bool
    has_large_cards: bool
    operators: tuple[Op, ...] = tuple(Op)
    nudges: bool = False  # the first hint on a position is only part of a step


VARIANTS = {
    variant.name: variant
    for variant in (
        Variant("reckon", is_open=False, has_large_cards=False),
        Variant("countdown", is_open=True, has_large_cards=True),
    )
}
