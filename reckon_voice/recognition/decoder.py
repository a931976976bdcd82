"""Vosk, given the game's phrases and thousands of decoys for everything else to land on."""

import json
from collections.abc import Sequence
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np

from reckon_voice.recognition.samples import RATE, Samples

_ALTERNATIVES = 8
_UNLISTED = -3.5  # the model's settings drop guesses that score below -2
_SECOND_SHARE = 0.65
# The model learned from microphones, and mishears words that rise out of perfect silence.
_HISS = np.random.default_rng(0).normal(0, 0.001, RATE)
_LAG = RATE // 2
_QUIET_END = RATE // 10
_KEPT = 3  # recognisers: a screen, its question, and "stop"
_LIFETIME = 120 * RATE  # samples; a recogniser's caches grow for as long as it is used


class Guess(NamedTuple):
    words: tuple[str, ...]
    score: float  # log-likelihood: 0 for the best guess, and below that for the rest


class Decoder:
    """One grammar's recogniser. It takes one utterance after another."""

    def __init__(self, model: Any, phrases: Sequence[str], decoys: Sequence[str]) -> None:
        from vosk import KaldiRecognizer  # slow to import, and not needed until now

        self._model = model
        self.words = frozenset(" ".join(phrases).split())
        grammar = [*phrases, *(word for word in decoys if word not in self.words)]
        self._vosk = KaldiRecognizer(model, RATE, json.dumps(grammar, ensure_ascii=False))
        self._vosk.SetMaxAlternatives(_ALTERNATIVES)
        self.samples_taken = 0
        self._position = 0  # in this utterance, so that the same sound is always heard the same

    def take(self, samples: Samples) -> bool:
        """Decode some more. True if Vosk itself thinks that the speaker has finished."""
        self.samples_taken += len(samples)
        hiss = _HISS.take(self._position + np.arange(len(samples)), mode="wrap")
        self._position += len(samples)
        pcm = ((samples + hiss).clip(-1, 1) * 32767).astype(np.int16)
        return bool(self._vosk.AcceptWaveform(pcm.tobytes()))

    def so_far(self) -> tuple[str, ...]:
        return tuple(json.loads(self._vosk.PartialResult()).get("partial", "").split())

    def finish(self) -> list[Guess]:
        """The readings of what was taken, best first. The next audio starts afresh."""
        found = self._alternatives()
        top = max((each["confidence"] for each in found), default=0.0)
        guesses = [Guess(tuple(each["text"].split()), each["confidence"] - top) for each in found]
        return guesses or [Guess((), 0.0)]

    def study(self, samples: Samples) -> list[Guess]:
        """Decode an utterance twice. Having adapted to the voice, Vosk hears it better."""
        # The network runs behind its input. Extra quiet keeps a last word out of the next pass.
        self.take(np.concatenate([samples, np.resize(samples[-_QUIET_END:], _LAG)]))
        self._vosk.Result()
        self.take(samples)
        return self.finish()

    def lead(self, samples: Samples, words: Sequence[str], rival: Sequence[str]) -> float:
        """How much better the words fit than their rival, even one too far behind to be listed."""
        return self._fit(words, samples) - self._fit(rival, samples)

    def _fit(self, words: Sequence[str], samples: Samples) -> float:
        forced = Decoder(self._model, [" ".join(words)], ())
        forced.take(samples)
        return max((float(each["confidence"]) for each in forced._alternatives()), default=0.0)

    def _alternatives(self) -> list[dict[str, Any]]:
        self._position = 0
        return list(json.loads(self._vosk.FinalResult()).get("alternatives", []))


def pool(hearings: Sequence[Sequence[Guess]]) -> list[Guess]:
    """Average the one or two hearings of some speech."""
    first, second = hearings[0], hearings[-1]
    # The second is the better, but one word is too little for Vosk to adapt to.
    share = _SECOND_SHARE if max(len(first[0].words), len(second[0].words)) > 1 else 0.5
    scores = [{g.words: g.score for g in reversed(opinion)} for opinion in (first, second)]
    pooled = {
        words: (1 - share) * scores[0].get(words, _UNLISTED)
        + share * scores[1].get(words, _UNLISTED)
        for words in scores[0] | scores[1]
    }
    top = max(pooled.values())
    guesses = [Guess(words, score - top) for words, score in pooled.items()]
    return sorted(guesses, key=lambda guess: -guess.score)


class Decoders:
    """Keeps the last few decoders, since one that has been used is twice as quick."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self._kept: dict[tuple[str, ...], Decoder] = {}
        lines = (
            files("reckon_voice.language.en").joinpath("decoys.txt").read_text("utf-8").splitlines()
        )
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
