"""Colours. No state is shown by colour alone, and the light and dark themes keep 7:1 contrast."""

from functools import cache
from typing import NamedTuple

from prompt_toolkit.styles import Style


class Palette(NamedTuple):
    edge: str
    picked: str
    faint: str  # borders of what cannot be used
    paper: str = "default"
    ink: str = "default"
    target: str = "default"
    quiet: str = "default"  # text of lesser weight
    warning: str = "default"


# Each colour is in the 256-colour palette, so terminals show it exactly.
PALETTES = {
    # The background is unknown, so all text keeps the terminal's own ink. Only borders have
    # colour, in mid tones that reach 3:1 on white, black and both Solarized backgrounds.
    "terminal": Palette(edge="#0087af", picked="#af5f00", faint="#767676"),
    "light": Palette(
        edge="#0000af",
        picked="#870000",
        faint="#4e4e4e",
        paper="#ffffff",
        ink="#000000",
        target="#0000af",
        quiet="#4e4e4e",
        warning="#870000",
    ),
    "dark": Palette(
        edge="#5fd7ff",
        picked="#ffd700",
        faint="#a8a8a8",
        paper="#000000",
        ink="#ffffff",
        target="#ffd700",
        quiet="#a8a8a8",
        warning="#ffafaf",
    ),
}


@cache
def theme_style(name: str) -> Style:
    palette = PALETTES[name]
    return Style.from_dict(
        {
            "paper": f"bg:{palette.paper} {palette.ink}",
            "strong": "bold",
            "edge": palette.edge,
            "picked": palette.picked,
            "faint": palette.faint,
            "quiet": palette.quiet,
            "target": palette.target,
            "refusal": f"bold {palette.warning}",
            # Never bold: reversed and bold, xterm can draw white on white.
            "focus": "reverse",
        }
    )
