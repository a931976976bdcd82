"""Vosk, given the game's phrases and thousands of decoys for everything else to land on."""

import json
from collections.abc import Sequence
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np

from .samples import RATE, Samples

_ALTERNATIVES = 8
_KEPT = 3  # recognisers: a screen, its question, and "stop"
_LIFETIME = 120 * RATE  # samples; a recogniser's caches grow for as long as it is used


class Guess(NamedTuple):
    words: tuple[str, ...]
    score: float  # log-likelihood: only differences on the same audio mean anything
    start: float = 0.0  # seconds into the audio
    end: float = 0.0


class Decoder:
    """One grammar's recogniser. It takes one utterance after another."""

    def __init__(self, model: Any, phrases: Sequence[str], decoys: Sequence[str]) -> None:
        from vosk import KaldiRecognizer  # slow to import, and not needed until now

        self.words = frozenset(" ".join(phrases).split())
        grammar = [*phrases, *(word for word in decoys if word not in self.words)]
        self._vosk = KaldiRecognizer(model, RATE, json.dumps(grammar, ensure_ascii=False))
        self._vosk.SetMaxAlternatives(_ALTERNATIVES)
        self._vosk.SetWords(True)
        self.samples_taken = 0

    def take(self, samples: Samples) -> bool:
        """Decode some more. True if Vosk itself thinks that the speaker has finished."""
        self.samples_taken += len(samples)
        self._taken_now = getattr(self, "_taken_now", 0) + len(samples)
        pcm = (samples.clip(-1, 1) * 32767).astype(np.int16)
        return bool(self._vosk.AcceptWaveform(pcm.tobytes()))

    def so_far(self) -> tuple[str, ...]:
        return tuple(json.loads(self._vosk.PartialResult()).get("partial", "").split())

    def finish(self) -> list[Guess]:
        """The readings of what was taken, best first. The next audio starts afresh."""
        # Vosk times words from the first sample that it was ever given.
        origin = (self.samples_taken - getattr(self, "_taken_now", 0)) / RATE
        self._taken_now = 0
        guesses = []
        for found in json.loads(self._vosk.FinalResult()).get("alternatives", []):
            timed = found.get("result") or [{"start": origin, "end": origin}]
            start, end = timed[0]["start"] - origin, timed[-1]["end"] - origin
            guesses.append(Guess(tuple(found["text"].split()), found["confidence"], start, end))
        return guesses or [Guess((), 0.0)]


class Decoders:
    """Keeps the last few decoders, since one that has been used is twice as quick."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self._kept: dict[tuple[str, ...], Decoder] = {}
        lines = files(__package__).joinpath("decoys.txt").read_text("utf-8").splitlines()
        words = " ".join(line for line in lines if not line.startswith("#")).split()
        self._decoys = [word for word in words if self._knows(word)]

    def get(self, phrases: Sequence[str]) -> Decoder:
        """A decoder for those of the phrases whose words the model has."""
        key = tuple(phrases)
        decoder = self._kept.pop(key, None)
        if decoder is None or decoder.samples_taken > _LIFETIME:
            sayable = {p for p in set(phrases) if p and all(map(self._knows, p.split(" ")))}
            decoder = Decoder(self._model, [p for p in phrases if p in sayable], self._decoys)
        self._kept[key] = decoder
        if len(self._kept) > _KEPT:
            del self._kept[next(iter(self._kept))]
        return decoder

    def _knows(self, word: str) -> bool:
        return word.isprintable() and bool(self._model.vosk_model_find_word(word) >= 0)
