"""Every word that a player can meet, looked up in gettext files that are keyed by name.

A language is a folder with one file for each area, which is read when first needed.
An entry may have other forms, told apart by `msgctxt`: "speech" where print would be misread
aloud, and "phrases" for what can be typed or said to choose it. Braille shows the last 18
characters, so "line" rewords an entry to end in what matters.
"""

import gettext
import string
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import polib

from reckon_voice.language.values import describe
from reckon_voice.message import Message, message

FOLDER = Path(__file__).parent / "en"


class AreaFile(NamedTuple):
    entries: dict[tuple[str, str], tuple[str, ...]]  # by name and form: each plural
    plural_of: Callable[[int], int]


def text(what: Message | str, form: str = "") -> str:
    """The words for a message, in this form if it has it. A name or a path stays as it is."""
    if isinstance(what, str):
        return what
    found = form_of(what, form)
    # A reply's last words are often in an inner message, so those keep their "line" form.
    inner_form = form if form == "line" else ""
    if found is None and (found := _format(what, "", inner_form)) is None:
        raise LookupError(what.id)
    return found


def words(message_id: str, /, **values: Any) -> str:
    return text(message(message_id, **values))


def value_text(value: Any, spec: str = "") -> str:
    """One of the game's values, as a message's field would give it."""
    return _Formatter("").format_field(value, spec)


def form_of(what: Message, form: str) -> str | None:
    """One form of a message, or None if the catalogue has no such form. `count` picks a plural."""
    return _format(what, form, inner_form=form)


def _format(what: Message, form: str, inner_form: str) -> str | None:
    area_name, _, name = what.id.partition(".")
    area, values = read_area(area_name), dict(what.values)
    if (plurals := area.entries.get((name, form))) is None:
        return None
    pattern = plurals[area.plural_of(values["count"])] if len(plurals) > 1 else plurals[0]
    return _Formatter(inner_form).vformat(pattern, (), values)


@cache
def read_area(name: str) -> AreaFile:
    file = polib.pofile(str(FOLDER / f"{name}.po"), encoding="utf-8")
    rule = file.metadata["Plural-Forms"].partition("plural=")[2].rstrip(";")
    entries = {
        (entry.msgid, entry.msgctxt or ""): tuple(entry.msgstr_plural.values()) or (entry.msgstr,)
        for entry in file
    }
    return AreaFile(entries, gettext.c2py(rule))


class _Formatter(string.Formatter):
    """Words the messages inside a message. {names:and} and {names:or} make a list of a tuple.

    After a slash comes the format of each part. `values.py` has the formats of the game's values.
    """

    def __init__(self, form: str) -> None:
        self._form = form

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Message):
            if format_spec == "phrase":  # the usual way to say it
                return text(value, "phrases").split(", ")[0]
            return text(value, format_spec or self._form)
        if described := describe(value, format_spec):
            return text(described, self._form)
        if type(value) is not tuple:
            return format(value, format_spec)
        format_spec, _, each = format_spec.partition("/")
        parts = [self.format_field(part, each) for part in value]
        if format_spec in ("and", "or") and len(parts) > 1:
            return words(f"common.{format_spec}", most=", ".join(parts[:-1]), last=parts[-1])
        return {"lines": "\n", "sentences": " "}.get(format_spec, ", ").join(parts)
