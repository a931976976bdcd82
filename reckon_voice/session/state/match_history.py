"""What a player's recorded matches say: their points, their rivals, and the rounds they missed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from reckon_voice.game.match import Deal, Occasion, points_for
from reckon_voice.store.match_rows import MatchRound, Tally


class Exact(NamedTuple):
    large: int
    answers: int
    rounds: int


class MatchHistory:
    def __init__(self, rows: Sequence[MatchRound], tallies: Sequence[Tally]) -> None:
        self._rows, self._tallies = rows, tallies
        self.rounds = [row for row in rows if row.occasion != Occasion.RETRY.value]
        self._matches = by_match(self.rounds)

    def exact_answers(self) -> list[Exact]:
        found = []
        for large in sorted({row.large for row in self.rounds}):
            rows = [row for row in self.rounds if row.large == large]
            found.append(Exact(large, sum(r.turns[0].shown == r.target for r in rows), len(rows)))
        return found

    def best_matches(self) -> dict[int, int]:
        """The most points, by the number of rounds. Deals that were seen before set no record."""
        best: dict[int, int] = {}
        seen: set[Deal] = set()
        for rows in self._matches:
            deals, length = {row.deal for row in rows}, rows[0].rounds
            if len(rows) == length > 1 and not deals & seen:
                best[length] = max(best.get(length, 0), sum(row.points for row in rows))
            seen |= deals
        return {length: best[length] for length in sorted(best) if best[length]}

    def rivals(self) -> list[Tally]:
        finished = (rows for rows in self._matches if len(rows) == rows[0].rounds and rows[0].rival)
        results = (
            Tally("", rows[0].rival).plus(sum(row.points - row.rival_points for row in rows))
            for rows in finished
        )
        return added_up([*self._tallies, *results])

    def missed(self) -> list[Deal]:
        """Rounds in which more points were there to be made: the least tried, then the latest."""
        tries: dict[Deal, list[MatchRound]] = defaultdict(list)
        for row in self._rows:
            tries[row.deal].append(row)
        missed = [
            deal
            for deal, rows in reversed(tries.items())
            if all(points_for(row.turns[0].shown, row.target) < row.possible for row in rows)
        ]
        return sorted(missed, key=lambda deal: len(tries[deal]))


def by_match(rows: Iterable[MatchRound]) -> list[list[MatchRound]]:
    matches = defaultdict(list)
    for row in rows:
        matches[row.match_id].append(row)
    return [sorted(rows, key=lambda row: row.number) for rows in matches.values()]


def added_up(tallies: Iterable[Tally]) -> list[Tally]:
    """One for each rival."""
    totals: dict[str, Tally] = {}
    for _, rival, won, drawn, lost in tallies:
        so_far = totals.get(rival, Tally("", rival))
        totals[rival] = Tally("", rival, so_far.won + won, so_far.drawn + drawn, so_far.lost + lost)
    return [tally for tally in totals.values() if any(tally[2:])]
