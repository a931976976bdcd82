"""A long session over laptop speakers: what listening costs, and whether the cost grows."""

import multiprocessing
import random
import time
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import numpy as np
import psutil

from benchmarks.voice import cases
from benchmarks.voice.baselines import PlainVosk
from benchmarks.voice.voices import GAME_VOICE, speak
from reckon_voice.recognition.decoding.decoder import Decoders
from reckon_voice.recognition.from_file import face_up_view
from reckon_voice.recognition.model.loading import load_model
from reckon_voice.recognition.recogniser import Heard, ListenMode, Recogniser
from reckon_voice.recognition.signal.samples import RATE
from tests.recognition.room import Room, Scene
from tests.support.english import ENGLISH

DEVICE_RATE = 48_000
BLOCK = DEVICE_RATE // 50
TURN_SECONDS = 12
REPLIES = (
    "One hundred, in alpha. Twenty five times four.",
    "Say undo, peek or quit. Stop.",
    "You can finish in two more. Six plus three.",
    "Say wake up, or next puzzle.",
)


class Cost(NamedTuple):
    core: float  # share of one
    megabytes: tuple[int, ...]  # the most resident in each quarter of the session
    obeyed_itself: int


def both(model_path: Path, voice: str, minutes: int) -> list[Cost]:
    """Ours, then plain Vosk's. Each has a new process, which holds no memory but its own."""
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        sessions = [(model_path, voice, minutes, plain) for plain in (False, True)]
        return pool.starmap(spend, sessions, chunksize=1)


def spend(model_path: Path, voice: str, minutes: int, plain: bool) -> Cost:
    """Each turn has a command, the game's echoing reply, some room talk, and a new board."""
    model = load_model(model_path)
    recogniser = PlainVosk(model) if plain else Recogniser(Decoders(model, ENGLISH))
    commands, talk = cycle(cases.commands(voice, 120)), cycle(cases.talk(voice))
    chance, turns = random.Random(0), minutes * 60 // TURN_SECONDS
    seconds, resident, obeyed = 0.0, [], 0
    for turn in range(turns):
        scene, command = Scene(TURN_SECONDS), next(commands)
        start = scene.player_says(0.2, command.samples[: 3 * RATE]) + 1
        end = scene.game_says(start, speak(GAME_VOICE, chance.choice(REPLIES)))
        scene.player_says(end + 1, next(talk).samples[: round((TURN_SECONDS - end - 1.5) * RATE)])
        view = face_up_view([*command.tiles[:-1], chance.randrange(1, 1000)])
        played, heard = map(
            _at_device_rate, (scene.played, scene.spoken + Room().echo(scene.played))
        )
        began = time.process_time()
        for at in range(0, len(heard), BLOCK):
            recogniser.expect(view, ListenMode(speaking=start <= at / DEVICE_RATE < end))
            recogniser.overhear(played[at : at + BLOCK], DEVICE_RATE)
            for event in recogniser.feed(heard[at : at + BLOCK], DEVICE_RATE):
                if isinstance(event, Heard) and event.command:
                    obeyed += start + 0.5 < event.at - turn * TURN_SECONDS < end + 1
        seconds += time.process_time() - began
        resident.append(psutil.Process().memory_info().rss // 10**6)
    quarters = tuple(int(part.max()) for part in np.array_split(np.array(resident), 4))
    return Cost(seconds / (turns * TURN_SECONDS), quarters, obeyed)


def _at_device_rate(samples):
    size = len(samples) * DEVICE_RATE // RATE
    return (np.fft.irfft(np.fft.rfft(samples), size) * DEVICE_RATE / RATE).astype(np.float32)
