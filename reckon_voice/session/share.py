"""A short result with no spoiler, and the code that lets a friend play the same."""

from reckon_voice.game.levels import COUNTDOWN, LEVELS, find_level
from reckon_voice.game.match import Terms
from reckon_voice.game.puzzle import Puzzle
from reckon_voice.game.round import Round
from reckon_voice.game.share_codes import match_code, puzzle_code
from reckon_voice.message import Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.effects import Copy
from reckon_voice.session.context import Context
from reckon_voice.session.menus.overlays import Page
from reckon_voice.session.screen import Outcome, Push


def share_round(context: Context, round_: Round) -> Outcome:
    puzzle = round_.puzzle
    outcome = Message("share.unsolved")
    if round_.solved:
        steps, seconds = len(round_.history), round_.seconds
        outcome = message("share.solved", steps=steps, fewest=puzzle.fewest, seconds=seconds)
    parts = [outcome, *([message("share.peeks", peeks=round_.peeks)] if puzzle.level.peeks else [])]
    parts += [Message("share.hinted")] * round_.hinted
    parts += [Message("share.saw-solution")] * round_.solution_shown
    lines = [message("share.result", title=context.rounds.title_of(round_), parts=tuple(parts))]
    if context.rounds.counts_as_daily(round_):
        lines += context.streak().lines
    code = puzzle_code(puzzle)
    return _share(context, *lines, _code_line(code) if code else _command_line(puzzle))


def share_match(context: Context, terms: Terms, points: int) -> Outcome:
    rounds = message("share.rounds", count=terms.rounds)
    result = message("share.match", rounds=rounds, points=message("share.points", count=points))
    if deal := terms.by_hand:
        return _share(context, result, _command("--television", deal.tiles, deal.target))
    code = match_code(terms)
    return _share(context, result, *([_code_line(code)] if code else []))


def code_digits(code: str) -> Message:
    """Written in threes, and spoken one by one."""
    groups = (code[at : at + 3] for at in range(0, len(code), 3))
    worded = tuple(message("share.group", text=group, digits=tuple(group)) for group in groups)
    return message("share.groups", groups=worded)


def _share(context: Context, *lines: Message) -> Outcome:
    context.shared = message("share.text", lines=lines)
    return [Push(Page(context, Action.SHARE.label, lines)), Copy(context.shared)]


def _code_line(code: str) -> Message:
    return message("share.code", code=code_digits(code))


def _command_line(puzzle: Puzzle) -> Message:
    level = puzzle.level if puzzle.level in LEVELS else find_level(COUNTDOWN)
    return _command(f"--game {level.game} --level {level.name}", puzzle.tiles, puzzle.target)


def _command(options: str, tiles: tuple[int, ...], target: int) -> Message:
    options += f" --tiles {','.join(map(str, tiles))} --target {target}"
    return message("share.command", options=options)
