"""The real game, model and virtual sound card. No test here presses a key unless it says so."""

import io
import zipfile

import pytest

from reckon_voice import Records
from tests.support.download_server import DownloadServer
from tests.support.model import model_path
from tests.support.players import Talker, moves_saved
from tests.support.terminal import Terminal

COUNTDOWN = ("--game", "countdown", "--tiles", "25,4,3,7,10,2", "--target", 103)


@pytest.fixture
def brisk(home):
    """A returning player who likes quick speech, which keeps these tests short."""
    (home / "settings.toml").write_text("rate = 330\nwording = 'terse'\n")


def test_a_puzzle_is_solved_by_speech(home, card, with_voice, brisk):
    with Terminal(
        home, "--voice", "--tiles", "25,4,3,7,10,2", "--target", 103, env=with_voice
    ) as terminal:
        player = Talker(terminal, home, card, "slt")
        player.choose("ten take away seven", "3 in echo, from 10 − 7")
        player.choose("undo", "Undone")
        player.choose("twenty five times four", "100 in alpha")
        terminal.see("alpha, face down")
        player.choose("peek", "Use a peek?")
        player.choose("yes", "1 peek left")
        player.choose("hint", "Take a hint?")
        player.choose("yes", "1 more operation")
        player.choose("alpha plus three", "Solved!")
        assert "Heard: alpha plus three" in terminal.text
        player.choose("next puzzle", "Peeks 2")


def test_a_whole_evening_over_speakers(home, card, with_voice, brisk):
    card.loop_speakers_into_microphone()
    same_deals = (
        "import reckon_voice.session.round_manager as k; k.SEEDS = 1; import reckon_voice.__main__"
    )
    command = [Terminal.PYTHON, "-c", same_deals]
    with Terminal(home, "--voice", env=with_voice, command=command) as terminal:
        player = Talker(terminal, home, card)
        player.choose("reckon hard", "Preview")
        player.choose("ready", "░?░")
        player.solve()
        player.choose("change level", "Choose a game")
        player.choose("countdown easy", "Target")
        player.solve()
        player.choose("quit", "Quit the game?")
        player.choose("yes", "")
        assert terminal.wait_for_exit() == 0
    assert [(row.level, row.solved) for row in Records(home).history()] == [
        ("hard", True),
        ("easy", True),
    ]


def test_help_and_hints_read_aloud_trigger_nothing_but_stop_is_heard(home, card, with_voice):
    (home / "settings.toml").write_text("rate = 300\n")
    card.loop_speakers_into_microphone()
    with Terminal(home, "--voice", *COUNTDOWN, env=with_voice) as terminal:
        player = Talker(terminal, home, card)
        player.choose("hint", "Take a hint?")
        player.choose("yes", "25 × 4 = 100")
        terminal.see("Mic: listening. Heard: yes")
        player.choose("help", "Mic: speaking. Heard: help")
        terminal.until(lambda: "Mic: listening" in terminal.text, "the end of the help", 150)
        assert "Stopped" not in terminal.text
        assert terminal.lines[0].startswith("Help")
        assert moves_saved(home) == 0

        player.choose("repeat", "Mic: speaking. Heard: repeat")
        for _ in range(6):  # over the speakers a player may have to say it again
            if "Stopped." not in terminal.text:
                player.say("stop")
                terminal.read(0.8)
        terminal.see("Stopped. Mic: listening")


def test_play_goes_on_when_the_sound_server_is_restarted(home, card, with_voice, brisk):
    card.loop_speakers_into_microphone()
    with Terminal(home, "--voice", *COUNTDOWN, env=with_voice) as terminal:
        player = Talker(terminal, home, card)
        player.choose("twenty five times four", "100 in alpha")
        card.stop()
        terminal.see("The microphone has stopped working")
        assert terminal.lines[0].startswith("Paused")
        card.start()
        with card.record() as speakers:
            terminal.see("The microphone is back")
            speakers.wait_for_sound()
        player.choose("plus three", "Solved!")


def test_first_run_and_the_tutorial_by_voice(home, card, with_voice):
    with Terminal(home, "--voice", "--speech", "off", env=with_voice) as terminal:
        player = Talker(terminal, home, card)
        player.choose("voice", "New here?")
        player.choose("tutorial", "Say 25")
        player.choose("twenty five", "Say times")
        player.choose("times", "Say 4")
        player.choose("four", "Say peek")
        player.choose("peek", "Use a peek?")
        player.choose("yes", "Say undo")
        player.choose("undo", "Say 25 times 4")
        player.choose("twenty five times four", "Say alpha plus 3")
        player.choose("alpha plus three", "Tutorial complete")


def test_settings_sleep_and_the_wake_word_in_the_line_view(home, card, with_voice):
    with Terminal(home, "--voice", "--view", "line", *COUNTDOWN, env=with_voice) as terminal:
        player = Talker(terminal, home, card)
        say = player.insist
        terminal.see("Listening.")
        say("go to sleep", "Asleep")
        player.say("twenty five times four")
        terminal.read(1.5)
        say("wake up", "Awake")
        say("settings", "Preview sounds")
        say("speech rate", "Any number")
        say("three hundred", "Speech rate: 300")
        say("wake word", "with the word computer")
        player.say("go back")
        terminal.read(1.5)
        say("computer, what can I say", "Say Back, View")
        assert moves_saved(home) == 0


def test_a_key_turns_the_microphone_off_and_on(home, card, with_voice):
    with Terminal(home, "--voice", "--speech", "off", *COUNTDOWN, env=with_voice) as terminal:
        player = Talker(terminal, home, card)
        terminal.see("Mic: listening")
        terminal.send("m")
        terminal.see("Mic: off")
        player.say("seven plus three")
        terminal.send("m")
        player.choose("twenty five times four", "1. 25 × 4 = 100")


def without_a_model(source):
    """The game with no checkout to look in, and with a server on loopback to download from."""
    shim = (
        "from reckon_voice.recognition import install, model;"
        "from reckon_voice.recognition.install import *;"
        f"model.CHECKOUT /= 'tests'; download.__defaults__ = ([{source!r}],);"
        "import reckon_voice.__main__"
    )
    return [Terminal.PYTHON, "-c", shim]


def test_a_download_can_be_declined_or_fail_and_the_game_plays_on(home):
    with DownloadServer(b"model") as server:
        command = without_a_model(server.source("truncated"))
        with Terminal(home, "--voice", "--speech", "off", *COUNTDOWN, command=command) as terminal:
            terminal.see("Download it now?")
            terminal.choose("No", "Target 103")
            assert not (home / "models").exists()
            terminal.send("m")
            terminal.see("Download it now?")
            terminal.choose("Yes", "try again")
            terminal.send("a*b")
            terminal.see("100 in alpha")


def test_consent_by_flag_leads_to_voice_control_with_no_key(home, card):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path in model_path().rglob("*"):
            archive.write(path, path.relative_to(model_path().parent))
    flags = ("--voice", "--download-model", "--view", "line", *COUNTDOWN)
    with DownloadServer(packed.getvalue()) as server:
        command = without_a_model(server.source("whole"))
        with Terminal(home, *flags, command=command, env=card.env) as terminal:
            terminal.see("Listening.")
            assert "50 percent" in terminal.flat
            Talker(terminal, home, card).insist("twenty five times four", "100 in alpha")
