"""Longer answers: hints, the log, the score, the review, the line to share and the records."""

from collections.abc import Sequence

from reckon_voice.game.arithmetic import Step
from reckon_voice.game.puzzle import Puzzle
from reckon_voice.game.visible_board import Board, Entry
from reckon_voice.language.en.vocabulary import SLOT_NAMES
from reckon_voice.language.phrases import count, duration, log_line, sentence, step_text, sum_text
from reckon_voice.protocol.events import Notice


def hint(steps_left: int, ways: int, entry: Entry) -> Notice:
    step = step_text(entry.result.working) if entry.result.working else sum_text(entry)
    finish = f"You can finish in {steps_left} more operation{'' if steps_left == 1 else 's'}"
    start = f"starting {ways} ways. One of them" if ways > 1 else "starting only one way"
    return Notice(f"{finish}, {start}: {step}.", f"Hint: {step}; {steps_left} to go")


def dead_end(undos: int) -> Notice:
    return Notice(
        f"This is a dead end. Undo {count(undos, 'step')} to reach a position that can be solved.",
        f"Dead end. Undo {count(undos, 'step')}.",
    )


def solution_step(entries: Sequence[Entry], index: int, from_deal: bool) -> Notice:
    entry = entries[index]
    step = f"{sum_text(entry)} = {entry.result.value}" if entry.result.value else log_line(entry)
    place = f"{index + 1} of {len(entries)}"
    parts = [f"Solution, step {place}: {step}."]
    if index == 0 and from_deal:
        parts.insert(0, "This is a dead end, so the solution starts from the deal.")
    if index + 1 == len(entries):
        parts.append("That makes the target.")
    elif index == 0:
        parts.append("Ask again for the next step.")
    return Notice(" ".join(parts), f"{place}: {step}")


def log(board: Board) -> Notice:
    if not board.log:
        return Notice("No steps yet.")
    lines = [f"Step {number}: {log_line(entry)}." for number, entry in enumerate(board.log, 1)]
    return Notice("\n".join(lines), lines[-1])


def working(board: Board) -> Notice:
    lines = [
        f"In {SLOT_NAMES[tile.slot]}, {step_text(tile.working)}."
        for tile in board.tiles
        if tile.working
    ]
    return Notice("\n".join(lines)) if lines else log(board)


def score(steps: int, fewest: int, seconds: float) -> list[str]:
    against = "the fewest possible" if steps == fewest else f"against a fewest of {fewest}"
    return [sentence(f"{count(steps, 'step')}, {against}"), f"Time: {duration(seconds)}."]


def review(
    own: Sequence[Step], shortest: Sequence[Step], strayed_at: int | None, lost_at: int | None
) -> list[str]:
    lines = []
    if strayed_at and strayed_at != lost_at:
        lines.append(f"You left the shortest path at step {strayed_at}.")
    if lost_at:
        lines.append(f"You lost the target at step {lost_at}.")
    if not strayed_at:
        lines.append("Every step was on a shortest path." if own else "You made no steps.")
    for index in range(max(len(own), len(shortest))):
        yours, best = (step_text(s[index]) if index < len(s) else "" for s in (own, shortest))
        sides = (
            [f"Both: {yours}."]
            if yours == best and index + 1 < (strayed_at or len(own) + 1)
            else [
                f"{name}: {step}." for name, step in (("Yours", yours), ("Shortest", best)) if step
            ]
        )
        lines.append(f"Step {index + 1}. {' '.join(sides)}")
    return lines


def share(puzzle: Puzzle, steps: int | None, seconds: float, helps: Sequence[str]) -> str:
    """`steps` is None for a puzzle that was given up."""
    level = puzzle.level
    outcome = "not solved"
    if steps is not None:
        outcome = f"{count(steps, 'step')} (fewest {puzzle.fewest}) in {duration(seconds)}"
    command = f"reckon-voice play --game {level.game} --level {level.name}"
    if puzzle.seed is None:
        command += f" --tiles {','.join(map(str, puzzle.tiles))} --target {puzzle.target}"
    else:
        command += "" if puzzle.large is None else f" --large {puzzle.large}"
        command += f" --seed {puzzle.seed}"
    return f"{level.title}: {', '.join([outcome, *helps])}. Try it: {command}"
