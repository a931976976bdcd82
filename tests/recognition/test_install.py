import dataclasses
import io
import random
import shutil
import signal
import socket
import stat
import subprocess
import sys
import zipfile

import pytest

from reckon_voice.message import FaultError
from reckon_voice.recognition.model.install import download, install_from
from reckon_voice.recognition.model.loading import find_model, installed_path, load_model
from reckon_voice.recognition.model.unpack import MOST_BYTES, MOST_FILES
from tests.support.download_server import DownloadServer
from tests.support.english import ENGLISH, text
from tests.support.faults import fails_with
from tests.support.model import model_path
from tests.support.systems import needs_linux, needs_unix

OLD = b"the model that was here first"


def zip_of(entries, compression=zipfile.ZIP_STORED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as zipped:
        for name, content in entries.items():
            zipped.writestr(name, content)
    return buffer.getvalue()


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


LOOKALIKE = zip_of({"small/am/final.mdl": random.Random(1).randbytes(400_000)})


@pytest.fixture
def data(tmp_path, monkeypatch):
    """A data folder that already has a model."""
    monkeypatch.delenv("RECKON_VOICE_MODEL", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    folder = tmp_path / "données"
    (installed_path(folder) / "am").mkdir(parents=True)
    (installed_path(folder) / "am/final.mdl").write_bytes(OLD)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def server():
    with DownloadServer(LOOKALIKE) as running:
        yield running


def contents(data):
    return [path.name for path in (data / "models").iterdir() if path.name != ".lock"]


def assert_unchanged(data):
    assert contents(data) == ["vosk"]
    assert (find_model(data) / "am/final.mdl").read_bytes() == OLD


def refusal(install, data):
    """The one line that a failed install gives, having changed nothing."""
    with pytest.raises(FaultError) as raised:
        install()
    assert_unchanged(data)
    (line,) = text(raised.value.message).splitlines()
    return line


def test_the_real_model_is_downloaded_from_the_second_address_and_loads(data):
    real = model_path()
    files = filter(lambda path: path.is_file(), real.rglob("*"))
    body = zip_of({file.relative_to(real.parent).as_posix(): file.read_bytes() for file in files})
    said = []
    with DownloadServer(body) as server:
        path = download(
            ENGLISH, data, said.append, [server.source("missing"), server.source("redirected")]
        )
    assert list(map(text, said)) == [
        "Downloading the speech model, 71 megabytes, from 127.0.0.1.",
        "The download from 127.0.0.1 was refused, with error 404. Trying another address.",
        "Downloading the speech model, 71 megabytes, from 127.0.0.1.",
        "25 percent downloaded.",
        "50 percent downloaded.",
        "75 percent downloaded.",
        "Checking the speech model.",
        "The speech model is installed.",
    ]
    assert contents(data) == ["vosk"]
    assert find_model(data) == path
    assert load_model(path).vosk_model_find_word("plus") > 0


def test_a_folder_is_copied_even_onto_itself(data):
    expected = (model_path() / "am/final.mdl").read_bytes()
    shutil.rmtree(data)
    for source in (model_path(), data / "models"):
        assert (install_from(source, data, print) / "am/final.mdl").read_bytes() == expected
        assert contents(data) == ["vosk"]


@pytest.mark.parametrize(
    ("behaviour", "fault"),
    [
        ("missing", "was refused, with error 404"),
        ("truncated", "was cut short"),
        ("reset", "was interrupted" if sys.platform == "linux" else "Check your connection"),
        ("altered", "was damaged or altered"),
        ("endless", "was larger than the real model"),
        ("whole", "The speech model in the download is damaged"),
    ],
)
def test_a_bad_download_changes_nothing(data, server, behaviour, fault):
    assert fault in refusal(
        lambda: download(ENGLISH, data, print, [server.source(behaviour)]), data
    )


@pytest.mark.parametrize("behaviour", ["stalled", "dripping"])
def test_a_stalled_download_gives_up(data, server, behaviour):
    source = server.source(behaviour, patience_seconds=1)
    assert "stalled. Check your connection" in refusal(
        lambda: download(ENGLISH, data, print, [source]), data
    )


def test_a_server_that_is_not_listening(data, server):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}/"
        source = dataclasses.replace(server.source("whole"), url=url)
        assert "could not connect" in refusal(
            lambda: download(ENGLISH, data, print, [source]), data
        )


@pytest.mark.parametrize("moment", ["Downloading", "50 percent", "Checking"])
@pytest.mark.parametrize("reason", [KeyboardInterrupt, BrokenPipeError])
def test_progress_cancels_by_raising(data, server, moment, reason):
    def progress(sentence):
        if text(sentence).startswith(moment):
            raise reason

    with pytest.raises(reason):
        download(ENGLISH, data, progress, [server.source("whole")] * 2)
    assert_unchanged(data)


def start_download(data, source, preamble=""):
    needs_unix("signals and limits on files")
    program = f"""
import pathlib, resource, signal, sys
from reckon_voice.recognition.model.install import Source, download
from tests.support.english import ENGLISH, text
from reckon_voice.message import FaultError
signal.signal(signal.SIGINT, signal.default_int_handler)
{preamble}
try:
    download(ENGLISH, pathlib.Path(sys.argv[1]), lambda step: print(text(step)), [{source!r}])
except FaultError as error:
    print(text(error.message))
"""
    command = [sys.executable, "-uBc", program, data]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def wait_for(child, words):
    assert any(words in line for line in child.stdout)


def test_ctrl_c_while_waiting_for_the_server(data, server):
    with start_download(data, server.source("stalled")) as child:
        wait_for(child, "25 percent")
        child.send_signal(signal.SIGINT)
    assert child.returncode == -signal.SIGINT
    assert_unchanged(data)


def test_an_install_is_left_alone_while_it_lives_and_cleared_once_killed(data, server):
    with start_download(data, server.source("stalled")) as child:
        wait_for(child, "25 percent")
        with fails_with("already being installed"):
            download(ENGLISH, data, print, [server.source("whole")])
        child.kill()
    assert ".installing" in contents(data)
    assert (find_model(data) / "am/final.mdl").read_bytes() == OLD
    assert "404" in refusal(
        lambda: download(ENGLISH, data, print, [server.source("missing")]), data
    )


def test_a_kill_between_the_two_renames_keeps_the_old_model(data, server):
    installed_path(data).rename(data / "models/vosk-previous")
    assert (find_model(data) / "am/final.mdl").read_bytes() == OLD
    assert "404" in refusal(
        lambda: download(ENGLISH, data, print, [server.source("missing")]), data
    )


def test_a_disk_that_fills_during_the_download(data, server):
    needs_linux("/dev/full")

    def fill_the_disk(sentence):
        (data / "models/.installing/download.zip").symlink_to("/dev/full")

    line = refusal(
        lambda: download(ENGLISH, data, fill_the_disk, [server.source("whole")] * 2), data
    )
    assert "There is no room" in line


def test_room_for_the_zip_but_not_for_what_is_in_it(data):
    body = zip_of({"small/am/final.mdl": bytes(1_000_000)}, zipfile.ZIP_DEFLATED)
    limit = "resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))"
    with DownloadServer(body) as server, start_download(data, server.source("whole"), limit) as run:
        wait_for(run, "75 percent")
        wait_for(run, "There is no room")
    assert_unchanged(data)


def test_a_data_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    with fails_with("Check that you may read and write there"):
        install_from(model_path(), tmp_path / "file", print)


BAD_ZIPS = {
    "parent": (zip_of({"small/../../../../../escaped": "x"}), "reaches outside"),
    "backslashes": (zip_of({"..\\escaped": "x"}), "reaches outside"),
    "drive": (zip_of({"C:escaped": "x"}), "reaches outside"),
    "link": (zip_of({link("small"): "../../../..", "small/escaped": "x"}), "reaches outside"),
    "many files": (zip_of({str(n): "" for n in range(MOST_FILES + 1)}), "far more"),
    "bzip2": (zip_of({"small/am/final.mdl": "x"}, zipfile.ZIP_BZIP2), "Unzip it yourself"),
    "file as folder": (zip_of({"small": "x", "small/am/final.mdl": "x"}), "Cannot unzip"),
    "cut short": (LOOKALIKE[:-1000], "Cannot unzip"),
    "bad checksum": (LOOKALIKE[:999] + bytes(8) + LOOKALIKE[1007:], "Cannot unzip"),
    "web page": (b"<html>Sign in to the wi-fi</html>", "Cannot unzip"),
    "empty": (zip_of({}), "There is no speech model"),
    "not a model": (zip_of({"holiday/beach.jpg": "x"}), "There is no speech model"),
    "damaged model": (LOOKALIKE, "is damaged"),
    "fixed graph": (zip_of({"am/final.mdl": "x", "graph/HCLG.fst": "x"}), "cannot be limited"),
}


@pytest.mark.parametrize(("body", "fault"), BAD_ZIPS.values(), ids=BAD_ZIPS)
def test_a_bad_zip_changes_nothing(tmp_path, data, body, fault):
    archive = tmp_path / "model.zip"
    archive.write_bytes(body)
    assert fault in refusal(lambda: install_from(archive, data, print), data)
    assert not list(tmp_path.rglob("*escaped"))


def test_a_zip_with_an_absolute_path(tmp_path, data):
    archive = tmp_path / "model.zip"
    archive.write_bytes(zip_of({str(tmp_path / "escaped"): "x"}))
    assert "reaches outside" in refusal(lambda: install_from(archive, data, print), data)
    assert not (tmp_path / "escaped").exists()


def test_a_zip_bomb(tmp_path, data):
    archive = tmp_path / "model.zip"
    zeros = bytes(MOST_BYTES // 100)
    with (
        zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zipped,
        zipped.open("small/am/final.mdl", "w") as entry,
    ):
        for _ in range(101):
            entry.write(zeros)
    assert "far more" in refusal(lambda: install_from(archive, data, print), data)


@pytest.mark.parametrize(("name", "fault"), [("typo", "no zip or folder"), ("", "no speech model")])
def test_a_place_with_no_model(tmp_path, data, name, fault):
    assert fault in refusal(lambda: install_from(tmp_path / name, data, print), data)
