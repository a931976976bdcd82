"""The television round's rules: who goes next, and who scores. A match is a series of rounds."""

import os
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from reckon_voice.game.dealer import SHORT_SEEDS, Chance, deal_television, next_seed
from reckon_voice.game.levels import DEFAULT_LARGE, LARGE_COUNTS, large_cards_in
from reckon_voice.game.nearest import nearest
from reckon_voice.game.opponents import declaration
from reckon_voice.game.position import SlotMove

ROUNDS = (1, 5, 10)
CLOCKS = (30, 45, 60, 120)  # on offer in the menu
CLOCK_SECONDS = range(1, 3601)  # allowed on the command line
LONGER_CLOCK = 60
DAILY_ROUNDS = 5
FRIEND = "friend"  # the rival whose declarations came in a code
FURTHEST_SCORING = 10
NOTHING = 0  # declared by someone who has no number


def points_for(declared: int, target: int) -> int:
    away = abs(declared - target)
    if declared == NOTHING or away > FURTHEST_SCORING:
        return 0
    return 10 if away == 0 else 7 if away <= 5 else 5


def cannot_score(declared: int, target: int) -> bool:
    """Of a number. Declaring nothing is a choice, and no slip."""
    return declared != NOTHING and not points_for(declared, target)


class Deal(NamedTuple):
    tiles: tuple[int, ...]
    target: int


class Terms(NamedTuple):
    """What a match is played by. The same terms give the same deals and computer's answers."""

    seed: int
    large: int | None = DEFAULT_LARGE  # None: called afresh each round
    rounds: int = 1
    clock: int | None = CLOCKS[0]
    computer: str | None = None  # one of OPPONENTS
    by_hand: Deal | None = None  # takes the place of the first deal
    calls: tuple[int, ...] = ()  # the large cards that have been called so far
    friend: tuple[int, ...] = ()  # in a challenge, the number that they made in each round
    friend_clock: int | None = None

    @property
    def larges(self) -> tuple[int, ...]:
        """The large cards of each round, as far as they are known."""
        return self.calls if self.large is None else (self.large,) * self.rounds

    @property
    def absent_rival(self) -> str | None:
        return FRIEND if self.friend else self.computer

    def deals_like(self, other: "Terms") -> bool:
        mine, theirs = ((t.seed, t.rounds, t.larges, t.by_hand) for t in (self, other))
        return mine == theirs

    def seed_of(self, number: int) -> int:
        seed = self.seed
        for _ in range(number - 1):
            seed = next_seed(seed)
        return seed

    def deal_of(self, number: int) -> Deal:
        """A round's target is the same whatever is called."""
        if number == 1 and self.by_hand:
            return self.by_hand
        large = self.larges[number - 1 : number] or (DEFAULT_LARGE,)
        return Deal(*deal_television(self.seed_of(number), *large))


class Occasion(Enum):
    MATCH = "match"
    DAILY = "daily"  # it was begun on the day that its seed names
    RETRY = "retry"  # of a missed round


class Stage(Enum):
    CALLING = auto()  # for the large cards
    THINKING = auto()  # ends with a declaration
    SHOWING = auto()


@dataclass
class Turn:
    """One contestant's part in one round."""

    declared: int | None = None
    made: bool | None = None  # True once shown, and False if conceded
    moves: tuple[SlotMove, ...] = ()
    seconds: float = 0.0  # spent thinking
    clock: int | None = None  # the seconds allowed, or 0 for any. None until the cards are dealt
    is_committed: bool = False  # the clock has stopped for good, and a declaration must follow

    @property
    def shown(self) -> int:
        """The number that was declared and then made."""
        return (self.declared or NOTHING) if self.made else NOTHING


def _new_id() -> str:
    return os.urandom(8).hex()


