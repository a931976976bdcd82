"""The page that compares a finished puzzle with a shortest solution."""

from functools import partial

from reckon_voice.game import advice
from reckon_voice.game.round import Round
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.session.context import Context
from reckon_voice.session.menus.menu import Option
from reckon_voice.session.menus.overlays import Page
from reckon_voice.session.play.play_screen import PlayScreen
from reckon_voice.session.screen import GiveUp, Outcome, Replace


def review_page(context: Context, round_: Round) -> Page:
    puzzle = round_.puzzle
    deal = message("review.deal", target=puzzle.target, tiles=puzzle.tiles)
    review, options = advice.review(round_), []
    if step := review.strayed_at:
        replay = GiveUp(partial(_replay, context, round_, step))
        options.append(Option(message("review.replay", number=step), lambda: [replay]))
    return Page(context, Action.REVIEW.label, [deal, *_lines(review)], options)


def _replay(context: Context, finished: Round, wrong_step: int) -> Outcome:
    """Start the puzzle again, with the steps before the wrong one made."""
    round_, level = context.rounds.begin(finished.puzzle), finished.puzzle.level
    for made in finished.history[: wrong_step - 1]:
        round_.play(made.move)
    if round_.history and (seconds := level.preview_seconds):
        # The preview ended with the first step, so the tiles that are left get one of their own.
        round_.turn(round_.exposures.all())
        round_.exposures.show([tile.id for tile in round_.tiles()], seconds)
    return [Replace(PlayScreen(context, round_, resumed=bool(round_.history)))]


def _lines(review: advice.Review) -> list[Message]:
    own, shortest, strayed_at, lost_at = review
    lines = []
    if strayed_at and strayed_at != lost_at:
        lines.append(message("review.strayed", number=strayed_at))
    if lost_at:
        lines.append(message("review.lost", number=lost_at))
    if not strayed_at:
        lines.append(Message("review.all-best" if own else "review.no-steps"))
    for index in range(max(len(own), len(shortest))):
        yours, best = (steps[index] if index < len(steps) else None for steps in (own, shortest))
        sides = [("review.yours", yours), ("review.shortest", best)]
        if yours == best and index + 1 < (strayed_at or len(own) + 1):
            sides = [("review.both", yours)]
        told = tuple(message(side, step=step) for side, step in sides if step)
        lines.append(message("review.step", number=index + 1, sides=told))
    return lines
