"""Finding and loading the Vosk speech model. Vosk itself is imported only to load one."""

import os
from pathlib import Path
from typing import Any

from reckon_voice.recognition.model_trial import Verdict, open_model, try_model

MODEL_VARIABLE = "RECKON_VOICE_MODEL"
MODELS_FOLDER = "models"
INSTALLED_NAME = "vosk"
CHECKOUT = Path(__file__).parents[2]

FAULTS = {
    Verdict.NO_VOSK: (
        "The speech recogniser, Vosk, cannot start on this computer. "
        "Reinstall Reckon Voice, or play with --no-voice."
    ),
    Verdict.NO_GRAMMAR: (
        "The speech model in {place} cannot be limited to the game's words. "
        "Use one of Vosk's small English models."
    ),
    Verdict.DAMAGED: (
        "The speech model in {place} is damaged. Run reckon-voice model install to get a new one."
    ),
    Verdict.UNFINISHED: (
        "The speech model in {place} could not be checked. Close other programs and try again."
    ),
}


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


def check_model(path: Path, place: object) -> None:
    """Raise ModelError unless the model really works. The message says it is in `place`."""
    verdict = try_model(path) if _takes_grammars(path) else Verdict.NO_GRAMMAR
    if verdict is not Verdict.WORKS:
        raise ModelError(FAULTS[verdict].format(place=place))


def load_model(path: Path) -> Any:
    """The `vosk.Model` in a folder. Slow enough to belong off the event loop."""
    check_model(path, place=path)
    try:
        return open_model(path)
    except Exception as error:  # Vosk raises a bare Exception.
        raise ModelError(FAULTS[Verdict.DAMAGED].format(place=path)) from error


def _is_model(folder: Path) -> bool:
    # Older models keep every file in one folder.
    return _has_files(folder, "am/final.mdl") or _has_files(folder, "final.mdl", "mfcc.conf")


def _takes_grammars(model: Path) -> bool:
    """Large models come with one fixed graph, and Vosk ignores any grammar given to them."""
    return not (_has_files(model, "graph/HCLG.fst") or _has_files(model, "HCLG.fst"))


def _has_files(folder: Path, *names: str) -> bool:
    try:
        return all((folder / name).is_file() for name in names)
    except OSError:
        return False
