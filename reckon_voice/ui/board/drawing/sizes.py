"""How large each part of the board is drawn, chosen to fill the window."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from reckon_voice.game.visible_board import SLOTS, Board
from reckon_voice.ui.board.drawing.large_text import width_of

HEADLINE_ROWS = 3


class Sizes(NamedTuple):
    """Sizes are the height of the text, in rows."""

    target: int  # 0 puts it in the heading
    digits: int
    across: int = SLOTS
    signs: int = 0  # 0 puts the operators on one row, with no boxes
    headline: int = 0  # lines of the reply that are drawn large
    open_top: bool = False  # tiles do without their top edge
    slots: int = SLOTS  # those that were never dealt a tile are not drawn

    @property
    def target_rows(self) -> int:
        """Some sizes fill their last row, and need a blank one to stand clear of the tiles."""
        return self.target + (self.target in (5, 7, 14, 21))

    @property
    def tile_rows(self) -> int:
        return self.digits + (1 if self.open_top else 2)

    @property
    def has_caption_row(self) -> bool:
        """Whether a tile's working has a row beneath it. If not, it is written on the top edge."""
        return self.across == self.slots and self.signs > 0

    @property
    def has_boxed_buttons(self) -> bool:
        return self.headline > 0

    @property
    def headline_rows(self) -> int:
        return self.headline * HEADLINE_ROWS + bool(self.headline)

    @property
    def slot_rows(self) -> int:
        return ceil(self.slots / self.across) * self.tile_rows + self.has_caption_row


# Best first. The target is always larger than the tiles.
_BEST = (
    Sizes(21, 11, 6, 8, 2),
    Sizes(14, 11, 6, 8, 2),
    Sizes(14, 7, 6, 5, 2),
    Sizes(11, 7, 6, 5, 2),
    Sizes(11, 7, 6, 5, 1),
    Sizes(11, 5, 6, 3, 2),
    Sizes(7, 5, 6, 3, 1),
    Sizes(11, 7, 3, 5, 1),
    Sizes(7, 5, 3, 3, 1),
    Sizes(7, 4, 6, 3, 1),
    Sizes(7, 4, 6, 3),
    Sizes(7, 4, 3, 3),
    Sizes(5, 4, 6, 3),
    Sizes(7, 3, 6, 3),
    Sizes(5, 3, 6, 3),
    Sizes(4, 3, 6, 3),
    Sizes(4, 3, 6, 1),
    Sizes(4, 3, 3, 1),
    Sizes(4, 3, 6),
    Sizes(3, 1, 6, 1),
    Sizes(3, 1, 6),
    Sizes(3, 1, 3),
    *(Sizes(0, 1, across) for across in (6, 3, 2, 1)),
)
# With Large digits on, the tiles come before all else.
_BEST_LARGE = (
    Sizes(14, 11, 3, 3),
    Sizes(11, 7, 3, 1),
    Sizes(7, 5, 3, 1),
    Sizes(5, 4, 3),
    Sizes(4, 3, 3),
    *(Sizes(0, 3, across) for across in (6, 3)),
    *(Sizes(0, 3, across, open_top=True) for across in (3, 2, 1)),
)


def sizes_for(board: Board, columns: int, large_digits: bool) -> Iterator[Sizes]:
    """Those that fit across the window, best first."""
    choices = sorted(_BEST + _BEST_LARGE, key=lambda p: -p.digits) if large_digits else _BEST
    dealt = min(SLOTS, len(board.tiles) + len(board.log))
    for sizes in choices:
        across = min(sizes.across, dealt)
        inner = columns // across - 2
        if sizes == _BEST[-1] or inner >= face_width(board, sizes):
            yield sizes._replace(across=across, slots=dealt)


def face_width(board: Board, sizes: Sizes) -> int:
    """Only face-up values count, so the layout tells nothing about the others."""
    return max([width_of("888", sizes.digits), *(len(str(v)) for v in board.face_up_values)])
