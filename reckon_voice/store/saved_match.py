"""The latest match, kept as its terms and what each contestant has done.

A finished one stays, so that the next can start from the same choices. The wins and losses are
in the same file, so that one write both ends a match and counts it.
"""

import os
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.levels import LARGE_CARDS
from reckon_voice.game.match import CLOCK_SECONDS, ROUNDS, Deal, Match, Terms, Turn
from reckon_voice.game.opponents import OPPONENTS
from reckon_voice.game.position import Position, SlotMove
from reckon_voice.game.puzzle import check_numbers
from reckon_voice.message import message
from reckon_voice.store.files import Troubles
from reckon_voice.store.json_file import JsonFile

VERSION = 1


class Tally(NamedTuple):
    won: int = 0
    drawn: int = 0
    lost: int = 0


class _Saved(NamedTuple):
    match: Match
    tallies: dict[str, Tally]


class MatchFile:
    def __init__(self, folder: Path, troubles: Troubles) -> None:
        self._file = JsonFile(
            folder / "match.json",
            troubles,
            VERSION,
            lambda fields: _Saved(decode(fields), _tallies(fields.get("tallies", {}))),
            newer=message("match.newer_file"),
            damaged="match.damaged_file",
        )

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
        return self._file.save(encode(match) | {"tallies": tallies})

    def suspended(self) -> Match | None:
        match = self.load()
        return None if match is None or match.is_over else match


def encode(match: Match) -> dict[str, Any]:
    rounds = [
        [asdict(turn) | {"moves": [(a, op.value, b) for a, op, b in turn.moves]} for turn in turns]
        for turns in match.rounds
    ]
    return {
        "terms": match.terms._asdict(),
        "people": match.people,
        "rounds": rounds,
        "is_clock_chosen": match.is_clock_chosen,
    }


def decode(fields: dict[str, Any]) -> Match:
    """Raises for anything but a match that can be played on."""
    rounds = [[_turn(**turn) for turn in turns] for turns in fields["rounds"]]
    terms, people = _terms(**fields["terms"]), tuple(fields["people"])
    match = Match(terms, people, rounds, bool(fields["is_clock_chosen"]))
    _require(match.people and all(type(n) is int and n > 0 for n in match.people))
    _require(len(match.seats) <= 2 and match.number <= match.terms.rounds)
    _require(all(len(turns) == len(match.seats) for turns in rounds))
    for turn in match.turns:
        # Replaying the moves proves that they are legal.
        position = Position.dealt(match.deal.tiles)
        for move in turn.moves:
            position = position.after(move, position.larger_slot(move), 0)
    return match


def _tallies(fields: dict[str, Any]) -> dict[str, Tally]:
    _require(all(type(count) is int for counts in fields.values() for count in counts))
    return {name: Tally(*fields[name]) for name in OPPONENTS if name in fields}


def _terms(seed: Any, large: Any, rounds: Any, clock: Any, computer: Any, by_hand: Any) -> Terms:
    _require(all(type(number) is int for number in (seed, large, rounds)))
    _require(0 <= large <= len(LARGE_CARDS) and rounds in ROUNDS)
    _require(clock is None or (type(clock) is int and clock in CLOCK_SECONDS))
    _require(computer in (None, *OPPONENTS))
    if by_hand is not None:
        by_hand = Deal(tuple(by_hand[0]), by_hand[1])
        _require(all(type(number) is int for number in (*by_hand.tiles, by_hand.target)))
        check_numbers(*by_hand)
    return Terms(seed, large, rounds, clock, computer, by_hand)


def _turn(declared: Any, made: Any, moves: Any, seconds: Any) -> Turn:
    _require(declared is None or (type(declared) is int and declared >= 0))
    _require((made is None or type(made) is bool) and 0 <= seconds < 10**9)
    return Turn(declared, made, tuple(SlotMove(a, Op(op), b) for a, op, b in moves), seconds)


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("not a saved match")
