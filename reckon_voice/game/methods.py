"""A working as a person thinks of it: a landmark, an adjustment, and the method's name."""

from enum import Enum
from typing import NamedTuple

from reckon_voice.game.arithmetic import Op, Step, combine
from reckon_voice.game.levels import LARGE_CARDS, SMALL_CARDS
from reckon_voice.game.workings import PRODUCT, SUM, TILE, Working, put_together
from reckon_voice.message import Message

LARGEST_SMALL = max(SMALL_CARDS)
_ROUND = LARGE_CARDS[0]
_DOWN = (Op.MINUS, Op.DIVIDE)


class Method(Enum):
    """The values are public, in `explain` and in the names of drills."""

    NEAR = "near"
    BUILD = "build"
    TWEAK = "tweak"
    FACTORS = "factors"
    LARGE = "large"

    @property
    def label(self) -> Message:
        return Message(f"methods.{self.value}")


class Route(NamedTuple):
    landmark: Working
    op: Op | None = None  # None if the landmark is the answer
    adjustment: Working | None = None

    @property
    def whole(self) -> Working:
        if self.adjustment is None:
            return self.landmark
        if self.op is Op.PLUS:
            return put_together(SUM, (self.landmark, self.adjustment))
        return put_together(SUM, (self.landmark,), (self.adjustment,))

    @property
    def steps(self) -> tuple[Step, ...]:
        if self.op is None or self.adjustment is None:
            return tuple(_steps(self.landmark))
        last = _step(self.landmark.value, self.op, self.adjustment.value)
        return (*_steps(self.landmark), *_steps(self.adjustment), last)

    @property
    def inside(self) -> list[Working]:
        return inside(self.landmark) + (inside(self.adjustment) if self.adjustment else [])

    @property
    def product(self) -> Working | None:
        """The one that does most of the work."""
        landmark = self.landmark
        main = landmark.parts[0] if landmark.kind == SUM else landmark
        return main if main.kind == PRODUCT else None

    @property
    def pitch(self) -> Working | None:
        """The large number that is multiplied."""
        if (product := self.product) is None or len(product.parts) < 2:
            return None
        return next(filter(is_large, product.parts), product.parts[0])

    @property
    def method(self) -> Method | None:
        product, pitch = self.product, self.pitch
        if any(map(_divides_by_large, self.inside)):
            return Method.LARGE
        if product is None:
            return Method.NEAR if self.adjustment else None
        if product.against or pitch is None:
            return None
        # Nobody reaches 33 times 13 by moving 25, or 12 times 9 by moving 10.
        is_times_table = product.value // pitch.value <= LARGEST_SMALL
        if is_tweaked(pitch) and (is_times_table or self.adjustment):
            return Method.TWEAK
        is_built = any(part.kind != TILE for part in product.parts)
        if self.adjustment is None and not (is_built and is_large(pitch)):
            return Method.FACTORS
        return Method.BUILD if is_built else Method.NEAR


def route_of(working: Working) -> Route:
    """The landmark is the largest part, with any round numbers that bring it nearer."""
    working = _regrouped(working)
    if working.kind != SUM:
        return Route(working)
    (_, first), *rest = working.terms
    near, value = [(Op.PLUS, first)], first.value
    for op, part in sorted(rest, key=lambda term: -term[1].value):
        moved = value + part.value if op is Op.PLUS else value - part.value
        is_nearer = moved > 0 and 0 < abs(working.value - moved) < abs(working.value - value)
        if part.value % _ROUND == 0 and is_nearer:
            near, value = [*near, (op, part)], moved
            rest.remove((op, part))
    op = Op.PLUS if working.value > value else Op.MINUS
    return Route(_summed(near, Op.PLUS), op, _summed(rest, op))


def is_large(working: Working) -> bool:
    return working.kind == TILE and working.value in LARGE_CARDS


def is_tweaked(factor: Working) -> bool:
    """A large number that is moved a little before it is multiplied."""
    if factor.kind != SUM:
        return False
    base = factor.parts[0]
    is_all_large = all(map(is_large, factor.parts + factor.against))
    return base.value > LARGEST_SMALL and not is_all_large


def inside(working: Working) -> list[Working]:
    """Each sum and product, after those that it is made from."""
    inner = (each for part in working.parts + working.against for each in inside(part))
    return [*inner, working] if working.parts else []


def in_order(working: Working) -> list[tuple[Op, Working]]:
    """Its terms as they are said and made. What has just been built is used first."""
    return sorted(working.terms, key=lambda term: (term[0] in _DOWN, term[1].kind == TILE))


def _divides_by_large(working: Working) -> bool:
    return working.kind == PRODUCT and any(map(is_large, working.against))


def _summed(terms: list[tuple[Op, Working]], up: Op) -> Working:
    parts = (part for op, part in terms if op is up)
    return put_together(SUM, parts, (part for op, part in terms if op is not up))


def _regrouped(working: Working) -> Working:
    """People divide first where they can: 50 times 8 divided by 4 is 50 times 2."""
    if working.kind == TILE:
        return working
    parts, against = [*map(_regrouped, working.parts)], [*map(_regrouped, working.against)]
    if working.kind == PRODUCT and len(parts) > 1:
        for divisor in against[:]:
            if fitting := [part for part in parts if part.value % divisor.value == 0]:
                parts.remove(min(fitting))
                against.remove(divisor)
                parts.append(put_together(PRODUCT, (min(fitting),), (divisor,)))
    return put_together(working.kind, parts, against)


def _steps(working: Working) -> list[Step]:
    if working.kind == TILE:
        return []
    (_, first), *rest = terms = in_order(working)
    steps = [step for _, part in terms for step in _steps(part)]
    value = first.value
    for op, part in rest:
        steps.append(_step(value, op, part.value))
        value = steps[-1].result
    return steps


def _step(a: int, op: Op, b: int) -> Step:
    step = combine(a, op, b)
    assert step  # all is added before any is taken away, and multiplied before any is divided
    return step
