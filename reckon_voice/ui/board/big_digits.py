"""Large digits, three pixels by five."""

_PIXELS = {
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
    "?": "### ..# .## ... .#.",
}
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}
TALL, SHORT = 5, 3


def enlarge(text: str, width: int, height: int) -> list[str]:
    """The text at the largest size that fits, or as it is."""
    rows = [".".join(_PIXELS[char].split()[row] for char in text) for row in range(TALL)]
    if height >= TALL and 2 * len(rows[0]) <= width:
        return [row.replace("#", "██").replace(".", "  ") for row in rows]
    if height >= SHORT and len(rows[0]) <= width:
        rows.append("." * len(rows[0]))
        pairs = zip(rows[::2], rows[1::2], strict=True)
        return ["".join(_HALVES[a + b] for a, b in zip(*pair, strict=True)) for pair in pairs]
    return [text]