@dataclass
class Match:
    """Contestants go by seat: the people in order, and then a computer or a distant friend."""

    terms: Terms
    people: tuple[int, ...] = (1,)  # by their player numbers
    rounds: list[list[Turn]] = field(default_factory=list)  # the last is in play, or just over
    is_clock_chosen: bool = False  # or else it is suited to each player
    occasion: Occasion = Occasion.MATCH
    guest_id: str = ""  # a later player may be given the same number
    id: str = field(default_factory=_new_id, compare=False)

    def __post_init__(self) -> None:
        if self.terms.large is None:  # the calls take up room in a challenge's code
            self.terms = self.terms._replace(seed=self.terms.seed % SHORT_SEEDS)
        if not self.rounds:
            self.next_round()

    @property
    def seats(self) -> range:
        return range(len(self.people) + bool(self.terms.absent_rival))

    @property
    def number(self) -> int:
        return len(self.rounds)

    @property
    def turns(self) -> list[Turn]:
        return self.rounds[-1]

    @property
    def deal(self) -> Deal:
        return self.terms.deal_of(self.number)

    @property
    def order(self) -> list[int]:
        """The seats in the order that they declare. They take turns to go first."""
        return list(self.seats if self.number % 2 else reversed(self.seats))

    @property
    def is_over(self) -> bool:
        return self.number == self.terms.rounds and self.next_up() is None

    @property
    def has_begun(self) -> bool:
        """Cards that will be dealt to others count as soon as they have been seen."""
        is_set = bool(self.terms.friend) or self.occasion is Occasion.DAILY
        return (
            is_set or self.number > 1 or any(t.moves or t.declared is not None for t in self.turns)
        )

    @property
    def decided(self) -> int:
        """How many rounds are over."""
        return self.number - (self.next_up() is not None)

    @property
    def progress(self) -> tuple[int, ...]:
        """It grows with all that cannot be taken back."""
        facts = ((t.is_committed, t.declared is not None, t.made is not None) for t in self.turns)
        return self.decided, self.number, len(self.terms.calls), sum(map(sum, facts))

    def clock_for(self, is_scanning: bool, wants_longer: bool = False) -> int | None:
        clock = self.terms.clock
        if self.is_clock_chosen or clock is None:
            return clock
        return None if is_scanning else max(clock, LONGER_CLOCK * wants_longer)

    def clock_in(self, number: int, seat: int) -> int | None:
        """The seconds that a contestant had in a round."""
        clock = self.rounds[number - 1][seat].clock
        return self.terms.clock if clock is None else clock or None

    def rematch(self) -> "Match":
        """The same contestants and terms, with the deals that follow."""
        seed = self.terms.seed_of(self.number + 1)
        terms = self.terms._replace(seed=seed, by_hand=None, calls=(), friend=(), friend_clock=None)
        return replace(self, terms=terms, rounds=[], occasion=Occasion.MATCH, id=_new_id())

    def shown_by(self, seat: int) -> tuple[int, ...]:
        """What a challenge carries: in each round, the number made if it could score."""
        numbers = (turns[seat].shown for turns in self.rounds)
        return tuple(
            shown if points_for(shown, self.terms.deal_of(number).target) else NOTHING
            for number, shown in enumerate(numbers, 1)
        )

    def against(self, friend: tuple[int, ...]) -> "Match":
        """The first seat's finished match, judged beside a friend's numbers."""
        pairs = zip(self.shown_by(0), friend, strict=True)
        rounds = [[Turn(number, made=True) for number in pair] for pair in pairs]
        terms = self.terms._replace(computer=None, friend=friend)
        return replace(self, terms=terms, people=self.people[:1], rounds=rounds)

    def next_round(self) -> None:
        self.rounds.append([Turn() for _ in self.seats])
        if not self._awaits_call:
            return
        if self.number == 1 and self.terms.by_hand:
            self.call(large_cards_in(self.terms.by_hand.tiles))
        elif self.order[0] >= len(self.people):
            self.call(*Chance(f"call {self.terms.seed_of(self.number)}").draw(LARGE_COUNTS, 1))

    def call(self, large: int) -> None:
        self.terms = self.terms._replace(calls=(*self.terms.calls, large))

    def let_rival_declare(self) -> None:
        """A computer or a distant friend can always make what they declare."""
        if (rival := self.terms.absent_rival) and self.turns[-1].declared is None:
            friend, seed = self.terms.friend, self.terms.seed_of(self.number)
            number = friend[self.number - 1] if friend else declaration(rival, *self.deal, seed)
            self.turns[-1] = Turn(number, made=True)

    def declare(self, seat: int, number: int, is_on_board: bool) -> None:
        self.turns[seat].declared = number
        self.turns[seat].made = True if is_on_board else None
        self.let_rival_declare()

    def next_up(self) -> tuple[Stage, int] | None:
        """Who is to do what, or None once the round is decided."""
        if self._awaits_call:
            return Stage.CALLING, self.order[0]
        for seat in self.order:
            if seat < len(self.people) and self.turns[seat].declared is None:
                return Stage.THINKING, seat
        leaders = _nearest_seats(self.turns, self.deal.target)
        waiting = [s for s in self.order if s in leaders and self.turns[s].made is None]
        return (Stage.SHOWING, waiting[0]) if waiting else None

    def points(self, number: int) -> list[int]:
        """Each seat's points in a round, which are none until it is decided."""
        turns, target = self.rounds[number - 1], self.terms.deal_of(number).target
        is_open = number == self.number and self.next_up() is not None
        scorers = [] if is_open else _nearest_seats(turns, target)
        return [
            points_for(turn.declared or NOTHING, target) if seat in scorers else 0
            for seat, turn in enumerate(turns)
        ]

    def totals(self) -> list[int]:
        by_round = [self.points(number + 1) for number in range(self.number)]
        return [sum(points) for points in zip(*by_round, strict=True)]

    def winner(self) -> int | None:
        """The seat that is ahead, if there are two and they are not level."""
        totals = self.totals()
        return totals.index(max(totals)) if len(set(totals)) > 1 else None

    def most_points(self) -> int:
        """What the best possible answers would have scored."""
        return sum(best_points(self.terms.deal_of(number + 1)) for number in range(self.number))

    @property
    def _awaits_call(self) -> bool:
        return len(self.terms.larges) < self.number


def best_points(deal: Deal) -> int:
    return points_for(nearest(*deal).value, deal.target)


def _nearest_seats(turns: list[Turn], target: int) -> list[int]:
    """Those nearest the target, of all who declared a scoring number and have not conceded."""
    away = {
        seat: abs(turn.declared - target)
        for seat, turn in enumerate(turns)
        if turn.declared and turn.made is not False and points_for(turn.declared, target)
    }
    return [seat for seat in away if away[seat] == min(away.values())]
