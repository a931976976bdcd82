"""Synthetic voices. What they say is cached outside the checkout."""

import hashlib
import subprocess
import wave
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np
import platformdirs
import soundfile
import soxr

from reckon_voice.recognition.signal.samples import RATE, Samples

TUNING = ("flite:slt", "flite:kal16", "espeak:en-us")
REPORTED = ("flite:rms", "flite:awb", "espeak:en-us+f3")
GAME_VOICE = "espeak:en"


def speak(voice: str, text: str) -> Samples:
    """The text at 16 kHz."""
    name = hashlib.sha256(f"{voice} {text}".encode()).hexdigest()[:20]
    path = platformdirs.user_cache_path("reckon-voice-bench", ensure_exists=True) / f"{name}.wav"
    if not path.exists():
        draft = path.with_suffix(".draft")
        _render(voice, text, draft)
        draft.replace(path)
    return load(path)


def load(path: Path) -> Samples:
    blocks = []
    # libsndfile refuses the last page of a few Opus files.
    with soundfile.SoundFile(path) as sound, suppress(soundfile.LibsndfileError):
        while len(block := sound.read(sound.samplerate // 10, dtype="float32")):
            blocks.append(block)
    return soxr.resample(np.concatenate(blocks), sound.samplerate, RATE)


def _render(voice: str, text: str, path: Path) -> None:
    engine, name = voice.split(":", 1)
    if engine == "flite":
        subprocess.run(["flite", "-voice", name, "-t", text, "-o", path], check=True)
    elif engine == "piper":
        with wave.open(str(path), "wb") as file:
            _piper(name).synthesize_wav(f"{text}.", file)
    else:
        subprocess.run(["espeak-ng", "-v", name, "-w", path, text], check=True)


@cache
def _piper(model: str):
    from piper import PiperVoice

    return PiperVoice.load(model)


def trimmed(samples: Samples) -> Samples:
    """From the first sound to the last."""
    sounding = np.flatnonzero(np.abs(samples) > 0.02 * np.abs(samples).max())
    return samples[max(sounding[0] - RATE // 50, 0) : sounding[-1]]
