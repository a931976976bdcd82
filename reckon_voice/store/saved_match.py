"""The latest match, kept as its terms and what each contestant has done."""

import json
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from reckon_voice.game.levels import LARGE_COUNTS, TELEVISION
from reckon_voice.game.match import CLOCK_SECONDS, ROUNDS, Deal, Match, Occasion, Terms, Turn
from reckon_voice.game.opponents import OPPONENTS
from reckon_voice.game.puzzle import Puzzle, check_numbers
from reckon_voice.game.round import Progress, Round
from reckon_voice.store.encoding import (
    SEEDS,
    duration,
    integer,
    integer_or_none,
    moves_from_json,
    moves_to_json,
    require,
)
from reckon_voice.store.files import Troubles
from reckon_voice.store.json_file import MALFORMED, JsonFile
from reckon_voice.store.match_rows import Tally

_NUMBERS = range(10**15)


class SavedMatch(NamedTuple):
    match: Match
    usual: Match | None  # the last that the menu could have set up, for its choices
    is_old: bool = False  # it was in version 1


class MatchFile(JsonFile[SavedMatch]):
    """Version 1 also held the wins and losses, which are handed to `carry_over` when it is read."""

    name, newer, damaged = "match.json", "match.newer_file", "match.damaged_file"
    version = 2

    def __init__(
        self, folder: Path, troubles: Troubles, carry_over: Callable[[Tally], object]
    ) -> None:
        super().__init__(folder, troubles)
        self._carry_over = carry_over
        self._window = os.urandom(8).hex()

    def is_ours(self, match: Match) -> bool:
        """Whether the last to write it was this game, with this match."""
        return self.holds(self._window + match.id)

    def decode(self, fields: dict[str, Any]) -> SavedMatch:
        if fields["version"] > 1:
            return SavedMatch(_match(fields), fields["usual"] and _match(fields["usual"]))
        match = None
        try:
            # It had no id, and every window must give it the same one.
            name = sha256(json.dumps([fields["terms"], fields["people"]]).encode()).hexdigest()
            match = _match(fields | {"id": name[:16], "occasion": "match", "guest_id": ""})
        finally:  # a bad field must not cost them
            for tally in _old_tallies(fields, match):
                self._carry_over(tally)
        return SavedMatch(match, None, is_old=True)

    def save(self, saved: SavedMatch) -> bool:
        usual = saved.usual and _fields(saved.usual)
        writer = self._window + saved.match.id
        return self.write(_fields(saved.match) | {"usual": usual, "writer": writer})


def _old_tallies(fields: dict[str, Any], match: Match | None) -> list[Tally]:
    tallies = []
    for rival in OPPONENTS:
        with suppress(*MALFORMED):
            tally = Tally("old", rival, *(integer(n, _NUMBERS) for n in fields["tallies"][rival]))
            if match and match.is_over and match.terms.rounds > 1 and match.terms.computer == rival:
                own, theirs = match.totals()
                tally = tally.plus(own - theirs, -1)  # its rounds will count it
            require(min(tally.won, tally.drawn, tally.lost) >= 0)
            tallies.append(tally)
    return tallies


def _fields(match: Match) -> dict[str, Any]:
    rounds = [[asdict(t) | {"moves": moves_to_json(t.moves)} for t in ts] for ts in match.rounds]
    return {
        "id": match.id,
        "terms": match.terms._asdict(),
        "people": match.people,
        "guest_id": match.guest_id,
        "rounds": rounds,
        "is_clock_chosen": match.is_clock_chosen,
        "occasion": match.occasion.value,
    }


def _match(fields: dict[str, Any]) -> Match:
    """Raises for anything but a match that can be played on."""
    rounds = [[_turn(**turn) for turn in turns] for turns in fields["rounds"]]
    terms, people = _terms(**fields["terms"]), tuple(map(integer, fields["people"]))
    names = fields["guest_id"], fields["id"]
    require(rounds and all(re.fullmatch("[0-9a-z]{0,16}", name) for name in names))
    is_chosen, occasion = bool(fields["is_clock_chosen"]), Occasion(fields["occasion"])
    match = Match(terms, people, rounds, is_chosen, occasion, *names)
    require(people and all(people) and len(match.seats) <= 2 and match.number <= terms.rounds)
    require(all(len(turns) == len(match.seats) for turns in rounds))
    require(len(terms.larges) >= match.number - 1 and len(terms.friend) in (0, terms.rounds))
    for turn in match.turns:
        Round.replayed(Puzzle(TELEVISION, *match.deal, fewest=0), Progress(turn.moves))
    return match


def _terms(
    seed: Any,
    large: Any,
    rounds: Any,
    clock: Any,
    computer: Any,
    by_hand: Any,
    calls: Any = (),
    friend: Any = (),
    friend_clock: Any = None,
) -> Terms:
    require(computer in (None, *OPPONENTS))
    if by_hand is not None:
        by_hand = Deal(tuple(map(integer, by_hand[0])), integer(by_hand[1]))
        check_numbers(*by_hand)
    return Terms(
        integer(seed, SEEDS),
        integer_or_none(large, LARGE_COUNTS),
        integer(rounds, ROUNDS),
        integer_or_none(clock, CLOCK_SECONDS),
        computer,
        by_hand,
        tuple(integer(each, LARGE_COUNTS) for each in calls),
        tuple(integer(each, _NUMBERS) for each in friend),
        integer_or_none(friend_clock, CLOCK_SECONDS),
    )


def _turn(
    declared: Any, made: Any, moves: Any, seconds: Any, clock: Any = None, is_committed: Any = False
) -> Turn:
    require(made is None or type(made) is bool)
    declared, moves = integer_or_none(declared), moves_from_json(moves)
    clock = integer_or_none(clock, range(CLOCK_SECONDS.stop))
    return Turn(declared, made, moves, duration(seconds), clock, bool(is_committed))
