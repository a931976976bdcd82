"""A route as something to say: whole or a grade at a time, and how often people find one."""

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.methods import LARGEST_SMALL, Method, Route, in_order, inside
from reckon_voice.game.workings import PRODUCT, TILE, Working
from reckon_voice.message import Message, message


def named_sentence(route: Route) -> Message:
    method, told = route.method, sentence(route)
    if method is None or len(route.steps) == 1:
        return told
    return message("plan.named", method=method.label, plan=told)


def sentence(route: Route) -> Message:
    landmark, why = route.landmark, _why_tweak(route)
    if route.adjustment is None:
        if landmark.kind == TILE:
            return message("puzzles.already_a_tile", target=landmark.value)
        told = _with_parts(_equation(landmark), landmark)
        return message("plan.but" if why else "plan.whole", why=why, working=told)
    adjust = _adjust(route, _with_working(route.adjustment))
    if landmark.kind == TILE:
        return message("plan.from-tile", value=landmark.value, adjust=adjust)
    name = "plan.so-aim" if why else "plan.aim"
    return message(name, why=why, value=_with_working(landmark), adjust=adjust)


def grades(route: Route, is_under_way: bool = False) -> tuple[Message, ...]:
    """The landmark, the plan and the next step. A landmark that has been reached is no grade."""
    landmark, step = route.landmark, message("plan.next", step=route.steps[0])
    if route.adjustment is None:
        lead = next((part for _, part in in_order(landmark) if part.kind != TILE), None)
        first = _opening(lead, landmark)
        plan = message("plan.whole", working=_equation(landmark))
    else:
        lead, name = landmark, "plan.make-then"
        if landmark.kind == TILE:
            lead, name = None, "plan.from-tile"
        elif landmark.kind == PRODUCT and len(inside(landmark)) > 1:  # its factors are not on show
            name = "plan.make-as-then"
        adjust = _adjust(route, route.adjustment.value)
        first = _opening(lead, landmark)
        plan = message(name, value=landmark.value, sum=_sum(landmark), adjust=adjust)
    return (plan, step) if is_under_way and lead is None else (first, plan, step)


def how_often(chance: float) -> Message:
    tenths = round(chance * 10)
    name = {0: "plan.hardly-ever", 10: "plan.nearly-always"}.get(tenths, "plan.chance")
    return message(name, count=tenths)


def _opening(to_make: Working | None, landmark: Working) -> Message:
    if to_make:
        return message("plan.landmark", value=to_make.value)
    name = "plan.divides" if landmark.parts and not landmark.against else "plan.start"
    return message(name, value=(landmark.parts or (landmark,))[0].value)


def _why_tweak(route: Route) -> Message | None:
    """What the plain product would give, where that is short to say."""
    product, pitch = route.landmark, route.pitch
    if route.method is not Method.TWEAK or product is not route.product or not pitch:
        return None
    base, others = pitch.parts[0], [part for part in product.parts if part is not pitch]
    if len(others) > 1 or len(inside(product)) > 2 or abs(pitch.value - base.value) > LARGEST_SMALL:
        return None
    plain = Working(base.value * others[0].value, PRODUCT, (base, *others))
    is_high = plain.value > route.whole.value
    if is_high != (pitch.value < base.value):
        return None
    return message("plan.too-high" if is_high else "plan.too-low", made=_made(plain))


def _adjust(route: Route, by: Message | int) -> Message:
    return message("plan.add" if route.op is Op.PLUS else "plan.take", value=by)


def _with_working(working: Working) -> Message | int:
    """A number, and how it is made. If that is no single line, its outline comes first."""
    if working.kind == TILE:
        return working.value
    if _is_one_line(working):
        return message("plan.because", what=working.value, how=_how(working))
    return _with_parts(message("plan.as", value=working.value, sum=_sum(working)), working)


def _with_parts(outline: Message, working: Working) -> Message:
    built = _built(working)
    return message("plan.because", what=outline, how=_joined(built)) if built else outline


def _built(working: Working) -> list[Message]:
    return [_made(part) for _, part in in_order(working) if part.kind != TILE]


def _is_one_line(working: Working) -> bool:
    return all(part.kind == TILE for _, part in in_order(working)[1:])


def _equation(working: Working) -> Message:
    return message("plan.equation", value=working.value, sum=_sum(working))


def _made(working: Working) -> Message:
    return message("plan.is", sum=_how(working), value=working.value)


def _how(working: Working) -> Message | int:
    """Left to right, as contestants speak. Whatever is built comes first, with its value."""
    if not (built := _built(working)):
        return _sum(working)
    if not _is_one_line(working):
        return message("plan.so", made=_joined(built), sum=_sum(working))
    (op, part), *rest = in_order(working)[1:]
    return _onwards(message("plan.onwards", made=built[0], op=op, value=part.value), rest)


def _sum(working: Working) -> Message | int:
    if working.kind == TILE:
        return working.value
    (_, first), (op, second), *rest = in_order(working)
    return _onwards(message("plan.sum", first=first.value, op=op, second=second.value), rest)


def _onwards(told: Message, terms: list[tuple[Op, Working]]) -> Message:
    for op, part in terms:
        told = message("plan.sum", first=told, op=op, second=part.value)
    return told


def _joined(clauses: list[Message]) -> Message:
    """With a word between each two, so that no result runs into the next number."""
    *most, last = clauses
    return message("plan.and", first=_joined(most), second=last) if most else last
