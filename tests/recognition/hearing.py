"""The real recogniser, and short ways to talk to it."""

import ctypes
from functools import cache

import numpy as np

from reckon_voice.language.parsing.typed_form import typed_form
from reckon_voice.recognition.decoding.decoder import Decoders
from reckon_voice.recognition.from_file import face_up_view
from reckon_voice.recognition.model.loading import load_model
from reckon_voice.recognition.recogniser import Heard, ListenMode, Recogniser
from tests.support.english import ENGLISH
from tests.support.model import model_path
from tests.support.systems import needs_linux
from tests.support.talker import RATE, say, silence

TILES = (25, 4, 3, 6, 175, 20)
PLAY = face_up_view(TILES)


@cache
def model():
    return load_model(model_path())


def new_recogniser(view=PLAY, language=ENGLISH, **mode):
    # Vosk adapts to what it has heard, and dithers with C's rand, so tests share neither.
    needs_linux("flite")
    ctypes.CDLL(None).srand(1)
    recogniser = Recogniser(Decoders(model(), language))
    recogniser.expect(view, ListenMode(**mode))
    return recogniser


def speech(*parts, voice="rms"):
    """Phrases, with numbers for the seconds of silence between them."""
    return np.concatenate(
        [trimmed(say(part, voice)) if isinstance(part, str) else silence(part) for part in parts]
    )


def trimmed(samples):
    sounding = np.flatnonzero(np.abs(samples) > 0.01)
    return samples[sounding[0] : sounding[-1]]


def feed(recogniser, samples, rate=RATE, lag=0):
    size = rate // 50
    blocks = (samples[at : at + size] for at in range(0, len(samples), size))
    return [event for block in blocks for event in recogniser.feed(block, rate, lag)]


def commands_in(events):
    return [event.command for event in events if isinstance(event, Heard) and event.command]


def prompts(events):
    return [event.prompt for event in events if isinstance(event, Heard) and event.prompt]


def typed(events):
    return [typed_form(command) for command in commands_in(events)]


def answer(*parts, view=PLAY, voice="rms", **mode):
    """Every event that some speech, and the quiet after it, gives."""
    return feed(new_recogniser(view, **mode), speech(0.2, *parts, 1.0, voice=voice))
