"""Gathers the licence of everything in the Windows zip into one text."""

import json
import re
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

_OPENING = """Reckon Voice is under the MIT licence. It comes with the parts below, whose unused
files are left out. Each one's source is at its address. The full licences follow the list."""
_LICENCE_FILE = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)


class Part(NamedTuple):
    name: str
    licence: str
    address: str
    files: list[Path]


# Inside other parts, which do not carry these notices. NumPy's notice has the GCC texts.
_MODEL = Part("vosk-model-small-en-us-0.15", "Apache-2.0", "https://alphacephei.com/vosk", [])
_INSIDE_OTHERS = [
    Part("Kaldi, in vosk", "Apache-2.0", "https://github.com/alphacep/kaldi", []),
    Part("GCC's libraries, in vosk", "GPL-3.0 WITH GCC-exception-3.1", "https://gcc.gnu.org", []),
    Part("PortAudio, in sounddevice", "MIT", "https://www.portaudio.com", []),
    Part("libsndfile, in soundfile", "LGPL-2.1", "https://github.com/libsndfile/libsndfile", []),
]


def gather(python_parts: list[Path], python: Path) -> str:
    parts = [*map(_conda_part, python_parts), *_wheels(python / "Lib" / "site-packages")]
    parts += [*_INSIDE_OTHERS, *([_MODEL] if (python / "models").is_dir() else [])]
    sections = [_OPENING, "\n".join(f"{p.name}: {p.licence}. {p.address}" for p in parts)]
    for part in parts:
        for file in filter(Path.is_file, part.files):
            content = file.read_text("utf-8", errors="replace").strip()
            sections.append(f"Notice for {part.name}, from {file.name}\n\n{content}")
    return "\n\n\n".join(sections) + "\n"


def _conda_part(folder: Path) -> Part:
    about = json.loads((folder / "info" / "about.json").read_text("utf-8"))
    files = sorted(folder.glob("info/licenses/**/*"))
    return Part(folder.name.rpartition("-")[0], about["license"], about["home"], files)


def _wheels(site_packages: Path) -> Iterator[Part]:
    for folder in sorted(site_packages.glob("*.dist-info")):
        name = folder.name.partition("-")[0]
        about = next(iter(distributions(name=name, path=[str(site_packages)]))).metadata
        classified = [c for c in about.get_all("Classifier", []) if c.startswith("License ::")]
        names = [about.get("License-Expression"), *classified, about.get("License"), "see below"]
        licence = next(filter(None, names)).rpartition(":: ")[2].splitlines()[0]
        links = [about.get("Home-page"), *about.get_all("Project-URL", [])]
        addresses = re.findall(r"https?://\S+", " ".join(filter(None, links)))
        address = addresses[0] if addresses else "Its source is the Python package of this name."
        files = [
            path
            for path in sorted([*folder.rglob("*"), *site_packages.glob(f"_{name}_data/*")])
            if _LICENCE_FILE.search(str(path.relative_to(folder.parent)))
        ]
        yield Part(f"{about['Name']} {about['Version']}", licence, address, files)
