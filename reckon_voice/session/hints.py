"""Hints and the solution, as messages. Each remembers where it got to on this position."""

from reckon_voice.game import advice
from reckon_voice.game.position import Position
from reckon_voice.game.round import Round
from reckon_voice.message import Message, message


class Hints:
    def __init__(self, round_: Round) -> None:
        self._round = round_
        self._hinted_at: Position | None = None
        self._told: tuple[Position | None, int] = (None, 0)  # the last solution step given

    def hint(self, is_terse: bool) -> Message:
        """A terse hint gives its counts only when it is asked for again."""
        round_ = self._round
        round_.hinted = True
        found = advice.hint(round_)
        if isinstance(found, advice.DeadEnd):
            return message("hints.dead-end", undos=found.undos)
        is_again, self._hinted_at = self._hinted_at == round_.position, round_.position
        name = "hints.ways" if found.ways > 1 else "hints.one-way"
        return message(
            "hints.brief" if is_terse and not is_again else name,
            step=found.entry.result.working or found.entry,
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
        return message("common.paragraph", parts=tuple(parts), main=place)
