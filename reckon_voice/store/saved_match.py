"""The latest match, kept as its terms and what each contestant has done.

A finished one stays, so that the next can start from the same choices. The wins and losses are
in the same file, so that one write both ends a match and counts it.
"""

import os
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from reckon_voice.game.levels import LARGE_COUNTS, TELEVISION
from reckon_voice.game.match import CLOCK_SECONDS, ROUNDS, Deal, Match, Terms, Turn
from reckon_voice.game.opponents import OPPONENTS
from reckon_voice.game.puzzle import Puzzle, check_numbers
from reckon_voice.game.round import Progress, Round
from reckon_voice.store.encoding import (
    duration,
    integer,
    integer_or_none,
    moves_from_json,
    moves_to_json,
    require,
)
from reckon_voice.store.files import Troubles
from reckon_voice.store.json_file import JsonFile


class Tally(NamedTuple):
    won: int = 0
    drawn: int = 0
    lost: int = 0


class _Saved(NamedTuple):
    match: Match
    tallies: dict[str, Tally]


class _File(JsonFile[_Saved]):
    name, newer, damaged = "match.json", "match.newer_file", "match.damaged_file"

    def decode(self, fields: dict[str, Any]) -> _Saved:
        counts = {name: Tally(*map(integer, n)) for name, n in fields.get("tallies", {}).items()}
        return _Saved(_match(fields), {name: counts[name] for name in OPPONENTS if name in counts})


class MatchFile:
    def __init__(self, folder: Path, troubles: Troubles) -> None:
        self._file = _File(folder, troubles)

    def load(self) -> Match | None:
        saved = self._file.load()
        return saved.match if saved else None

    def tallies(self) -> dict[str, Tally]:
        """By computer opponent, for matches of more than one round."""
        saved = self._file.load()
        return saved.tallies if saved else {}

    def save(self, match: Match) -> bool:
        saved = self._file.load()
        if saved is None and os.path.isfile(self._file.path):  # noqa: PTH113, it never raises
            return False  # newer or unreadable, and reported as such
        tallies = saved.tallies if saved else {}
        is_counted = saved and saved.match.is_over and saved.match.terms == match.terms
        computer = match.terms.computer
        if computer and match.is_over and match.terms.rounds > 1 and not is_counted:
            won, drawn, lost = tallies.get(computer, Tally())
            seat = match.winner()
            tallies[computer] = Tally(won + (seat == 0), drawn + (seat is None), lost + (seat == 1))
        return self._file.write(_fields(match) | {"tallies": tallies})

    def suspended(self) -> Match | None:
        match = self.load()
        return None if match is None or match.is_over else match


def _fields(match: Match) -> dict[str, Any]:
    rounds = [[asdict(t) | {"moves": moves_to_json(t.moves)} for t in ts] for ts in match.rounds]
    return {
        "terms": match.terms._asdict(),
        "people": match.people,
        "rounds": rounds,
        "is_clock_chosen": match.is_clock_chosen,
    }


def _match(fields: dict[str, Any]) -> Match:
    """Raises for anything but a match that can be played on."""
    rounds = [[_turn(**turn) for turn in turns] for turns in fields["rounds"]]
    terms, people = _terms(**fields["terms"]), tuple(map(integer, fields["people"]))
    match = Match(terms, people, rounds, bool(fields["is_clock_chosen"]))
    require(people and all(people) and len(match.seats) <= 2 and match.number <= terms.rounds)
    require(all(len(turns) == len(match.seats) for turns in rounds))
    for turn in match.turns:
        Round.replayed(Puzzle(TELEVISION, *match.deal, fewest=0), Progress(turn.moves))
    return match


def _terms(seed: Any, large: Any, rounds: Any, clock: Any, computer: Any, by_hand: Any) -> Terms:
    require(computer in (None, *OPPONENTS))
    if by_hand is not None:
        by_hand = Deal(tuple(map(integer, by_hand[0])), integer(by_hand[1]))
        check_numbers(*by_hand)
    numbers = integer(seed), integer(large, LARGE_COUNTS), integer(rounds, ROUNDS)
    return Terms(*numbers, integer_or_none(clock, CLOCK_SECONDS), computer, by_hand)


def _turn(declared: Any, made: Any, moves: Any, seconds: Any) -> Turn:
    require(made is None or type(made) is bool)
    return Turn(integer_or_none(declared), made, moves_from_json(moves), duration(seconds))
