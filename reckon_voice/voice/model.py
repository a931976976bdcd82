"""Finding and loading the Vosk speech model. Vosk itself is imported only to load one."""

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

MODEL_VARIABLE = "RECKON_VOICE_MODEL"
MODELS_FOLDER = "models"
INSTALLED_NAME = "vosk"
CHECKOUT = Path(__file__).parents[2]
STDERR = 2


class ModelError(Exception):
    """A fault with the speech model. Its text is one plain line with a remedy."""


def installed_path(data_folder: Path) -> Path:
    """Where an install puts the model."""
    return data_folder / MODELS_FOLDER / INSTALLED_NAME


def find_model(data_folder: Path) -> Path | None:
    """The model named by RECKON_VOICE_MODEL, or in the data folder, or in a checkout."""
    if chosen := os.environ.get(MODEL_VARIABLE):
        # Path.expanduser would raise on an unknown user's name.
        if model := model_in(Path(os.path.expanduser(chosen))):  # noqa: PTH111
            return model
        raise ModelError(
            f"{MODEL_VARIABLE} is set to {chosen}, which holds no speech model. "
            "Set it to an unzipped Vosk model's folder, or unset it."
        )
    places = [installed_path(data_folder), data_folder / MODELS_FOLDER]
    if (CHECKOUT / "pyproject.toml").is_file():
        places.append(CHECKOUT / MODELS_FOLDER)
    return next(filter(None, map(model_in, places)), None)


def model_in(folder: Path) -> Path | None:
    """The folder itself if it is a model, or else the first model directly inside it."""
    if _is_model(folder):
        return folder
    try:
        return next(filter(_is_model, sorted(folder.iterdir())), None)
    except OSError:
        return None


def load_model(path: Path) -> Any:
    """The `vosk.Model` in a folder, loaded without printing anything."""
    try:
        import vosk
    except Exception as error:  # A missing native library fails in several ways.
        raise ModelError(
            "The speech recogniser, Vosk, cannot start on this computer. "
            "Reinstall Reckon Voice, or play with --no-voice."
        ) from error
    vosk.SetLogLevel(-1)
    try:
        with _stderr_discarded(), _openable_name(path) as name:
            model = vosk.Model(name)
    except Exception as error:  # Vosk raises a bare Exception.
        raise ModelError(
            f"The speech model in {path} is damaged or cannot be read. "
            "Run reckon-voice model install to get a new one."
        ) from error
    if not _has_files(_graph_folder(path), "HCLr.fst", "Gr.fst"):
        raise ModelError(
            f"The speech model in {path} cannot be limited to the game's words. "
            "Use one of Vosk's small English models."
        )
    return model


def _is_model(folder: Path) -> bool:
    # Older models keep every file in one folder.
    return _has_files(folder, "am/final.mdl") or _has_files(folder, "final.mdl", "mfcc.conf")


def _graph_folder(model: Path) -> Path:
    return model / "graph" if _has_files(model, "am/final.mdl") else model


def _has_files(folder: Path, *names: str) -> bool:
    try:
        return all((folder / name).is_file() for name in names)
    except OSError:
        return False


@contextlib.contextmanager
def _openable_name(path: Path) -> Iterator[str]:
    """A name for the folder that Vosk can open: on Windows it must have no accents."""
    if sys.platform != "win32" or str(path).isascii():
        yield str(path)
    elif (short := _short_name(path)).isascii():
        yield short
    else:
        # A last resort for drives without short names, as every thread sees the change.
        with contextlib.chdir(path):
            yield "."


def _short_name(path: Path) -> str:
    """The path in Windows' old 8.3 form, or unchanged where it has none."""
    if sys.platform == "win32":
        import ctypes

        longest_path = 32768
        name = ctypes.create_unicode_buffer(longest_path)
        if ctypes.windll.kernel32.GetShortPathNameW(str(path), name, longest_path):
            return name.value
    return str(path)


@contextlib.contextmanager
def _stderr_discarded() -> Iterator[None]:
    """Vosk's native code prints its errors whatever the log level."""
    saved = os.dup(STDERR)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), STDERR)
        yield
    finally:
        os.dup2(saved, STDERR)
        os.close(saved)
