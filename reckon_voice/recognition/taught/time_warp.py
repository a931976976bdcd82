"""Dynamic time warping of a sound against many takes at once.

The takes lie end to end in one array. For each frame of the sound, a path stays on its frame of
the take or moves on by up to three, and pays for every frame that it passes on both sides.
"""

from collections.abc import Sequence

import numpy as np

from reckon_voice.recognition.signal.samples import Powers

_LONGEST_STRIDE = 3
_OFF_PACE = 1.0  # for each frame by which a path runs slow or fast
_NEVER = 1e9


class TimeWarp:
    def __init__(self, takes: Sequence[Powers]) -> None:
        wall = np.zeros((_LONGEST_STRIDE, takes[0].shape[1]))  # too wide to stride over
        self._frames = np.vstack([part for take in takes for part in (wall, take)])
        self._lengths = np.array([len(take) for take in takes])
        self._ends = np.cumsum(self._lengths + len(wall)) - 1
        self._starts = self._ends - self._lengths + 1
        self._walls = (self._starts[:, None] - 1 - np.arange(len(wall))).ravel()

    def distances(self, sound: Powers) -> Powers:
        """The mean distance between frames along the best path, for each take."""
        first, *rest = self._gaps(sound)
        costs = np.full(len(first), _NEVER)
        costs[self._starts] = 2 * first[self._starts]
        for gaps in rest:
            costs = _strides(costs, gaps).min(axis=0)
        distances: Powers = costs[self._ends] / (len(sound) + self._lengths)
        return distances

    def find(self, sound: Powers, near: float, skipping: Powers) -> list[tuple[int, int]]:
        """Where the takes occur in a longer sound, as the start and end of each.

        Frames closer than `near` count in a take's favour. `skipping` is the cost of leaving
        each frame out of every take.
        """
        costs, began = np.full(len(self._frames), _NEVER), np.zeros(len(self._frames), int)
        places = np.arange(len(costs))
        best = 0.0
        spans: list[list[tuple[int, int]]] = [[]]  # on the best path up to each frame
        for at, gaps in enumerate(self._gaps(sound) - near):
            costs[self._starts - 1], began[self._starts - 1] = best, at
            choices = _strides(costs, gaps)
            strides = choices.argmin(axis=0)
            costs, began = choices[strides, places], began[places - strides]
            end = self._ends[costs[self._ends].argmin()]
            if costs[end] < best + skipping[at]:
                best = costs[end]
                spans.append([*spans[began[end]], (int(began[end]), at + 1)])
            else:
                best += skipping[at]
                spans.append(spans[-1])
        return spans[-1]

    def _gaps(self, sound: Powers) -> Powers:
        squares = (sound**2).sum(axis=1)[:, None] + (self._frames**2).sum(axis=1)
        gaps: Powers = np.sqrt(np.maximum(squares - 2 * sound @ self._frames.T, 0))
        gaps[:, self._walls] = _NEVER
        return gaps


def _strides(costs: Powers, gaps: Powers) -> Powers:
    """The cost of reaching each frame by staying on it, and by each length of stride."""
    choices = np.full((_LONGEST_STRIDE + 1, len(costs)), _NEVER)
    choices[0] = costs + gaps + _OFF_PACE
    toll = 2 * gaps[1:]
    for stride in range(1, _LONGEST_STRIDE + 1):
        choices[stride, stride:] = costs[:-stride] + toll
        toll = toll[1:] + gaps[1:-stride] + _OFF_PACE
    return choices
