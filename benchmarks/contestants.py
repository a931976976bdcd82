"""Real contestants' rounds, read from a file that is not part of the project."""

import ast
import csv
from pathlib import Path
from typing import NamedTuple

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.workings import Working, joined

SIGNS = str.maketrans("x×÷−–", "**/--")
OPERATORS = {ast.Add: Op.PLUS, ast.Sub: Op.MINUS, ast.Mult: Op.TIMES, ast.Div: Op.DIVIDE}


class Played(NamedTuple):
    series: int
    cards: tuple[int, ...]
    target: int
    solved: bool
    working: Working | None  # None if it was missed, or cannot be read

    @property
    def is_unseen(self) -> bool:
        """When the clues were chosen. The series are all even, so this is every other one."""
        return self.series % 4 == 2


def read_rounds(path: Path) -> list[Played]:
    with path.open(encoding="utf-8", newline="") as file:
        return [
            Played(
                int(row["series"]),
                tuple(map(int, row["cards"].split())),
                int(row["target"]),
                row["solved"] == "1",
                read_working(row["working"] or ""),
            )
            for row in csv.DictReader(file, delimiter="\t")
        ]


def read_working(written: str) -> Working | None:
    def read(node: ast.expr) -> Working:
        if isinstance(node, ast.Constant):
            return Working(node.value)
        return joined(read(node.left), OPERATORS[type(node.op)], read(node.right))

    try:
        return read(ast.parse(written.translate(SIGNS).strip(), mode="eval").body)
    except (SyntaxError, AttributeError, KeyError, ZeroDivisionError):
        return None
