import tomllib
from dataclasses import asdict

import pytest

from reckon_voice.language.catalogue import text
from reckon_voice.store.files import Troubles
from reckon_voice.store.settings import SPECS, Settings
from reckon_voice.store.settings_file import SettingsFile, read

TEXT = '# Mine\nview = "line"\nrate = 300  # fast\ndigits = true\nvoice = "Zoë #2"\n'
MEANT = Settings(view="line", rate=300, digits=True, voice="Zoë #2")


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("view", "VIEW").replace("line", "Line").replace("true", "True").encode(),
        TEXT.replace('"line"', "line").replace("true", "on").replace("300", '"300"').encode(),
        TEXT.replace('"line"', "\u201cline\u201d").replace(" = ", "\t=\u00a0").encode(),
        f"[settings]\n\n{TEXT}".rstrip().encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(data):
    assert read(data) == (MEANT, [])


@pytest.mark.parametrize(
    "bad", ["theme = 'pink'", "volume = 101", "volume =", "coach = [", "tehme = 1"]
)
def test_a_bad_value_is_named_and_falls_back_alone(home, bad):
    troubles = Troubles()
    file = SettingsFile(home, troubles)
    file.path.write_bytes(written := f"{bad}\n{TEXT}".encode())
    assert file.load() == MEANT
    assert bad.split()[0] in text(troubles.take()[0])
    assert file.path.read_bytes() == written


def test_a_change_keeps_every_other_line(home):
    file = SettingsFile(home, Troubles())
    file.path.write_bytes(f"theme = pink\n{TEXT}".replace("\n", "\r\n").encode())
    file.change({"rate": 80})
    expected = f"theme = pink\n{TEXT}".replace("300", "80").replace("\n", "\r\n")
    assert file.path.read_bytes() == expected.encode()


def test_a_new_file_is_commented_toml_with_every_setting(home):
    file = SettingsFile(home, Troubles())
    file.change({"input_device": 'USB "Mic" \\ 2'})
    written = file.path.read_text(encoding="utf-8")
    assert (
        tomllib.loads(written)
        == asdict(Settings(input_device='USB "Mic" \\ 2'))
        == asdict(file.load())
    )
    assert all(spec.about in written for spec in SPECS.values())
