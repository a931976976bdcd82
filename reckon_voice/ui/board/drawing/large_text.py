"""Text drawn several rows high, in half blocks, each of which is about square."""

from functools import lru_cache

from prompt_toolkit.utils import get_cwidth

from reckon_voice.ui.terminal import printable

# Digits are square and letters round, so that 0 and O, 5 and S, and 8 and B differ.
_FIVE_HIGH = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "A": ".##. #..# #### #..# #..#",
    "B": "###. #..# ###. #..# ###.",
    "C": ".### #... #... #... .###",
    "D": "###. #..# #..# #..# ###.",
    "E": "### #.. ##. #.. ###",
    "F": "### #.. ##. #.. #..",
    "G": ".### #... #.## #..# .###",
    "H": "#..# #..# #### #..# #..#",
    "I": "### .#. .#. .#. ###",
    "J": "..# ..# ..# #.# .#.",
    "K": "#..# #.#. ##.. #.#. #..#",
    "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "###. #..# ###. #... #...",
    "Q": ".##. #..# #..# #.#. .#.#",
    "R": "###. #..# ###. #.#. #..#",
    "S": ".### #... .##. ...# ###.",
    "T": "### .#. .#. .#. .#.",
    "U": "#..# #..# #..# #..# .##.",
    "V": "#...# #...# .#.#. .#.#. ..#..",
    "W": "#...# #...# #.#.# ##.## #...#",
    "X": "#..# #..# .##. #..# #..#",
    "Y": "#.# #.# .#. .#. .#.",
    "Z": "#### ...# .##. #... ####",
    "+": "..#.. ..#.. ##### ..#.. ..#..",
    "−": "..... ..... ##### ..... .....",
    "×": "#...# .#.#. ..#.. .#.#. #...#",
    "÷": "..#.. ..... ##### ..... ..#..",
    "=": "... ### ... ### ...",
    "-": ".. .. ## .. ..",
    "?": "### ..# .## ... .#.",
    "!": "# # # . #",
    ".": ". . . . #",
    ",": ".. .. .. .# #.",
    ":": ". # . # .",
    "'": "# # . . .",
    " ": ". . . . .",
}
_SEVEN_HIGH = {
    "0": "#### #..# #..# #..# #..# #..# ####",
    "1": "..#. .##. ..#. ..#. ..#. ..#. .###",
    "2": "#### ...# ...# #### #... #... ####",
    "3": "#### ...# ...# .### ...# ...# ####",
    "4": "#..# #..# #..# #### ...# ...# ...#",
    "5": "#### #... #... #### ...# ...# ####",
    "6": "#### #... #... #### #..# #..# ####",
    "7": "#### ...# ...# ...# ...# ...# ...#",
    "8": "#### #..# #..# #### #..# #..# ####",
    "9": "#### #..# #..# #### ...# ...# ####",
    "?": "#### ...# ...# .### .#.. .... .#..",
}
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}

# A font and its scale, by height in rows. Only 3, 5 and 8 have letters and signs.
_FONTS = {
    21: (_SEVEN_HIGH, 6),
    14: (_SEVEN_HIGH, 4),
    11: (_SEVEN_HIGH, 3),
    8: (_FIVE_HIGH, 3),
    7: (_SEVEN_HIGH, 2),
    5: (_FIVE_HIGH, 2),
    4: (_SEVEN_HIGH, 1),
    3: (_FIVE_HIGH, 1),
}


def enlarge(text: str, width: int, height: int) -> tuple[str, ...]:
    """The text at the largest size that fits and has all its characters, or else as it is."""
    can_draw_blocks = printable("▀") == "▀"
    return _enlarge(text, width, height) if can_draw_blocks else (text,)


@lru_cache(maxsize=256)
def _enlarge(text: str, width: int, height: int) -> tuple[str, ...]:
    capitals = text.upper()
    for rows, (font, scale) in _FONTS.items():
        if rows <= height and text and all(char in font for char in capitals):
            lines = _draw(capitals, font, scale)
            if len(lines[0]) <= width:
                return lines
    return (text,)


def wrap_large(text: str, width: int, height: int) -> list[tuple[str, ...]]:
    """The text as lines of exactly this height, or none if some word cannot be drawn so."""
    lines: list[str] = []
    for word in text.split():
        if lines and len(enlarge(f"{lines[-1]} {word}", width, height)) == height:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    drawn = [enlarge(line, width, height) for line in lines]
    return drawn if all(len(line) == height for line in drawn) else []


def width_of(text: str, height: int) -> int:
    return get_cwidth(enlarge(text, 10**6, height)[0])


def _draw(text: str, font: dict[str, str], scale: int) -> tuple[str, ...]:
    glyphs = (font[char].split() for char in text)
    rows = ["".join(dot * scale for dot in ".".join(row)) for row in zip(*glyphs, strict=True)]
    rows = [row for row in rows for _ in range(scale)]
    rows += ["." * len(rows[0])] * (len(rows) % 2)
    pairs = zip(rows[::2], rows[1::2], strict=True)
    return tuple("".join(_HALVES[a + b] for a, b in zip(*pair, strict=True)) for pair in pairs)
