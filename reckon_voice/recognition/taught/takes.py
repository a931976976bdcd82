"""Makes a take of a sound, and checks it against the others."""

from collections.abc import Mapping, Sequence

import numpy as np

from reckon_voice.message import FaultError, message
from reckon_voice.protocol.takes import LONGEST_TAKE, Frames
from reckon_voice.recognition.signal.samples import Samples
from reckon_voice.recognition.taught.taught_voice import USUAL_SPREAD, distances_between
from reckon_voice.recognition.taught.voice_features import Spectra

_SHORTEST_TAKE = 8  # frames
_STEADY = 0.3  # a sound that never falls below this share of its peak is only background
_UNLIKE = 1.6 * USUAL_SPREAD
_ALIKE = 1.1  # times the distance between the new takes themselves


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
    table = distances_between([np.array(take) for take in takes])
    nearest = (np.minimum(table, table.T) + np.diag([np.inf] * len(takes))).min(axis=1)
    is_odd = nearest.max() > max(_UNLIKE, _ALIKE**3 * nearest.min())
    return int(nearest.argmax()) if is_odd else None


def sounds_like(takes: Sequence[Frames], others: Mapping[str, Sequence[Frames]]) -> str | None:
    """A taught phrase that these takes could not be told from."""
    own = [np.array(take) for take in takes]
    apart = {}
    for phrase, theirs in others.items():
        table = distances_between([*own, *map(np.array, theirs)])
        among = table[: len(own), : len(own)].sum() / max(len(own) * (len(own) - 1), 1)
        apart[phrase] = table[: len(own), len(own) :].mean() / max(among, USUAL_SPREAD / 2)
    nearest = min(apart, key=apart.__getitem__, default=None)
    return nearest if nearest is not None and apart[nearest] < _ALIKE else None
