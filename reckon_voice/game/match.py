"""The television round's rules: who goes next, and who scores. A match is a series of rounds."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from reckon_voice.game.dealer import deal_television, next_seed
from reckon_voice.game.levels import DEFAULT_LARGE
from reckon_voice.game.nearest import nearest
from reckon_voice.game.opponents import ComputerAnswer, attempt
from reckon_voice.game.position import SlotMove

ROUNDS = (1, 5, 10)
CLOCKS = (30, 45, 60, 120)  # on offer in the menu
CLOCK_SECONDS = range(1, 3601)  # allowed on the command line
FURTHEST_SCORING = 10
NOTHING = 0  # declared by someone who has no number


def points_for(declared: int, target: int) -> int:
    away = abs(declared - target)
    if declared == NOTHING or away > FURTHEST_SCORING:
        return 0
    return 10 if away == 0 else 7 if away <= 5 else 5


class Deal(NamedTuple):
    tiles: tuple[int, ...]
    target: int


class Terms(NamedTuple):
    """What a match is played by. The same terms give the same deals and computer's answers."""

    seed: int
    large: int = DEFAULT_LARGE
    rounds: int = 1
    clock: int | None = CLOCKS[0]
    computer: str | None = None  # one of OPPONENTS
    by_hand: Deal | None = None  # takes the place of the first deal


class Stage(Enum):
    THINKING = auto()  # ends with a declaration
    SHOWING = auto()


@dataclass
class Turn:
    """One contestant's part in one round."""

    declared: int | None = None
    made: bool | None = None  # True once shown, and False if conceded
    moves: tuple[SlotMove, ...] = ()
    seconds: float = 0.0  # spent thinking


@dataclass
class Match:
    """Contestants go by seat: the people in order, and then the computer if it plays."""

    terms: Terms
    people: tuple[int, ...] = (1,)  # by their player numbers
    rounds: list[list[Turn]] = field(default_factory=list)  # the last is in play, or just over
    is_clock_chosen: bool = False  # or else it is left off for a player who scans

    def __post_init__(self) -> None:
        if not self.rounds:
            self.next_round()

    @property
    def seats(self) -> range:
        return range(len(self.people) + bool(self.terms.computer))

    @property
    def number(self) -> int:
        return len(self.rounds)

    @property
    def turns(self) -> list[Turn]:
        return self.rounds[-1]

    @property
    def deal(self) -> Deal:
        return self.deal_of(self.number)

    @property
    def order(self) -> list[int]:
        """The seats in the order that they declare. They take turns to go first."""
        return list(self.seats if self.number % 2 else reversed(self.seats))

    @property
    def is_over(self) -> bool:
        return self.number == self.terms.rounds and self.next_up() is None

    @property
    def has_begun(self) -> bool:
        return self.number > 1 or any(t.moves or t.declared is not None for t in self.turns)

    def clock_for(self, is_scanning: bool) -> int | None:
        return None if is_scanning and not self.is_clock_chosen else self.terms.clock

    def rematch(self) -> "Match":
        """The same contestants and terms, with the deals that follow."""
        terms = self.terms._replace(seed=self._seed_of(self.number + 1), by_hand=None)
        return replace(self, terms=terms, rounds=[])

    def deal_of(self, number: int) -> Deal:
        if number == 1 and self.terms.by_hand:
            return self.terms.by_hand
        return Deal(*deal_television(self._seed_of(number), self.terms.large))

    def computer_attempt(self) -> ComputerAnswer:
        assert self.terms.computer
        return attempt(self.terms.computer, *self.deal, self._seed_of(self.number))

    def next_round(self) -> None:
        self.rounds.append([Turn() for _ in self.seats])

    def let_computer_declare(self) -> None:
        """The computer can always make what it declares."""
        if self.terms.computer and self.turns[-1].declared is None:
            self.turns[-1] = Turn(self.computer_attempt().declared, made=True)

    def declare(self, seat: int, number: int, is_on_board: bool) -> None:
        self.turns[seat].declared = number
        self.turns[seat].made = True if is_on_board else None
        self.let_computer_declare()

    def next_up(self) -> tuple[Stage, int] | None:
        """Who is to do what, or None once the round is decided."""
        for seat in self.order:
            if seat < len(self.people) and self.turns[seat].declared is None:
                return Stage.THINKING, seat
        leaders = _nearest_seats(self.turns, self.deal.target)
        waiting = [s for s in self.order if s in leaders and self.turns[s].made is None]
        return (Stage.SHOWING, waiting[0]) if waiting else None

    def points(self, number: int) -> list[int]:
        """Each seat's points in a round, which are none until it is decided."""
        turns, target = self.rounds[number - 1], self.deal_of(number).target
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
        deals = [self.deal_of(number + 1) for number in range(self.number)]
        return sum(points_for(nearest(*deal).value, deal.target) for deal in deals)

    def _seed_of(self, number: int) -> int:
        seed = self.terms.seed
        for _ in range(number - 1):
            seed = next_seed(seed)
        return seed


def _nearest_seats(turns: list[Turn], target: int) -> list[int]:
    """Those nearest the target, of all who declared a scoring number and have not conceded."""
    away = {
        seat: abs(turn.declared - target)
        for seat, turn in enumerate(turns)
        if turn.declared and turn.made is not False and points_for(turn.declared, target)
    }
    return [seat for seat in away if away[seat] == min(away.values())]
