"""A simulated room, where the game's speakers may reach its microphone."""

from typing import NamedTuple

import numpy as np

from reckon_voice.recognition.recogniser import ListenMode

RATE = 16_000
BLOCK = 320


class Room(NamedTuple):
    delay: float = 0.08  # seconds from sending a sound to hearing it
    gain: float = 0.7  # 0 is headphones
    ring: float = 0.3  # seconds for the reverberation to fall by 60 dB
    drive: float = 1.0  # how hard the speakers are pushed; 3 is badly distorted
    hiss: float = 0.001
    wet: float = 0.4  # the reverberation, against the direct sound

    def echo(self, played):
        chance = np.random.default_rng(1)
        time = np.arange(round(self.ring * RATE) + 1) / RATE
        response = chance.normal(size=len(time)) * 1000 ** (-time / (self.ring + 1e-9))
        response *= self.wet / np.linalg.norm(response)
        response[0] += 1
        # Small speakers have no bass.
        response = np.convolve(response, np.r_[1, np.full(24, -1 / 24)])
        response = np.pad(response, (round(self.delay * RATE), 0))
        driven = np.tanh(self.drive * played) / self.drive
        size = 1 << (len(played) + len(response)).bit_length()
        echo = np.fft.irfft(np.fft.rfft(driven, size) * np.fft.rfft(response, size))
        return self.gain * echo[: len(played)] + chance.normal(0, self.hiss, len(played))


class Scene:
    """Sounds laid out in time. Each method returns the second at which its sound ends."""

    def __init__(self, seconds):
        self.played = np.zeros(round(seconds * RATE), np.float32)
        self.spoken = np.zeros_like(self.played)
        self.speaking = np.zeros(len(self.played), bool)

    def game_says(self, at, samples):
        end = self.game_chimes(at, np.trim_zeros(samples))
        self.speaking[round(at * RATE) : round(end * RATE)] = True
        return end

    def game_chimes(self, at, samples):
        return _mix(self.played, at, samples)

    def player_says(self, at, samples):
        return _mix(self.spoken, at, samples)

    def run(self, recogniser, view, echo, mode=None, lost=()):
        """Every event, given the echo of `played` as the microphone gets it, but for `lost`."""
        mode = mode or ListenMode()
        heard = (self.spoken + echo).clip(-1, 1).astype(np.float32)
        events = []
        for at in range(0, len(heard), BLOCK):
            recogniser.expect(view, mode._replace(speaking=bool(self.speaking[at])))
            recogniser.overhear(self.played[at : at + BLOCK], RATE)
            if at not in lost:
                events += recogniser.feed(heard[at : at + BLOCK], RATE)
        return events


def _mix(track, at, samples):
    start = round(at * RATE)
    track[start : start + len(samples)] += samples
    return at + len(samples) / RATE
