"""The `doctor` command: checks everything that the game depends on."""

import shutil
import tempfile
from argparse import Namespace
from collections.abc import Iterator
from typing import NamedTuple

from reckon_voice.app.process import stray_output_logged
from reckon_voice.audio import checks
from reckon_voice.audio.checks import Finding
from reckon_voice.cli.announcer import announcing, stored_preferences
from reckon_voice.game.levels import LEVELS
from reckon_voice.language.catalogue import text, words
from reckon_voice.message import FaultError
from reckon_voice.recognition.model import check_model, find_model
from reckon_voice.session.preferences import Preferences
from reckon_voice.store.files import Folders, Troubles
from reckon_voice.store.records import RecordStore
from reckon_voice.ui.terminal import can_draw

_SMALLEST_WINDOW = (40, 12)


class Check(NamedTuple):
    name: str
    finding: Finding
    needed: bool = True


def doctor(args: Namespace) -> int:
    folders, troubles = Folders.find(), Troubles()
    preferences = stored_preferences(folders, troubles, args.speech)
    print("Checking. Say a few words, so that the microphone's level can be measured.", flush=True)
    # Everything is checked before anything is said, or the microphone would hear the report.
    with stray_output_logged(folders.logs):
        results = list(_checks(folders, preferences, troubles))
    broken = [check.name.lower() for check in results if check.needed and not check.finding.ok]
    with announcing(folders, preferences) as announcer:
        for name, finding, needed in results:
            verdict = "OK" if finding.ok else "problem" if needed else "optional"
            announcer.say(f"{name}: {verdict}. {text(finding.message)}")
        announcer.say(f"To mend: {', '.join(broken)}." if broken else "Everything needed works.")
    return 1 if broken else 0


def _checks(folders: Folders, preferences: Preferences, troubles: Troubles) -> Iterator[Check]:
    settings = preferences.settings
    # Judged by the settings and not by this run, whose output may be going to a file.
    speaks = settings.speech == "builtin" or (settings.speech, settings.view) == (
        "automatic",
        "board",
    )
    yield Check("Terminal", _terminal(), needed=False)
    yield Check("Speech engine", checks.check_speech(), speaks)
    microphone = checks.check_microphone(settings.input_device)
    yield Check(
        "Speakers", checks.check_speakers(settings.output_device), speaks or settings.sounds == "on"
    )
    if settings.speech == "screen-reader":
        yield Check("Screen reader", checks.check_screen_reader())
    yield Check("Microphone", microphone, settings.listen)
    yield Check("Speech model", _model(folders), settings.listen)
    yield Check("Data folder", _data_folder(folders, troubles))


def _terminal() -> Finding:
    if not can_draw():
        return Finding(False, "Only the line view works here. For the board, use a full terminal.")
    columns, rows = shutil.get_terminal_size()
    if columns < _SMALLEST_WINDOW[0] or rows < _SMALLEST_WINDOW[1]:
        return Finding(
            False, f"It is {columns} by {rows}. Enlarge it to 40 by 12 to see a whole board."
        )
    return Finding(True, f"It is {columns} by {rows}, and can show both views.")


def _model(folders: Folders) -> Finding:
    try:
        if (path := find_model(folders.data)) is None:
            return Finding(False, words("model.missing"))
        check_model(path, place=path)
    except FaultError as error:
        return Finding(False, text(error.message))
    return Finding(True, "It is installed and loads.")


def _data_folder(folders: Folders, troubles: Troubles) -> Finding:
    try:
        folders.data.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folders.data, buffering=0) as file:
            file.write(b"test")
    except OSError:
        troubles.cannot_write(folders.data)
    records = RecordStore(folders.data, troubles)
    for level in LEVELS:
        records.summary(level)
    faults = [text(fault) for fault in troubles.take()]
    return Finding(not faults, " ".join(faults) or f"It can be written to: {folders.data}")
