"""What went to the speakers, kept in step with the microphone."""

from collections import deque

import numpy as np

from reckon_voice.recognition.signal.samples import (
    HOP,
    RATE,
    Samples,
    frames_in,
    silence,
    transform_size,
)

LONGEST_DELAY = 28 * HOP  # 0.45 s from sending a sample to hearing it
_MOST_WAITING = RATE
_MOST_SLACK = 5 * HOP
_MOST_SLACK_IN_SOUND = 8 * HOP  # with more, the echo might come before its cause
_SLACK_KEPT = 2 * HOP
_SLACK_FRAMES = frames_in(1.0)
SILENT = 1e-4


class Playback:
    """A queue that gives one played frame for each frame from the microphone.

    Both streams arrive in bursts. The queue settles at the least backlog that rides them out,
    which keeps the echo's delay steady and never lets the echo come before its cause.
    It settles in silences if it can: a slip in mid-sound leaves a scrap of echo, like a voice.
    """

    def __init__(self) -> None:
        self._waiting = silence(0)
        self.slip = 0  # samples by which the last frame taken has moved the echo later
        self._backlogs: deque[int] = deque(maxlen=_SLACK_FRAMES)
        self._since_sound = LONGEST_DELAY  # samples

    @property
    def is_late(self) -> bool:
        """Whether the next frame of a sound is still to come, and is worth waiting for."""
        return self._is_echoing and len(self._waiting) < HOP

    @property
    def _is_echoing(self) -> bool:
        return self._since_sound < LONGEST_DELAY

    def add(self, played: Samples) -> None:
        self._waiting = np.concatenate([self._waiting, played])
        if len(self._waiting) > _MOST_WAITING:  # the microphone is off
            self._waiting = self._waiting[-HOP:]

    def take(self) -> Samples:
        frame, self._waiting = self._waiting[:HOP], self._waiting[HOP:]
        self._backlogs.append(len(self._waiting))
        self.slip = len(frame) - HOP
        self._since_sound = 0 if frame @ frame > SILENT**2 else self._since_sound + HOP
        most = _MOST_SLACK_IN_SOUND if self._is_echoing else _MOST_SLACK
        if len(self._backlogs) == _SLACK_FRAMES and (slack := min(self._backlogs)) > most:
            self._waiting = self._waiting[slack - _SLACK_KEPT :]
            self._backlogs.clear()
            self.slip = slack - _SLACK_KEPT
        return frame if len(frame) == HOP else np.pad(frame, (HOP - len(frame), 0))


def find_echo(heard: Samples, played: Samples) -> tuple[int, float]:
    """The likeliest delay in samples, and how many times it stands out from the others.

    `played` starts LONGEST_DELAY before `heard`, and they end together. Partly whitening the
    cross-spectrum keeps a voice's pitch from passing for a delay.
    """
    size = transform_size(played)
    cross = np.fft.rfft(played, size) * np.fft.rfft(heard * np.hanning(len(heard)), size).conj()
    strength = np.abs(cross)
    whitened = cross / (strength + 0.01 * strength.mean() + 1e-20)
    match = np.abs(np.fft.irfft(whitened)[LONGEST_DELAY::-1])
    delay = int(match.argmax())
    return delay, float(match[delay] / (np.sqrt(np.mean(match**2)) + 1e-20))
