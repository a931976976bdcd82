"""Puts the speech model in the Windows zip. Only its publisher's own zip is accepted."""

import hashlib
import shutil
from collections.abc import Sequence
from pathlib import Path

from reckon_voice.language import load_language
from reckon_voice.recognition.model.download import Source, fetch, official_sources
from reckon_voice.recognition.model.loading import MODELS_FOLDER
from reckon_voice.recognition.model.unpack import unpack


def add_model(
    python: Path, archive: Path | None, scratch: Path, sources: Sequence[Source] = ()
) -> None:
    english = load_language()
    sources = sources or official_sources(english)
    if archive is None:
        archive = scratch / "model.zip"
        for progress in fetch(sources, archive):
            print(english.text(progress), flush=True)
    with archive.open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != sources[0].sha256:
            raise OSError(f"{archive} is not the publisher's zip. Get it from {sources[0].url}")
    model = unpack(archive, scratch / "model", str(archive))
    shutil.copytree(model, python / MODELS_FOLDER / model.name)
