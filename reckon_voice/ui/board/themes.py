"""Colours. No state is shown by colour alone, and the light and dark themes keep 7:1 contrast."""

from typing import NamedTuple

from prompt_toolkit.styles import Style


class Palette(NamedTuple):
    paper: str
    ink: str
    accent: str
    picked: str
    grey: str
    warning: str


# Each colour is in the 256-colour palette, so terminals show it exactly.
PALETTES = {
    "terminal": Palette(
        "default", "default", "ansicyan", "ansigreen", "ansibrightblack", "default"
    ),
    "light": Palette("#ffffff", "#000000", "#0000af", "#005f00", "#4e4e4e", "#870000"),
    "dark": Palette("#000000", "#ffffff", "#5fd7ff", "#ffd700", "#a8a8a8", "#ffafaf"),
}


def theme_style(name: str) -> Style:
    palette = PALETTES[name]
    return Style.from_dict(
        {
            "paper": f"bg:{palette.paper} {palette.ink}",
            "strong": "bold",
            "edge": palette.accent,
            "picked": f"bold {palette.picked}",
            "grey": palette.grey,
            "refusal": f"bold {palette.warning}",
            "focus": f"bold reverse {palette.ink}",
        }
    )
