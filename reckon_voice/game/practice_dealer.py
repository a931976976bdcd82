"""Deals a practice puzzle by making up a working, and keeping it if there is none shorter."""

from collections.abc import Sequence
from itertools import count, takewhile

from reckon_voice.game.arithmetic import Op, combine
from reckon_voice.game.dealer import Chance
from reckon_voice.game.limited_solver import can_make_in
from reckon_voice.game.practice import PracticeLevel
from reckon_voice.game.puzzle import TILE_VALUES, Puzzle

FIRST_SEED = 3  # at the first stage it deals "make 7 from 3 and 4"
_TIMES_TABLES = 12
# Small tiles may make no target that takes so many steps. After these tries, one tile is large.
_PLAIN_TRIES = 30
_SHRINKING = (Op.MINUS, Op.DIVIDE)


def deal_practice(level: PracticeLevel, seed: int) -> Puzzle:
    signs = "".join(op.value for op in level.operators)
    chance = Chance(f"{level.game} {signs} {level.size} {level.fewest} {seed}")
    for tries in count():
        # Each operator is used once before any is used again.
        rounds = (chance.draw(level.operators, len(Op)) for _ in range(level.fewest))
        operators = [op for each in rounds for op in each][: level.fewest]
        if (made := _working(level, operators, tries >= _PLAIN_TRIES, chance)) is None:
            continue
        tiles, target = made
        tiles += chance.draw(range(1, level.size + 1), level.tiles - len(tiles))
        if not any(can_make_in(level.operators, tiles, target, n) for n in range(level.fewest)):
            break
    return Puzzle(level, tuple(chance.draw(tiles, len(tiles))), target, level.fewest, seed)


def _working(
    level: PracticeLevel, operators: Sequence[Op], starts_large: bool, chance: Chance
) -> tuple[list[int], int] | None:
    """Tiles that these operators join in turn, and their result. None if they go out of bounds."""
    # Division, and taking away again and again, are built backwards from their result,
    # so their first tile may be larger than the size: 56 divided by 7.
    only_shrinks = level.fewest > 1 and set(level.operators) <= set(_SHRINKING)
    backwards = list(takewhile(lambda op: only_shrinks or op is Op.DIVIDE, operators))
    largest = _TIMES_TABLES if Op.DIVIDE in backwards else level.size
    starts = range(1, min(largest, level.size) + 1)
    (start,) = chance.draw(range(level.size, 100) or starts if starts_large else starts, 1)
    ceiling = TILE_VALUES[-1] if starts_large else level.targets[-1]
    tiles, value = [start], start
    for done, op in enumerate(backwards):
        room = TILE_VALUES[-1] / tiles[0]
        tiles.append(_operand(level, op, room, len(backwards) - done, chance))
        tiles[0] = tiles[0] * tiles[-1] if op is Op.DIVIDE else tiles[0] + tiles[-1]
    onwards = operators[len(backwards) :]
    for done, op in enumerate(onwards):
        room = ceiling / value
        tiles.append(_operand(level, op, room, onwards[done:].count(op), chance))
        step = combine(value, op, tiles[-1])
        if step is None or step.result > ceiling:
            return None
        value = step.result
    return (tiles, value) if tiles[0] in TILE_VALUES else None


def _operand(level: PracticeLevel, op: Op, room: float, sharing: int, chance: Chance) -> int:
    """A factor is within the times tables, and leaves room for those still to come."""
    if op in (Op.PLUS, Op.MINUS):
        return chance.draw(range(1, level.size + 1), 1)[0]
    most = min(level.size, _TIMES_TABLES)
    fitting = [n for n in range(3, most + 1) if (n - 1) ** sharing <= room]
    return chance.draw([2, *fitting], 1)[0]
