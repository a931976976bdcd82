"""The baseline: Vosk with a flat list of the game's words, and its own endpoint."""

import json

import numpy as np

from reckon_voice.language.en.numbers import NUMBER_WORDS
from reckon_voice.language.parser import understand
from reckon_voice.recognition import grammar
from reckon_voice.recognition.recogniser import Heard, ListenMode
from reckon_voice.recognition.recording import face_up_view


class PlainRecogniser:
    """It has the same parser as the real recogniser, and can stand in for it."""

    def __init__(self, model, rate):
        from vosk import KaldiRecognizer

        self._view = face_up_view([])
        words = NUMBER_WORDS | {*" ".join(grammar.phrases(self._view, ListenMode())).split()}
        self._vosk = KaldiRecognizer(model, rate, json.dumps([*sorted(words), "[unk]"]))
        self._seconds = 0.0

    def expect(self, view, mode=None):
        self._view = view

    def overhear(self, block, rate):
        pass

    def feed(self, block, rate):
        self._seconds += len(block) / rate
        pcm = (block.clip(-1, 1) * 32767).astype(np.int16)
        if not self._vosk.AcceptWaveform(pcm.tobytes()):
            return []
        text = json.loads(self._vosk.Result())["text"]
        command = understand(tuple(text.split()), self._view) if text else None
        return [Heard(text, command, self._seconds)]
