"""A watch on a match, for cards that can be had for free and for a rival's working."""

import re

from reckon_voice.game.levels import TELEVISION
from reckon_voice.game.match import Stage
from reckon_voice.game.puzzle import Puzzle
from reckon_voice.game.round import Progress, Round
from reckon_voice.protocol.events import Dealt

_DEAL_SECONDS = 15  # for it to be said, unless the player acts sooner


class FairnessWatch:
    """It goes on watching a match that the player has left."""

    def __init__(self):
        self._match, self._turn, self._dealt_at, self._reading = None, None, None, None
        self.stood_still = 0  # inputs made while the clock stood still with thinking time left

    @property
    def is_telltale(self):
        """Whether the cards are like no other number, which makes them slow to say."""
        return bool(self._match and min(self._match.deal.tiles) > 100)

    def check_clock(self, rig, step):
        if (turn := self._thinking_turn(rig)) is None or turn.is_committed or turn.clock == 0:
            self._reading = None
            return
        clock, now, before = rig.session.clock(), rig.loop.now, self._reading
        is_running = bool(clock and clock.counts_down and clock.running)
        self._reading = (turn, now, clock.seconds) if is_running else None
        if is_running and before and before[0] is turn:
            assert abs(max(0, before[2] - (now - before[1])) - clock.seconds) < 0.1, "it lost time"
        if is_running or step.command:
            self._dealt_at = None
        if turn is not self._turn and rig.session.navigator.play and turn.clock:
            self._turn, self._dealt_at = turn, now
        if is_running or (self._dealt_at is not None and now - self._dealt_at < _DEAL_SECONDS):
            return
        assert not any(isinstance(e, Dealt) and e.board.level is TELEVISION for e in step.events)
        self.stood_still += 1
        tiles, target = self._match.deal
        told = self._numbers_before_the_player(rig, step) - self._declared()
        assert not told & {number for number in (*tiles, target) if number > 100}, rig.everything

    def check_working(self, rig, step):
        if (turn := self._thinking_turn(rig)) is None:
            return
        puzzle = Puzzle(TELEVISION, *self._match.deal, fewest=0)
        own, *_ = made = [
            {step.result for step in Round.replayed(puzzle, Progress(each.moves)).steps}
            for each in (turn, *self._match.turns)
        ]
        theirs = set().union(*made) - own - self._declared() - {*puzzle.tiles, puzzle.target}
        if not turn.moves and not (rig.session.navigator.play and step.command):
            told = self._numbers_before_the_player(rig, step)
            assert not told & {number for number in theirs if number > 100}, rig.everything

    def _thinking_turn(self, rig):
        if contest := getattr(rig.session.navigator.screens[0], "contest", None):
            self._match = contest.match
        elif rig.session.navigator.play:  # a puzzle may have any number in it
            self._match = None
        stage, seat = (self._match and self._match.next_up()) or (None, 0)
        return self._match.turns[seat] if stage is Stage.THINKING else None

    def _declared(self):
        return {turn.declared for turn in self._match.turns}

    def _numbers_before_the_player(self, rig, step):
        if not self.is_telltale and "settings" in rig.session.view().id:
            return set()  # they have numbers of their own
        told = " ".join([rig.everything, *step.heard, *step.brailled])
        return set(map(int, re.findall(r"\b\d{3,6}\b", told)))
