"""Makes a take of a sound, and checks it against the others."""

from collections.abc import Mapping, Sequence

import numpy as np

from reckon_voice.message import FaultError, message
from reckon_voice.protocol.takes import LONGEST_TAKE, Frames
from reckon_voice.recognition.signal.samples import FRAME_SECONDS, Samples
from reckon_voice.recognition.taught.taught_voice import (
    USUAL_SPREAD,
    distances_between,
    outlines_of,
)
from reckon_voice.recognition.taught.voice_features import Spectra, decibels

_SHORTEST_TAKE = 8  # frames
_STEADY = 0.3  # a sound that never falls below this share of its peak is only background
_UNLIKE = 1.6 * USUAL_SPREAD
_ALIKE = 1.1  # times the distance between the new takes themselves

# Seconds.
_USUAL_WORD, _USUAL_LETTER = 0.3, 0.045  # a phrase said alone takes the one, and the other a letter
_USUAL_GAP = 0.3  # within a phrase
_PAUSE_PER_PACE = 1.0  # so twice the usual length asks for two seconds
_LONGEST_PAUSE = 3.0

_SHORT_PHRASE = 4  # letters
_ENOUGH_FOR_PACE = 3  # phrases; any one may be taught with a longer sound than its own
_IN_A_GAP = -20  # decibels
_DRAWN_OUT = 1.25  # times the usual length
_BETWEEN_PHRASES = 2.0  # times the gap within one


def take_of(samples: Samples) -> Frames:
    """Raises FaultError, which says why the sound will not do."""
    whole = Spectra.of(samples)
    word = whole.word()
    if word is None or whole.bands.mean(axis=1).min() > _STEADY:
        raise FaultError(message("teach.no_sound"))
    if len(word.bands) < _SHORTEST_TAKE:
        raise FaultError(message("teach.too_short"))
    if len(word.bands) > LONGEST_TAKE:
        raise FaultError(message("teach.too_long"))
    return tuple(map(tuple, word.cepstra().round(1).tolist()))


def odd_one_out(takes: Sequence[Frames]) -> int | None:
    """The take that is like none of the others, such as a cough, if the others agree."""
    table = distances_between(outlines_of(takes))
    nearest = (np.minimum(table, table.T) + np.diag([np.inf] * len(takes))).min(axis=1)
    is_odd = nearest.max() > max(_UNLIKE, _ALIKE**3 * nearest.min())
    return int(nearest.argmax()) if is_odd else None


def sounds_like(takes: Sequence[Frames], others: Mapping[str, Sequence[Frames]]) -> str | None:
    """A taught phrase that these takes could not be told from."""
    own, apart = len(takes), {}
    for phrase, theirs in others.items():
        table = distances_between(outlines_of([*takes, *theirs]))
        among = table[:own, :own].sum() / max(own * (own - 1), 1)
        apart[phrase] = table[:own, own:].mean() / max(among, USUAL_SPREAD / 2)
    nearest = min(apart, key=apart.__getitem__, default=None)
    return nearest if nearest is not None and apart[nearest] < _ALIKE else None


def pause_for(taught: Mapping[str, Sequence[Frames]]) -> float:
    """The seconds that this speaker may need between words, or 0 at an ordinary pace."""
    takes = [(phrase, take) for phrase, each in taught.items() for take in each]
    # A short sound is often taught for a long phrase, which would pass for a brisk pace.
    short = [(phrase, take) for phrase, take in takes if len(phrase) <= _SHORT_PHRASE] or takes
    paces = [len(t) * FRAME_SECONDS / (_USUAL_WORD + _USUAL_LETTER * len(p)) for p, t in short]
    gaps = [_longest_gap(take) for phrase, take in takes if " " in phrase]
    pace, gap = float(np.median(paces or 0)), float(np.median(gaps or 0))
    is_slow = pace > _DRAWN_OUT and len(taught) >= _ENOUGH_FOR_PACE
    for_pace = _PAUSE_PER_PACE * pace if is_slow else 0.0
    for_gaps = _BETWEEN_PHRASES * gap if gap > _USUAL_GAP else 0.0
    return round(min(max(for_pace, for_gaps), _LONGEST_PAUSE), 1)


def _longest_gap(take: Frames) -> float:
    sounding = np.flatnonzero(decibels(np.array(take)) > _IN_A_GAP)
    return float(np.diff(sounding).max(initial=0)) * FRAME_SECONDS
