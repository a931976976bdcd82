"""Hints and the solution, as messages. Each remembers where it got to on this position."""

from reckon_voice.game import advice
from reckon_voice.game.arithmetic import Step
from reckon_voice.game.levels import Variant
from reckon_voice.game.position import Position
from reckon_voice.game.round import Round
from reckon_voice.message import Message, message


class Hints:
    def __init__(self, round_: Round) -> None:
        self._round = round_
        self._hinted_at: Position | None = None
        self._told: tuple[Position | None, int] = (None, 0)  # the last solution step given

    def hint(self, is_terse: bool) -> Message:
        """Asked for again, a terse hint gives its counts, and a nudge gives its step."""
        round_ = self._round
        round_.hinted = True
        found = advice.hint(round_)
        if isinstance(found, advice.DeadEnd):
            return message("hints.dead-end", undos=found.undos)
        is_again, self._hinted_at = self._hinted_at == round_.position, round_.position
        variant, working = round_.puzzle.level.variant, found.entry.result.working
        if variant.nudges and working:
            return message("hints.brief", step=working) if is_again else _nudge(working, variant)
        name = "hints.ways" if found.ways > 1 else "hints.one-way"
        return message(
            "hints.brief" if is_terse and not is_again else name,
            step=working or found.entry,
            count=found.steps_left,
            ways=found.ways,
        )

    def solution_step(self) -> Message:
        round_ = self._round
        round_.solution_shown = True
        from_deal, entries = advice.walkthrough(round_)
        position, index = self._told
        index = (index + 1) % len(entries) if position == round_.position else 0
        self._told = (round_.position, index)

        entry = entries[index]
        step = message("hints.hidden-step", entry=entry)
        if entry.result.value:
            step = message("tiles.step", sum=entry, result=entry.result.value)
        place = message("hints.solution", place=index + 1, count=len(entries), step=step)
        parts = [Message("hints.from-deal")] * (index == 0 and from_deal) + [place]
        if index + 1 == len(entries):
            parts.append(Message("hints.that-is-all"))
        elif index == 0:
            parts.append(Message("hints.ask-again"))
        step_last = (*(part for part in parts if part is not place), place)
        return message("hints.walkthrough", parts=tuple(parts), step_last=step_last)


def _nudge(step: Step, variant: Variant) -> Message:
    if len(variant.operators) > 1:
        return message("practice.nudge-operator", op=step.op)
    return message("practice.nudge-tile", value=step.larger)
