"""Vosk as its own manual would have it, with the game's parser. Each finds its own endpoint."""

import json
from functools import lru_cache
from itertools import permutations

import numpy as np

from reckon_voice.language.parsing.parser import Parser
from reckon_voice.protocol.actions import Action
from reckon_voice.recognition.recogniser import Heard
from tests.support.english import (
    ENGLISH,
    GRAMMAR,
    NUMBER_WORDS,
    OP_NAMES,
    SLOT_NAMES,
    SMALL,
    spoken_forms,
    spoken_phrases,
)


class BoardOnlyVosk:
    """The baseline for accuracy: every move on the board, its tiles, the commands and [unk]."""

    def __init__(self, model):
        self._model = model
        self._vosk = self._view = None
        self._seconds = 0.0

    @staticmethod
    def phrases(view):
        commands = [p for action in Action if view.accepts(action) for p in spoken_phrases(action)]
        if view.board is None:
            return [*SMALL[:10], *commands]
        tiles = [*(spoken_forms(value)[0] for value in view.board.face_up_values), *SLOT_NAMES]
        pairs = permutations(tiles, 2)
        moves = [f"{one} {op} {other}" for one, other in pairs for op in OP_NAMES.values()]
        return [*moves, *tiles, *commands]

    def expect(self, view, mode=None):
        self._view = view

    def overhear(self, block, rate):
        pass

    def feed(self, block, rate):
        if self._vosk is None:
            self._vosk = _kaldi(self._model, rate, json.dumps([*self.phrases(self._view), "[unk]"]))
            self._vosk.FinalResult()  # forgets the last speaker
        self._seconds += len(block) / rate
        pcm = (block.clip(-1, 1) * 32767).astype(np.int16)
        if not self._vosk.AcceptWaveform(pcm.tobytes()):
            return []
        text = json.loads(self._vosk.Result())["text"]
        words = tuple(word for word in text.split() if word != "[unk]")
        command = Parser(ENGLISH, self._view).understand(words) if words else None
        return [Heard(text, command, self._seconds)]


class PlainVosk(BoardOnlyVosk):
    """The baseline for speed and cost: one flat list of the game's words."""

    @staticmethod
    def phrases(view):
        commands = [phrase for action in Action for phrase in spoken_phrases(action)]
        operators = [each.name for each in GRAMMAR.spoken if each.is_infix]
        return sorted({*NUMBER_WORDS, *SLOT_NAMES, *" ".join(commands + operators).split(), "and"})


@lru_cache(1)
def _kaldi(model, rate, grammar):
    from vosk import KaldiRecognizer

    return KaldiRecognizer(model, rate, grammar)
