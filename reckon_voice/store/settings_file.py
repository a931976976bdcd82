"""The settings file. It is TOML, read a line at a time so that one bad line spoils no other."""

import codecs
import json
import re
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from reckon_voice.message import message
from reckon_voice.store.files import Troubles, write_whole
from reckon_voice.store.settings import SPECS, Settings, Spec, Value

_HEADER = "# Reckon Voice settings. Change them in the game, or here while the game is closed."
_ASSIGNMENT = re.compile(r"""\s*["']?([\w -]+?)["']?\s*[=:](.*)""")
_QUOTES = "\"'\u201c\u201d\u2018\u2019"
_MOST_PROBLEMS = 5
_LONGEST_LINE = 500


class Reading(NamedTuple):
    settings: Settings
    problems: list[str]


class SettingsFile:
    def __init__(self, folder: Path, troubles: Troubles) -> None:
        self.path = folder / "settings.toml"
        self._troubles = troubles

    def exists(self) -> bool:
        try:
            return self.path.exists()
        except OSError:
            return False

    def load(self) -> Settings:
        try:
            settings, problems = read(self.path.read_bytes())
        except OSError:
            if self.exists():
                self._troubles.report(message("store.cannot_read", path=self.path))
            return Settings()
        if problems:
            shown = tuple(problems[:_MOST_PROBLEMS])
            self._troubles.report(message("store.check_settings", problems=shown, path=self.path))
        return settings

    def change(self, changes: dict[str, Value]) -> None:
        """Rewrite only these settings' lines, keeping the player's comments and mistakes."""
        try:
            text = _decode(self.path.read_bytes()) if self.exists() else _template()
            newline = "\r\n" if "\r\n" in text else "\n"
            lines = text.splitlines()
            for name, value in changes.items():
                _assign(lines, SPECS[name], value)
            write_whole(self.path, (newline.join(lines) + newline).encode())
        except OSError:
            self._troubles.cannot_write(self.path.parent)


def read(data: bytes) -> Reading:
    values: dict[str, Any] = {}
    problems = []
    for number, line in enumerate(_decode(data).splitlines(), 1):
        if not line.strip() or line.lstrip().startswith(("#", "[")):
            continue
        name, written = _split(line)
        if name not in SPECS:
            problems.append(f"Line {number} is ignored: {name or 'it'} is not a setting.")
        elif (value := SPECS[name].read(_unquote(written))) is None:
            shown = "".join(filter(str.isprintable, written.strip()))[:30] or "nothing"
            problems.append(
                f"On line {number}, {name} is {shown} but must be {SPECS[name].allowed}, "
                "so its default is used."
            )
            values.pop(name, None)
        else:
            values[name] = value
    return Reading(Settings(**values), problems)


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _split(line: str) -> tuple[str, str]:
    match = _ASSIGNMENT.fullmatch(line[:_LONGEST_LINE])
    return (re.sub("[ -]", "_", match[1].strip().casefold()), match[2]) if match else ("", "")


def _unquote(written: str) -> str:
    try:
        return str(tomllib.loads(f"value = {written.strip()}")["value"])
    except (ValueError, RecursionError):
        # Not TOML, but `view = line` and `sounds = True` are plain enough.
        return written.partition("#")[0].strip().strip(_QUOTES)


def _line(spec: Spec, value: Value) -> str:
    return f"{spec.name} = {json.dumps(value, ensure_ascii=False)}"


def _entry(spec: Spec, value: Value) -> list[str]:
    return ["", f"# {spec.about}", f"# Use {spec.allowed}.", _line(spec, value)]


def _template() -> str:
    entries = (line for spec in SPECS.values() for line in _entry(spec, spec.default))
    return "\n".join([_HEADER, *entries])


def _assign(lines: list[str], spec: Spec, value: Value) -> None:
    places = [i for i, line in enumerate(lines) if _split(line)[0] == spec.name]
    if not places:
        lines += _entry(spec, value)
    for place in places:
        comment = re.search(r"""\s+#[^"']*$""", lines[place])
        lines[place] = _line(spec, value) + (comment[0] if comment else "")
