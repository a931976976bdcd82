import shutil
import subprocess
import sys

import pytest

from reckon_voice.recognition.model import loading as model
from reckon_voice.recognition.model import trial as model_trial
from reckon_voice.recognition.model.loading import find_model, load_model
from tests.support.faults import fails_with
from tests.support.model import model_path


@pytest.fixture(autouse=True)
def checkout(tmp_path, monkeypatch):
    """An empty checkout, so that a developer's own model is not found."""
    folder = tmp_path / "checkout"
    folder.mkdir()
    (folder / "pyproject.toml").touch()
    monkeypatch.setattr(model, "CHECKOUT", folder)
    monkeypatch.delenv("RECKON_VOICE_MODEL", raising=False)
    return folder


@pytest.fixture
def own_copy(tmp_path):
    folder = shutil.copytree(model_path(), tmp_path / "Zoë's modèle")
    yield folder
    shutil.rmtree(folder)


def lookalike(folder):
    (folder / "am").mkdir(parents=True)
    (folder / "am/final.mdl").touch()
    return folder


def test_the_variable_beats_the_data_folder_which_beats_the_checkout(
    tmp_path, checkout, monkeypatch
):
    data = tmp_path / "data"
    assert find_model(data) is None
    in_checkout = lookalike(checkout / "models/small")
    assert find_model(data) == in_checkout
    unzipped_by_hand = lookalike(data / "models/another")
    assert find_model(data) == unzipped_by_hand
    installed = lookalike(model.installed_path(data))
    assert find_model(data) == installed
    chosen = lookalike(tmp_path / "mine/small")
    for named in (chosen, chosen.parent):
        monkeypatch.setenv("RECKON_VOICE_MODEL", str(named))
        assert find_model(data) == chosen


def test_an_installed_package_ignores_a_neighbour_called_models(tmp_path, checkout):
    lookalike(checkout / "models/small")
    (checkout / "pyproject.toml").unlink()
    assert find_model(tmp_path) is None


@pytest.mark.parametrize("name", ["missing", "checkout", "checkout/pyproject.toml", "x" * 300])
def test_a_variable_that_holds_no_model_is_named(tmp_path, monkeypatch, name):
    lookalike(model.installed_path(tmp_path))
    monkeypatch.setenv("RECKON_VOICE_MODEL", str(tmp_path / name))
    with fails_with(f"RECKON_VOICE_MODEL is set to .*{name.rpartition('/')[2]}"):
        find_model(tmp_path)


def test_finding_a_model_does_not_import_vosk():
    program = "import sys, reckon_voice.recognition.model.loading; sys.exit('vosk' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_the_real_model_loads_quietly_from_an_accented_folder(own_copy, capfd):
    assert load_model(own_copy).vosk_model_find_word("plus") > 0
    assert capfd.readouterr() == ("", "")


def test_a_windows_drive_without_short_names_gets_a_relative_path(own_copy, monkeypatch):
    import vosk

    names = []
    real_model = vosk.Model
    monkeypatch.setattr(vosk, "Model", lambda name: names.append(name) or real_model(name))
    monkeypatch.setattr(model_trial, "_short_name", str)
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        loaded = model_trial.open_model(own_copy)
    assert names == ["."]
    assert loaded.vosk_model_find_word("plus") > 0


# Vosk refuses the first at once. It loads the others, and crashes when they are used.
@pytest.mark.parametrize("part", ["am/final.mdl", "graph/HCLr.fst", "conf/model.conf"])
def test_a_damaged_model_is_reported_quietly(own_copy, capfd, part):
    (own_copy / part).write_bytes(b"")
    with fails_with(r"is damaged\. Run reckon-voice model install"):
        load_model(own_copy)
    assert capfd.readouterr() == ("", "")


def test_a_model_with_a_fixed_graph_is_refused(tmp_path):
    large = lookalike(tmp_path / "large")
    (large / "graph").mkdir()
    (large / "graph/HCLG.fst").touch()
    with fails_with("cannot be limited to the game's words"):
        load_model(large)


def test_a_broken_vosk_is_told_apart_from_a_broken_model(tmp_path, monkeypatch):
    (tmp_path / "vosk.py").write_text("raise OSError('cannot load libvosk')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with fails_with("Vosk, cannot start"):
        load_model(model_path())
