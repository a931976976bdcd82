"""The line that lets a friend play the same puzzle."""

from reckon_voice.game.round import Round
from reckon_voice.message import Message, message


def share_line(round_: Round) -> Message:
    puzzle, level = round_.puzzle, round_.puzzle.level
    outcome = Message("share.unsolved")
    if round_.solved:
        steps, seconds = len(round_.history), round_.seconds
        outcome = message("share.solved", steps=steps, fewest=puzzle.fewest, seconds=seconds)
    parts = [outcome, *([message("share.peeks", peeks=round_.peeks)] if level.peeks else [])]
    parts += [Message("share.hinted")] * round_.hinted
    parts += [Message("share.saw-solution")] * round_.solution_shown
    options = f"--game {level.game} --level {level.name}"
    if puzzle.seed is None:
        options += f" --tiles {','.join(map(str, puzzle.tiles))} --target {puzzle.target}"
    else:
        options += "" if puzzle.large is None else f" --large {puzzle.large}"
        options += f" --seed {puzzle.seed}"
    return message("share.line", level=level.label, parts=tuple(parts), options=options)
