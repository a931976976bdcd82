import getpass
import sys

from tests.support.terminal import run


def test_the_report_has_what_a_maintainer_needs_and_nothing_personal(home, tmp_path):
    run(home, "--player", "Ngozi", "--seed", 1)
    (home / "error.log").write_text(
        "Fri Dec 25 10:00:00 2026, Python 3.11.7, linux\n"
        f'  File "{home}/reckon_voice/session/play/play_screen.py", line 7, in step\n'
        "    raise KeyError(typed)\n"
        "KeyError: 'my secret'\n",
        encoding="utf-8",
    )
    (home / "sound.log").write_text(
        f"Cannot open Amara's headset, bluez_sink.AC_12_2F_6B_00_1D, for Ngozi in {home}\n",
        encoding="utf-8",
    )
    done = run(home, "doctor", "--speech", "off", "--report", tmp_path)
    path = tmp_path / "reckon-voice-report.txt"
    assert done.stdout.endswith(f"The report is at {path}\n")
    report = path.read_text(encoding="utf-8")
    for wanted in ("pyttsx3 2.99", "Data folder: OK", "Cannot open", "KeyError", "play_screen.py"):
        assert wanted in report
    assert sys.platform != "linux" or "English" in report.partition("\nVoices\n")[2]
    for private in ("Zoë", "Ngozi", "Amara", "my secret", "AC_12", str(tmp_path), sys.prefix):
        assert private not in report
    assert getpass.getuser() not in report.split()


def test_a_report_that_cannot_be_written_says_so(home):
    (home / "file").touch()
    done = run(home, "doctor", "--speech", "off", "--report", home / "file" / "report.txt")
    assert done.returncode == 1
    assert "The report could not be written" in done.stdout
