"""A match as its screens share it: its saving, and how its contestants are named."""

from collections.abc import Callable
from dataclasses import dataclass

from reckon_voice.game.match import NOTHING, Match, Stage, cannot_score
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Declare, Do, Numbers
from reckon_voice.protocol.views import View
from reckon_voice.session.context import Context
from reckon_voice.session.menus.overlays import Question
from reckon_voice.session.screen import Outcome, Push, Screen
from reckon_voice.session.television.contestants import clock_of, name_of, score_line


@dataclass
class Contest:
    context: Context
    match: Match
    # These two lead to the other screens, which the flow alone knows.
    advance: Callable[["Contest"], Outcome]
    next_round: Callable[["Contest"], Outcome]
    seat: int = 0  # who is at the computer

    @property
    def is_shared(self) -> bool:
        """Whether two people are playing."""
        return len(self.match.people) > 1

    def save(self, *, moved: bool = True) -> bool:
        """True if the match can now be resumed."""
        return self.context.matches.save(self.match, moved=moved) and not self.match.is_over

    def name(self, seat: int) -> Message:
        return name_of(self.context, self.match, seat)

    def title(self) -> Message:
        match = self.match
        if match.terms.rounds == 1:
            return Message("match.television")
        return message("match.round", number=match.number, rounds=match.terms.rounds)

    def clock(self) -> int | None:
        """The present player's, which stays as it was when they were dealt the round."""
        turn = self.match.turns[self.seat]
        if turn.clock is None:
            turn.clock = clock_of(self.context, self.match, self.seat) or 0
        return turn.clock or None

    def guard(self) -> Callable[[], bool]:
        """Cards are secret while their clock can still run, and a working until both declare."""
        turns, is_timed = self.match.turns, self.clock() is not None
        own, people = turns[self.seat], turns[: len(self.match.people)]

        def is_secret() -> bool:
            can_think = is_timed and own.declared is None and not own.is_committed
            return can_think or (len(people) > 1 and any(t.declared is None for t in people))

        return is_secret

    def declaration(self, seat: int) -> Message:
        number = self.match.turns[seat].declared
        if seat == 0 and not self.is_shared:
            return message("match.you-declare", number=number)
        name = "match.declares" if number else "match.passes"
        return message(name, name=self.name(seat), number=number)

    def declarations(self) -> list[Message]:
        match = self.match
        return [self.declaration(s) for s in match.order if match.turns[s].declared is not None]

    def declare_or_ask(self, number: int, declare: Callable[[], Outcome]) -> Outcome:
        """A number that cannot score is more often a slip than a choice."""
        if not cannot_score(number, self.match.deal.target):
            return declare()
        why = message("match.cannot-score", away=abs(number - self.match.deal.target))
        question = message("match.ask-declare", number=number)
        return [Push(Question(self.context, question, declare, (why,)))]

    def declare(self, number: int, is_on_board: bool) -> Outcome:
        """The present player's declaration, and then an absent rival's if that is still to come."""
        match = self.match
        waiting = [seat for seat in match.order if match.turns[seat].declared is None]
        match.declare(self.seat, number, is_on_board)
        declared = [seat for seat in waiting if match.turns[seat].declared is not None]
        # The player's own number is read back only if nothing that follows would tell it.
        is_plain = number == NOTHING or (is_on_board and number == match.deal.target)
        is_handed_over = self.is_shared and len(waiting) > 1
        if is_plain or is_handed_over or match.next_up() == (Stage.SHOWING, self.seat):
            declared.remove(self.seat)
        told = [self.declaration(seat) for seat in declared]
        return [*[message("common.sentences", parts=tuple(told))] * bool(told), *self.advance(self)]

    def ask_to_skip(self) -> Outcome:
        """Next puzzle, in the middle of a round."""
        if self.context.is_piped:
            return self.next_round(self)
        question = Message("match.ask-skip")
        return [Push(Question(self.context, question, lambda: self.next_round(self)))]

    def score(self) -> Message:
        return score_line(self.context, self.match)


class ContestScreen(Screen):
    """While it is open, the game is played in the way of whoever is at the computer.

    A mixin, which goes before a menu or a board among a screen's bases.
    """

    contest: Contest

    def view(self) -> View:
        view = super().view()  # type: ignore[safe-super]
        return view._replace(actions=view.actions | {Action.SCORE})

    def before(self, command: Command) -> Outcome | None:
        """A command that was meant for a round which another window has played is dropped."""
        contest, matches = self.contest, self.context.matches
        is_leaving = command in (Do(Action.QUIT), Do(Action.LEVEL))
        return (
            contest.advance(contest) if not is_leaving and matches.further(contest.match) else None
        )

    def handle(self, command: Command) -> Outcome | None:
        if command == Do(Action.SCORE):
            return [self.contest.score()]
        return super().handle(command)  # type: ignore[safe-super]

    def insists_on(self, command: Command) -> bool:
        """A "yes" that is missed must not cost the player their declaration."""
        return isinstance(command, Declare | Numbers)

    def enter(self) -> None:
        contest = self.contest
        self.context.take_turn(self.context.players.get(contest.match.people[contest.seat]))

    def leave(self) -> None:
        self.save()
        self.context.take_turn(self.context.host)

    def save(self) -> bool:
        return self.contest.save(moved=False)
