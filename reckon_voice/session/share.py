"""A short result with no spoiler, and the code that lets a friend play the same."""

from datetime import date

from reckon_voice.game.levels import COUNTDOWN, LEVELS, find_level
from reckon_voice.game.puzzle import Puzzle
from reckon_voice.game.round import Round
from reckon_voice.game.share_codes import puzzle_code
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
    if round_.solution_shown or (round_.solved and context.rounds.had_seen_solution()):
        parts.append(Message("share.saw-solution"))
    title, streak = context.rounds.title_of(round_), []
    if puzzle.seed and context.rounds.counts_as_daily(round_):
        title = message("share.dated", title=title, date=day_of(puzzle.seed))
        streak = [*context.streak().lines]
    result = message("share.result", title=title, parts=tuple(parts))
    code = puzzle_code(puzzle)
    return share(context, result, *streak, code_line(code) if code else _puzzle_command(puzzle))


def day_of(daily_seed: int) -> date:
    return date.fromisoformat(str(daily_seed))


def code_digits(code: str) -> Message:
    """Written in threes, and spoken one by one."""
    groups = (code[at : at + 3] for at in range(0, len(code), 3))
    worded = tuple(message("share.group", text=group, digits=tuple(group)) for group in groups)
    return message("share.groups", groups=worded)


def share(context: Context, *lines: Message) -> Outcome:
    context.shared = message("share.text", lines=lines)
    return [Push(Page(context, Action.SHARE.label, lines)), Copy(context.shared)]


def code_line(code: str) -> Message:
    return message("share.code", code=code_digits(code))


def _puzzle_command(puzzle: Puzzle) -> Message:
    level = puzzle.level if puzzle.level in LEVELS else find_level(COUNTDOWN)
    return command_line(f"--game {level.game} --level {level.name}", puzzle.tiles, puzzle.target)


def command_line(options: str, tiles: tuple[int, ...], target: int) -> Message:
    options += f" --tiles {','.join(map(str, tiles))} --target {target}"
    return message("share.command", options=options)
