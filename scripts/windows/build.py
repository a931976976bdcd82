"""Assembles the Windows zip from hash-locked parts. scripts/build-windows sets up its tools."""

import argparse
import asyncio
import importlib.util
import json
import shutil
import subprocess
import sys
import tempfile
import textwrap
import tomllib
import zipfile
from pathlib import Path

import platformdirs
import rattler
from rattler.package_streaming import download_and_extract

from reckon_voice.language import load_language
from reckon_voice.message import FaultError
from scripts.environment import CHECKOUT
from scripts.windows import notices
from scripts.windows.model import add_model

HERE = Path(__file__).parent
PYTHON_VERSION = "3.11"
CACHE = platformdirs.user_cache_path("reckon-voice-build")
UNUSED = """
    *.pdb *.lib pythonw.exe include libs Scripts Tools info Library DLLs/*.pdb DLLs/_test*
    DLLs/_tkinter* DLLs/_ctypes_test* Lib/test Lib/idlelib Lib/tkinter Lib/turtledemo Lib/turtle.py
    Lib/ensurepip Lib/lib2to3 Lib/distutils Lib/pydoc_data Lib/venv **/__pycache__
"""
UNUSED_IN_PACKAGES = """
    bin .lock *.chm pythonwin adodbapi isapi win32comext win32/Demos win32/test win32/include
    win32/libs win32com/HTML win32com/demos win32com/test win32com/include win32com/libs
    comtypes/test numpy/**/tests numpy/**/*.lib numpy/**/*.pyi numpy/_core/include numpy/f2py
    numpy/distutils websockets* _sounddevice_data/*/*-asio.dll _sounddevice_data/*/*32bit*
    _sounddevice_data/*/*arm64* _sounddevice_data/*/*.dylib *.dist-info/direct_url.json
    *.dist-info/uv_*.json *.dist-info/RECORD **/__pycache__
"""


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/build-windows", description="Build the zip.")
    parser.add_argument(
        "--model",
        nargs="?",
        const=True,
        type=Path,
        metavar="ZIP",
        help="bundle the speech model from its publisher's zip, which is downloaded if not given",
    )
    parser.add_argument("--out", type=Path, default=CHECKOUT / "dist", metavar="FOLDER")
    args = parser.parse_args()
    try:
        archive = build(args.out, args.model)
    except FaultError as error:
        sys.exit(load_language().text(error.message))
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The zip was not built: {error}")
    print(f"Wrote {archive}, {archive.stat().st_size / 1e6:.1f} MB.")


def build(out: Path, model: Path | bool | None) -> Path:
    version = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    archive = out / f"reckon-voice-{version}-windows{'-with-model' if model else ''}.zip"
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        folder = scratch / "game"
        python = folder / "python"
        if model:  # first, as it is the likeliest part to be refused
            add_model(python, model if isinstance(model, Path) else None, scratch)
        print("Adding Python.", flush=True)
        parts = add_python(python)
        print("Adding the game and its libraries.", flush=True)
        add_packages(python / "Lib" / "site-packages")
        compile_launcher(folder / "reckon-voice.exe", scratch)
        write_for_notepad(folder / "Read me.txt", (HERE / "read-me.txt").read_text("utf-8"))
        write_for_notepad(folder / "Licences.txt", notices.gather(parts, python))
        shutil.copy(HERE / "report.cmd", folder / "Report a fault.cmd")
        write_zip(folder, archive)
    return archive


def add_python(python: Path) -> list[Path]:
    """Returns the unpacked packages that it was made from."""
    lines = (HERE / "python.lock").read_text().splitlines()
    parts = [fetch_package(*line.split()) for line in lines if not line.startswith("#")]
    for part in parts:
        if part.name.startswith("python-"):
            shutil.copytree(part, python, dirs_exist_ok=True)
    for part in parts:
        for library in [*part.glob("*.dll"), *part.glob("Library/bin/*.dll")]:
            # Of Microsoft's C runtime, which Windows has, only ucrtbase is kept: Wine needs it.
            if not library.name.startswith("api-ms-"):
                shutil.copy(library, python)
    remove(python, UNUSED)
    return parts


def fetch_package(sha256: str, file_name: str) -> Path:
    unpacked = CACHE / sha256 / file_name.removesuffix(".conda")
    if not unpacked.is_dir():
        CACHE.mkdir(parents=True, exist_ok=True)
        url = f"{rattler.Channel('conda-forge').base_url}win-64/{file_name}"
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, "package")
            found, _ = asyncio.run(_download(url, draft))
            if found.hex() != sha256:
                raise OSError(f"{file_name} does not match its SHA-256 in python.lock.")
            unpacked.parent.mkdir(exist_ok=True)
            draft.rename(unpacked)
    return unpacked


async def _download(url: str, folder: Path) -> tuple[bytes, bytes]:
    return await download_and_extract(rattler.Client(), url, folder)


def add_packages(site_packages: Path) -> None:
    install_for_windows(site_packages, "--require-hashes", "-r", CHECKOUT / "requirements.lock")
    install_for_windows(site_packages, "--reinstall-package", "reckon-voice", CHECKOUT)
    remove(site_packages, UNUSED_IN_PACKAGES)


def install_for_windows(target: Path, *what: str | Path) -> None:
    platform = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON_VERSION]
    # Without isolation, what builds a wheel is hash-locked too.
    options = ["--quiet", "--no-deps", "--no-build-isolation", "--link-mode", "copy"]
    command = [sys.executable, "-m", "uv", "pip", "install", "--python", sys.executable]
    subprocess.run([*command, *platform, *options, "--target", target, *what], check=True)


def compile_launcher(exe: Path, scratch: Path) -> None:
    lines = {
        "MISSING": load_language().words("launcher.missing"),
        "CRASHED": load_language().words("launcher.crashed"),
        "PRESS_ENTER": load_language().words("launcher.press_enter"),
    }
    wrapped = {name: "\r\n".join([*textwrap.wrap(line, 79), ""]) for name, line in lines.items()}
    defines = [f"#define {name} L{json.dumps(line)}\n" for name, line in wrapped.items()]
    (scratch / "words.h").write_text("".join(defines))
    zig = Path(importlib.util.find_spec("ziglang").origin).parent
    headers = ["-I", scratch, "-isystem", zig / "lib/libc/include/any-windows-any"]
    options = "-target x86_64-windows-gnu -Os -s -nostdlib -ffreestanding -fno-stack-protector"
    compiler = [sys.executable, "-m", "ziglang", "cc", *options.split(), *headers]
    linking = ["-lkernel32", "-Wl,--subsystem,console", "-o", scratch / exe.name]
    subprocess.run([*compiler, HERE / "launcher.c", *linking], check=True)
    shutil.copy(scratch / exe.name, exe)


def remove(folder: Path, patterns: str) -> None:
    for pattern in patterns.split():
        for path in list(folder.glob(pattern)):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)


def write_for_notepad(path: Path, content: str) -> None:
    path.write_text(content, encoding="utf-8-sig", newline="\r\n")


def write_zip(folder: Path, archive: Path) -> None:
    archive.parent.mkdir(parents=True, exist_ok=True)
    draft = archive.with_suffix(".part")
    with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            zipped.write(path, path.relative_to(folder))
    draft.replace(archive)


if __name__ == "__main__":
    main()
