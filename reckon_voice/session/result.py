"""The score of a solved puzzle, and the pages that look back on one."""

from collections.abc import Sequence

from reckon_voice.game import advice
from reckon_voice.game.round import Round
from reckon_voice.language import reports
from reckon_voice.language.phrases import count
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.events import Event, Notice
from reckon_voice.session.menu import Menu, Option
from reckon_voice.session.overlays import Page
from reckon_voice.session.screen import Context


class ResultScreen(Menu):
    title = "Your score"

    def __init__(self, context: Context, round_: Round, is_best: bool) -> None:
        super().__init__(context)
        lines = reports.score(len(round_.history), round_.puzzle.fewest, round_.seconds)
        if round_.puzzle.seed is None:
            lines.append("A puzzle entered by hand is not recorded.")
        elif round_.solution_shown:
            lines.append("You saw the solution, so this is not recorded.")
        elif round_.hinted:
            lines.append("With a hint, it sets no best time.")
        elif is_best:
            lines.append("A new best time!")
        self.lines = tuple(lines)
        self._to_share = share_line(round_)

    def announce(self, again: bool = False) -> list[Event]:
        if again or self.context.preferences.style.terse:
            return super().announce(again)
        # A command is no use by ear, so it is spoken only when Share is chosen.
        return [*super().announce(), Notice(self._to_share, self.title, spoken=False)]

    def options(self) -> Sequence[Option | Action]:
        return [Action.NEXT, Action.LEVEL, Action.REVIEW, Action.SHARE, Action.RECORDS, Action.QUIT]


def review_page(context: Context, round_: Round) -> Page:
    puzzle = round_.puzzle
    deal = f"{puzzle.target} from {', '.join(map(str, puzzle.tiles))}."
    return Page(context, "Review", [deal, *reports.review(*advice.review(round_))])


def share_line(round_: Round) -> str:
    helps = [count(round_.peeks, "peek")] if round_.puzzle.level.peeks else []
    helps += ["with a hint"] * round_.hinted + ["with the solution"] * round_.solution_shown
    steps = len(round_.history) if round_.solved else None
    return reports.share(round_.puzzle, steps, round_.seconds, helps)
