"""Recognises the sounds that a player has taught, by their likeness to the player's own takes."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product

import numpy as np

from reckon_voice.language.parsing.tokens import Words
from reckon_voice.protocol.takes import Frames
from reckon_voice.recognition.signal.samples import Powers, Samples
from reckon_voice.recognition.taught.time_warp import TimeWarp
from reckon_voice.recognition.taught.voice_features import STEP, Spectra, comparable, with_noise

Chances = dict[Words, float]
Decode = Callable[[Samples], Sequence[Words]]

# How far apart two takes of one word lie. A voice is measured by its own, within these limits.
USUAL_SPREAD = 11.0
_SPREADS = (8.0, 14.0)

# Distances, in spreads.
_EVEN_ODDS = 1.27
_IN_A_ROW = 1.4  # words that run together differ more from their takes
_SKIPPED = 1.5  # a frame of sound that belongs to no word of a row
_SKIPPED_FREELY = 0.7  # the same, where it may belong to an untaught word
_ODDS_SLOPE = 20.0
_NEAREST_TAKES = 2  # so that one bad take does no harm

_EXPLAINED = 0.8  # the least share of a row of words that must match takes
_BELIEVED, _CLEAR = 0.5, 0.9  # chances
_SHORTEST_WORD = 8  # frames
_MOST_WORDS = 7
_MOST_FRAMES = 400
_LEAST_CHANCE = 0.02


class TaughtVoice:
    def __init__(self, takes: Mapping[str, Sequence[Frames]]) -> None:
        """`takes` has at least one phrase, and each has at least one take."""
        self._phrases = [tuple(phrase.split()) for phrase in takes]
        self._takes = [[np.array(take, float) for take in each] for each in takes.values()]
        self._cuts = np.cumsum([len(each) for each in self._takes])[:-1]
        spreads = [
            distances_between(each).sum() / (len(each) * (len(each) - 1))
            for each in self._takes
            if len(each) > 1
        ]
        self._spread = float(np.clip(np.mean(spreads or USUAL_SPREAD), *_SPREADS))

    def match(self, samples: Samples, decode: Decode | None = None) -> list[tuple[Words, float]]:
        """The taught phrases, or rows of them, that fit. Each has the log-odds that it was said.

        `decode` gives the likely words in a stretch of sound that matches no take.
        """
        whole = Spectra.of(samples)
        sound = whole.word()
        if sound is None or len(sound.bands) > _MOST_FRAMES:
            return []
        takes = [take for each in self._takes for take in each]
        warp = TimeWarp([comparable(with_noise(take, sound.noise)) for take in takes])
        chances = self._chances(warp, sound, _EVEN_ODDS)
        if sum(chances.values()) < _BELIEVED:
            chances |= self._row(warp, sound)
        if decode and sum(chances.values()) < _BELIEVED:
            chances |= self._among_others(warp, whole, samples, decode)
        odds = {words: np.log(chance / max(1 - chance, 1e-9)) for words, chance in chances.items()}
        return sorted(((words, float(each)) for words, each in odds.items()), key=lambda m: -m[1])

    def _chances(self, warp: TimeWarp, sound: Spectra, even_odds: float) -> Chances:
        """What is left of 1 is the chance that it is none of them."""
        by_phrase = np.split(warp.distances(comparable(sound.cepstra())), self._cuts)
        distances = np.array([np.sort(each)[:_NEAREST_TAKES].mean() for each in by_phrase])
        odds = np.exp(_ODDS_SLOPE * (even_odds - distances / self._spread))
        chances = zip(self._phrases, odds / (1 + odds.sum()), strict=True)
        return {words: float(chance) for words, chance in chances if chance > _LEAST_CHANCE}

    def _row(self, warp: TimeWarp, sound: Spectra) -> Chances:
        """Taught words from end to end."""
        spans = self._find(warp, sound, _SKIPPED)
        explained = sum(sound.sounding[start:end].sum() for start, end in spans)
        if not 1 < len(spans) <= _MOST_WORDS or explained < _EXPLAINED * sound.sounding.sum():
            return {}
        return _in_turn([self._chances(warp, sound.part(*span), _IN_A_ROW) for span in spans])

    def _among_others(
        self, warp: TimeWarp, sound: Spectra, samples: Samples, decode: Decode
    ) -> Chances:
        """Taught words that are clearly there, with whatever is heard between them."""
        found = {
            span: chances
            for span in self._find(warp, sound, _SKIPPED_FREELY)
            if sum((chances := self._chances(warp, sound.part(*span), _IN_A_ROW)).values()) > _CLEAR
        }
        if not 0 < len(found) <= _MOST_WORDS // 2:
            return {}
        parts, at = [], 0
        for start, end in (*found, (len(sound.bands), 0)):
            if sound.sounding[at:start].sum() >= _SHORTEST_WORD:
                parts.append(dict.fromkeys(decode(samples[at * STEP : start * STEP]), _CLEAR))
            parts += [found[start, end]] if end else []
            at = end
        return _in_turn(parts)

    def _find(self, warp: TimeWarp, sound: Spectra, skipped: float) -> list[tuple[int, int]]:
        skipping = sound.sounding * skipped * self._spread
        spans = warp.find(comparable(sound.cepstra()), self._spread, skipping)
        return [(start, end) for start, end in spans if sound.sounding[start:end].any()]


def _in_turn(parts: Sequence[Chances]) -> Chances:
    """Every row of each part's likeliest words."""
    likeliest = [sorted(each.items(), key=lambda item: -item[1])[:2] for each in parts]
    rows = {
        tuple(word for phrase, _ in row for word in phrase): np.prod([c for _, c in row])
        for row in product(*likeliest)
    }
    return {row: float(chance) for row, chance in rows.items() if chance > _LEAST_CHANCE}


def distances_between(takes: Sequence[Powers]) -> Powers:
    """A square table. Takes too unlike in length to be warped together count as far apart."""
    frames = [comparable(take) for take in takes]
    warp = TimeWarp(frames)
    return np.minimum([warp.distances(each) for each in frames], 2 * _SPREADS[1])
