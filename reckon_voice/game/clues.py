"""What makes a working easy or hard to see. Each clue has a fitted weight in `clue_weights`."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.levels import LARGE_CARDS, large_cards_in
from reckon_voice.game.methods import LARGEST_SMALL, Route, inside, is_large, is_tweaked
from reckon_voice.game.workings import PRODUCT, SUM, TILE, Working


def clues(route: Route, tiles: Sequence[int]) -> Iterator[str]:
    """A clue counts once for each time that it is given."""
    whole, spare = route.whole, list(tiles)
    used = whole.tiles
    for tile in used:
        spare.remove(tile)
    yield f"{len(used) - 1} steps"
    yield f"{large_cards_in(tiles)} large cards"
    yield from ["uses a 1"] * used.count(1)
    yield from ("uses one of a pair" for tile in set(used) if tile in spare)
    yield from _landmark(route, whole.value)
    if route.product and route.pitch:
        yield from _main_product(route.product, route.pitch, whole.value, tiles)
    if route.adjustment:
        yield from _adjustment(route.adjustment)
    for each in route.inside:
        if each.value in spare:
            yield "makes a spare tile"
        if any(each.value == part.value for part in each.parts + each.against):
            yield "makes one of its own parts"
        if each.kind == SUM and each.against:
            yield from ["takes away"] * len(each.against)
            yield from ["takes away in a long sum"] * (len(each.terms) > 2)
            yield from ["overshoots far"] * (each.parts[0].value > 1100)
        elif each.against:
            yield from (f"divides {_division(each, divisor)}" for divisor in each.against)


def _landmark(route: Route, target: int) -> Iterator[str]:
    landmark = route.landmark.value
    if route.adjustment is None:
        yield "no adjustment"
        yield from (f"no adjustment, target divides by {n}" for n in (2, 5, 10) if not target % n)
        return
    away = route.adjustment.value
    yield f"landmark {_band(away, 3, 10, 25, 50, 100)} away"
    if route.op is Op.MINUS:
        yield f"landmark {_band(away, 10)} above"
    yield from (f"landmark divides by {n}" for n in (10, 25, 100) if not landmark % n)
    if landmark // 100 == target // 100:
        yield "landmark in the target's hundred"
    if route.product is None:
        has_product = any(each.kind == PRODUCT for each in inside(route.adjustment))
        yield "a large card and a product" if has_product else "no product"
    elif route.landmark.kind == SUM:
        yield f"product {_band(abs(target - route.product.value), 100)} away, then a large card"


def _main_product(
    product: Working, pitch: Working, target: int, tiles: Sequence[int]
) -> Iterator[str]:
    base = pitch.parts[0] if is_tweaked(pitch) else pitch
    times = product.value // pitch.value
    family = "tweaked" if base is not pitch else "other" if pitch.value % 25 else "large"
    multiplier = "10" if times == 10 else _band(times, 3, 9, 12, 20) if times % 10 else "tens"
    yield f"{_pitch(pitch)} times"
    yield f"{family} times {multiplier}"
    if len(product.parts) > 2:
        yield f"three factors, one {family}"
    for part in product.parts:
        if part is not pitch and part.kind != TILE:
            yield f"multiplier of {min(len(part.tiles), 3)} tiles"
            if len(inside(part)) > 1:
                yield "multiplier is nested"
            if any(map(is_large, part.parts + part.against)):
                yield "multiplier from a large card"
    if is_large(base):
        if base.value < max(tiles):
            yield "passes over a larger card"
        gap = abs(target - base.value * times)
        which = "nearest" if 2 * gap <= base.value else "next" if gap < base.value else "far"
        yield f"{family} multiple {which}"
    elif any(tile in LARGE_CARDS for tile in tiles):
        yield "passes over the large cards"
    if base is not pitch:
        tweak = pitch.value - base.value
        yield f"tweak of {_band(abs(tweak), 2, 5, 10)}"
        yield f"tweak moves {_band(abs(tweak) * times, 12, 30, 60)}"
        yield from ["tweak down"] * (tweak < 0)
        yield from ["tweak of a product"] * (base.kind != TILE)


def _pitch(factor: Working) -> str:
    if is_large(factor):
        return str(factor.value)
    if is_tweaked(factor):
        return f"tweaked {factor.parts[0].value}" if is_large(factor.parts[0]) else "tweaked other"
    if factor.value % 25 == 0:
        return "other large"
    return "small" if factor.value <= LARGEST_SMALL else "odd" if factor.value % 10 else "tens"


def _adjustment(adjustment: Working) -> Iterator[str]:
    shape = {TILE: "a tile", SUM: "a sum", PRODUCT: "a product"}[adjustment.kind]
    yield f"adjusts by {shape}"
    if len(inside(adjustment)) > 1:
        yield f"adjusts by {shape} that is nested"
    if len(adjustment.tiles) > 2:
        yield "adjusts by three tiles or more"
    if adjustment.kind != TILE and any(tile in LARGE_CARDS for tile in adjustment.tiles):
        yield "adjusts with a large card"
    for each in inside(adjustment):
        if each.kind == PRODUCT and not each.against:
            yield f"side product {_band(each.value, 20, 50)}"
            yield from ["side product in tens"] * (each.value % 10 == 0)


def _division(product: Working, divisor: Working) -> str:
    first = product.parts[0]
    if len(product.parts) > 1 or first.value > max(LARGE_CARDS):
        return "a big number"
    if first.kind != TILE or divisor.kind != TILE:
        return "what is built"
    if first.value == divisor.value:
        return "a pair"
    return " by ".join("large" if is_large(each) else "small" for each in (first, divisor))


def _band(number: int, *limits: int) -> str:
    at = bisect_left(limits, number)
    return f"up to {limits[at]}" if at < len(limits) else f"over {limits[-1]}"
