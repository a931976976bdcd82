"""A stand-in for a player's voice: flite says a phrase."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import soundfile

from tests.support.systems import needs_linux

RATE = 16_000
VOICES = ("slt", "rms", "awb", "kal16")


def say_to_file(phrase, path, voice="rms"):
    """Write the phrase as a 16 kHz mono WAV, and return its path."""
    needs_linux("flite")
    subprocess.run(["flite", "-voice", voice, "-t", phrase, "-o", str(path)], check=True)
    return Path(path)


@cache
def say(phrase, voice="rms"):
    """The phrase as read-only float32 samples at RATE."""
    with tempfile.TemporaryDirectory() as folder:
        path = say_to_file(phrase, Path(folder, "phrase.wav"), voice)
        samples, _ = soundfile.read(path, dtype="float32")
    samples.flags.writeable = False
    return samples


def silence(seconds, rate=RATE):
    return np.zeros(round(seconds * rate), np.float32)
