"""Windows' own calls, with this test in the place of a screen reader."""

from tests.support.systems import needs_linux

PROGRAM = """if True:
    from ctypes import windll
    from reckon_voice.app.reader_detection import is_reader_running

    for flag in (True, False):
        windll.user32.SystemParametersInfoW(0x47, flag, None, 0)
        print(is_reader_running())
    windll.kernel32.CreateMutexW(None, False, "NarratorRunning")
    print(is_reader_running())
"""


def test_the_systems_flag_and_narrators_mutex_are_noticed(windows):
    needs_linux("Wine, whose flag may be changed")
    done = windows.run(windows.python, "-P", "-c", PROGRAM, env=windows.cached)
    assert done.stdout.split() == [b"True", b"False", b"True"], done.stderr
