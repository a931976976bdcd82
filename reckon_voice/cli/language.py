"""The language of this run."""

import os
from pathlib import Path

from reckon_voice.language import Language, load_language
from reckon_voice.message import Message, message

_VARIABLE = "RECKON_VOICE_LANGUAGE"


def chosen_language() -> tuple[Language, Message | None]:
    """English, unless a translator has named a folder to try. If that is faulty, why."""
    if not (folder := os.environ.get(_VARIABLE)):
        return load_language(), None
    try:
        language = load_language(Path(folder).resolve(strict=True))
        _ = language.grammar, language.speech, language.pictures  # now, and not in mid-game
    except (OSError, ValueError, TypeError, LookupError) as error:
        fault = message("cli.bad_language", folder=folder, cause=str(error), variable=_VARIABLE)
        return load_language(), fault
    return language, None
