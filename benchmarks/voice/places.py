"""The same speech in a room, or with a kitchen behind it."""

import zlib
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.voice.cases import Case
from benchmarks.voice.voices import load
from reckon_voice.recognition.signal.samples import HOP, RATE

PLACES = ("dry", "room", "kitchen 20 dB", "kitchen 10 dB")
ROOMS = ("bedroom", "basement")
SPEECH_SHARE = 0.01  # frames with this much of the loudest one's power set the speech's level


def in_place(case: Case, place: str, folder: Path) -> Case:
    luck = zlib.crc32(case.samples.tobytes())
    if place == "dry":
        return case
    if place == "room":
        response = room_response(folder, ROOMS[luck % len(ROOMS)])
        samples = convolve(np.pad(case.samples, (RATE // 4, RATE)), response)
        return case._replace(samples=samples * np.abs(case.samples).max() / np.abs(samples).max())
    samples, kitchen = np.pad(case.samples, RATE), _kitchen(folder)
    start = luck % (len(kitchen) - len(samples))
    noise = kitchen[start : start + len(samples)]
    level = speech_level(case.samples) * 10 ** (-int(place.split()[1]) / 20)
    return case._replace(samples=(samples + noise * level / noise.std()).astype(np.float32))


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
