"""Dynamic time warping of a sound against many takes at once. All have the same length."""

import numpy as np

from reckon_voice.recognition.signal.samples import Powers

_OFF_PACE = 1.3  # times the gap, where a path stays on a frame or passes over one


class TimeWarp:
    def __init__(self, takes: Powers) -> None:
        # Frame, feature, take: one small product for each frame starts no BLAS threads.
        self._takes = np.ascontiguousarray(takes.transpose(1, 2, 0), np.float32)
        self._squares = (self._takes**2).sum(axis=1, keepdims=True)

    def distances(self, sound: Powers) -> Powers:
        """The mean distance between frames along the best path, for each take."""
        frames = sound.astype(np.float32)
        squares = (frames**2).sum(axis=1, keepdims=True) + self._squares - 2 * frames @ self._takes
        gaps = np.sqrt(np.maximum(squares, 0))
        costs = np.full((len(sound) + 1, gaps.shape[2]), np.inf, np.float32)
        costs[0] = 0
        for on_pace, off_pace in zip(2 * gaps, _OFF_PACE * gaps, strict=True):
            moved = costs[:-1] + on_pace
            costs[1:] = np.minimum(moved, costs[1:] + off_pace)
            costs[2:] = np.minimum(costs[2:], moved[:-1] + off_pace[1:])
            costs[0] = np.inf
        distances: Powers = costs[-1].astype(float) / (2 * len(sound))
        return distances
