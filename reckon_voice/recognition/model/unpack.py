"""Copying a model out of a zip or folder that cannot be trusted."""

import os
import shutil
import stat
import zipfile
import zlib
from pathlib import Path, PureWindowsPath

from reckon_voice.message import FaultError, Message, message
from reckon_voice.recognition.model.loading import model_in

# Several times the largest English model that takes a grammar.
MOST_BYTES = 1_000_000_000
MOST_FILES = 1_000
# Other methods are expanded in memory with no limit, whatever size the zip declares.
SAFE_COMPRESSION = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
# The last three are how zipfile reports passwords, bad names and missing data.
ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError)
# One name as both a file and a folder. Windows reports that as a missing path.
NAME_CLASHES = (NotADirectoryError, IsADirectoryError, FileExistsError, FileNotFoundError)


def unpack(source: Path, destination: Path, name: Message | str) -> Path:
    """Copy a zip or folder to `destination` and return the model there.

    Messages call the source `name`.
    """
    if not source.is_dir():
        _extract(source, destination, name)
    elif model := model_in(source):
        _copy(model, destination, name)
    # Unzipping on Windows wraps a model in a second folder, so look one level further.
    for folder in (destination, *sorted(destination.glob("*"))):
        if model := model_in(folder):
            return model
    raise FaultError(message("model.none_in", name=name))


def _extract(archive: Path, destination: Path, name: Message | str) -> None:
    try:
        with zipfile.ZipFile(archive) as zipped:
            entries = zipped.infolist()
            _check_size(len(entries), sum(entry.file_size for entry in entries), name)
            for entry in entries:
                _check_entry(entry, name)
            zipped.extractall(destination)
    except (*ZIP_FAULTS, *NAME_CLASHES) as error:
        raise FaultError(message("model.bad_zip", name=name)) from error


def _check_entry(entry: zipfile.ZipInfo, name: Message | str) -> None:
    # Windows' rules are the stricter: they know both slashes, and drives.
    path = PureWindowsPath(entry.filename)
    is_link = stat.S_ISLNK(entry.external_attr >> 16)
    if path.anchor or ".." in path.parts or is_link:
        raise FaultError(message("model.unsafe_zip", name=name))
    if entry.compress_type not in SAFE_COMPRESSION:
        raise FaultError(message("model.odd_zip", name=name))


def _copy(model: Path, destination: Path, name: Message | str) -> None:
    """Copy contents alone, so that links and read-only modes are left behind."""
    files: list[Path] = []
    size = 0
    for folder, _, names in os.walk(model, followlinks=True):
        for file in filter(Path.is_file, (Path(folder, each) for each in names)):
            files.append(file)
            size += file.stat().st_size
            _check_size(len(files), size, name)
    for file in files:
        copy = destination / file.relative_to(model)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def _check_size(files: int, size: int, name: Message | str) -> None:
    if files > MOST_FILES or size > MOST_BYTES:
        raise FaultError(message("model.too_much", name=name))
