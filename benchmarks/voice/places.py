"""The same speech in a room, or with a kitchen behind it."""

import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import platformdirs

from benchmarks.voice.cases import Case
from benchmarks.voice.voices import load
from reckon_voice.recognition.signal.samples import HOP, RATE

PLACES = ("dry", "room", "kitchen 20 dB", "kitchen 10 dB")
ORDINARY = ("ordinary", "ordinary, kitchen 20 dB", "ordinary, kitchen 10 dB")
ROOMS = ("bedroom", "basement")
ORDINARY_ROOMS = 24  # for each half
RESPONSE_SECONDS = 0.6
SPEECH_SHARE = 0.01  # frames with this much of the loudest one's power set the speech's level


def in_place(case: Case, place: str, folder: Path, tuning: bool = False) -> Case:
    luck = zlib.crc32(case.samples.tobytes())
    if place == "dry":
        return case
    if place == "room":
        return _through(case, room_response(folder, ROOMS[luck % len(ROOMS)]))
    if place in ORDINARY:
        case = _through(case, ordinary_room(luck % ORDINARY_ROOMS, tuning).player)
        return in_place(case, place.partition(", ")[2] or "dry", folder)
    samples, kitchen = np.pad(case.samples, RATE), _kitchen(folder)
    start = luck % (len(kitchen) - len(samples))
    noise = kitchen[start : start + len(samples)]
    level = speech_level(case.samples) * 10 ** (-int(place.split()[1]) / 20)
    return case._replace(samples=(samples + noise * level / noise.std()).astype(np.float32))


def _through(case: Case, response) -> Case:
    samples = convolve(np.pad(case.samples, (RATE // 4, RATE)), response)
    return case._replace(samples=samples * np.abs(case.samples).max() / np.abs(samples).max())


class Responses(NamedTuple):
    """From each source to the microphone, with a gain of one."""

    player: np.ndarray
    speakers: np.ndarray


@cache
def ordinary_room(number: int, tuning: bool) -> Responses:
    """A furnished room that rings for 0.3 to 0.6 s, with the player 0.5 to 2 m away."""
    seed = 2 * number + (not tuning)
    path = platformdirs.user_cache_path("reckon-voice-bench", ensure_exists=True) / f"{seed}.npy"
    if not path.exists():
        np.save(path, _simulate(np.random.default_rng(seed)))
    return Responses(*np.load(path))


def _simulate(chance):
    import pyroomacoustics as acoustics

    size = chance.uniform((3.5, 3.5, 2.4), (6, 5, 2.9))
    absorption, order = acoustics.inverse_sabine(chance.uniform(0.3, 0.6), size)
    walls = acoustics.Material(absorption)
    room = acoustics.ShoeBox(size, RATE, materials=walls, max_order=order, air_absorption=True)
    microphone = chance.uniform((0.5, 1.4, 0.8), (1, 2, 1))
    for nearest, furthest, height in ((0.5, 2, 0.3), (0.2, 0.6, 0)):
        angle, distance = chance.uniform(-0.6, 0.6), chance.uniform(nearest, furthest)
        offset = (distance * np.cos(angle), distance * np.sin(angle), height)
        room.add_source(microphone + offset)
    room.add_microphone(microphone)
    room.compute_rir()
    length = round(RESPONSE_SECONDS * RATE)
    responses = np.array([np.pad(each, (0, length))[:length] for each in room.rir[0]], np.float32)
    return responses / np.linalg.norm(responses, axis=1, keepdims=True)


def speech_level(samples) -> float:
    powers = samples[: len(samples) // HOP * HOP].reshape(-1, HOP).var(axis=1)
    return float(np.sqrt(powers[powers > SPEECH_SHARE * powers.max()].mean()))


def convolve(samples, response):
    size = 1 << (len(samples) + len(response)).bit_length()
    both = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))
    return both[: len(samples)].astype(np.float32)


@cache
def room_response(folder: Path, name: str):
    response = load(folder / "rooms" / f"{name}.flac")
    return response / np.linalg.norm(response)


@cache
def _kitchen(folder: Path):
    return load(folder / "noise" / "kitchen.flac")
