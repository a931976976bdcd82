"""Every setting, with its default, its allowed values and what it is for."""

from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

Value = str | int | bool
AUTOMATIC = "automatic"

_TRUTHS = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


class Spec(NamedTuple):
    name: str
    default: Value
    label: str
    about: str
    choices: tuple[str, ...] = ()  # none: any text
    span: range | None = None
    presets: tuple[int, ...] = ()  # the numbers that a menu offers

    @property
    def allowed(self) -> str:
        if self.span:
            return f"a whole number from {self.span[0]} to {self.span[-1]}"
        if isinstance(self.default, bool):
            return "true or false"
        if self.choices:
            return f"{', '.join(self.choices[:-1])} or {self.choices[-1]}"
        return 'a name, or "" for the default'

    def read(self, text: str) -> Value | None:
        """The value that a player means by this text, or None if it is not allowed."""
        word = text.strip().casefold().replace("_", "-").replace(" ", "-")
        if self.span:
            digits = word.removesuffix(".0")
            is_number = digits.isdecimal() and len(digits) < 10
            return int(digits) if is_number and int(digits) in self.span else None
        if isinstance(self.default, bool):
            return _TRUTHS.get(word)
        if word in _TRUTHS and "off" in self.choices:
            word = "on" if _TRUTHS[word] else "off"
        if self.choices:
            return word if word in self.choices else None
        return text.strip() if text.isprintable() else None


def _setting(default: Value, label: str, about: str, *choices: str, **numbers: Any) -> Any:
    return field(
        default=default, metadata={"spec": Spec("", default, label, about, choices, **numbers)}
    )


@dataclass(frozen=True)
class Settings:
    view: str = _setting(
        "board", "View", "The line view suits screen readers and braille.", "board", "line"
    )
    speech: str = _setting(
        AUTOMATIC,
        "Speech output",
        "Automatic is the game's voice in the board view, and off in the line view.",
        *(AUTOMATIC, "builtin", "screen-reader", "off"),
    )
    voice: str = _setting("", "Voice", "Which of this computer's voices the game speaks with.")
    rate: int = _setting(
        175,
        "Speech rate",
        "Words a minute.",
        span=range(80, 451),
        presets=(80, 110, 140, 175, 210, 250, 300, 350, 400, 450),
    )
    volume: int = _setting(
        100, "Volume", "Percent.", span=range(101), presets=(10, 25, 40, 55, 70, 85, 100)
    )
    wording: str = _setting("full", "Wording", "Terse replies leave out advice.", "full", "terse")
    digits: bool = _setting(False, "Digit by digit", "Says 175 as one seven five.")
    sounds: str = _setting(
        AUTOMATIC, "Sounds", "Automatic plays them whenever speech is on.", AUTOMATIC, "on", "off"
    )
    timing: str = _setting(
        AUTOMATIC,
        "Timing",
        "When tiles turn. Automatic is self-paced with a screen reader or switch, else standard.",
        *(AUTOMATIC, "standard", "slow", "self-paced"),
    )
    slow_factor: int = _setting(
        3,
        "Slow factor",
        "How many times longer slow timing is.",
        span=range(2, 11),
        presets=tuple(range(2, 11)),
    )
    theme: str = _setting(
        "terminal", "Theme", "Terminal keeps your own colours.", "terminal", "light", "dark"
    )
    large_digits: bool = _setting(False, "Large digits", "Draws the tiles' numbers large.")
    reduced_motion: bool = _setting(False, "Reduced motion", "Turns off the sliding of tiles.")
    scanning: bool = _setting(False, "Scanning", "The cursor moves by itself, for one switch.")
    scan_ms: int = _setting(
        1200,
        "Scan time",
        "Milliseconds on each item, after its label has been spoken.",
        span=range(50, 10_001),
        presets=(400, 600, 900, 1200, 1600, 2000, 3000, 5000),
    )
    bounce_ms: int = _setting(
        0,
        "Bounce delay",
        "Milliseconds in which a second press of the same key is ignored.",
        span=range(2001),
        presets=(0, 100, 200, 300, 500, 750, 1000),
    )
    coach: bool = _setting(False, "Picture words", "Adds a Major System word to Reckon's results.")
    listen: bool = _setting(False, "Voice control", "Opens the microphone for spoken commands.")
    confirm: bool = _setting(
        True, "Confirmation", "Asks before a spoken command that cannot be undone."
    )
    headphones: bool = _setting(False, "Headphones", "Lets any spoken command interrupt speech.")
    wake_word: bool = _setting(False, "Wake word", "Spoken commands must start with the wake word.")
    input_device: str = _setting("", "Input device", "The microphone's name, or part of it.")
    output_device: str = _setting("", "Output device", "The speakers' name, or part of it.")


SPECS: dict[str, Spec] = {
    f.name: f.metadata["spec"]._replace(name=f.name) for f in fields(Settings)
}
