"""What the whole game costs with the microphone on, in a minute of play over looped speakers."""

import tempfile
import time
from pathlib import Path

import psutil

from tests.support.model import model_path
from tests.support.players import Talker
from tests.support.soundcard import SoundCard
from tests.support.terminal import Terminal

SECONDS = 60
THINKING_SECONDS = 6
PUZZLE = ("--game", "countdown", "--tiles", "25,4,3,7,10,2", "--target", 103)


def measure(is_listening: bool) -> str:
    with tempfile.TemporaryDirectory() as folder, SoundCard() as card:
        card.loop_speakers_into_microphone()
        env = {**card.env, "RECKON_VOICE_MODEL": str(model_path())}
        flag = "--voice" if is_listening else "--no-voice"
        with Terminal(folder, flag, *PUZZLE, env=env) as terminal:
            player = Talker(terminal, Path(folder), card)
            terminal.see("Mic: listening" if is_listening else "Target")
            game = psutil.Process(terminal.child.pid)
            family = [game, *game.children()]

            def processor_seconds() -> float:
                return sum(sum(process.cpu_times()[:2]) for process in family)

            began, used = time.monotonic(), processor_seconds()
            while time.monotonic() - began < SECONDS:
                for line, reply in (("twenty five times four", "100, from"), ("undo", "Undone")):
                    time.sleep(THINKING_SECONDS)
                    player.choose(line, reply) if is_listening else terminal.send(f"\t{line}\r")
                    terminal.see(reply)
            share = (processor_seconds() - used) / (time.monotonic() - began)
            memory = sum(process.memory_info().rss for process in family) / 1e6
            return f"{share:.1%} of a core and {memory:.0f} MB"


if __name__ == "__main__":
    print(f"Listening: {measure(True)}. The same play typed, with voice off: {measure(False)}.")
