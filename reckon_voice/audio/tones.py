"""The short sounds. They are pure tones, which a recogniser does not take for speech.

Good news rises and bad news falls. Tunes that may overlap are all in C major.
"""

from functools import cache
from typing import NamedTuple

from reckon_voice.audio.options import Samples
from reckon_voice.protocol.sounds import Sound

LEVEL = 0.25
ATTACK_SECONDS = 0.004


class Note(NamedTuple):
    hertz: float  # 0 is a rest
    seconds: float
    loudness: float = 1.0


TUNES = {
    Sound.PICK: (Note(880, 0.05),),
    Sound.REFUSE: (Note(311, 0.09), Note(233, 0.14)),
    Sound.TURN: (Note(659, 0.035), Note(494, 0.045)),
    Sound.SOLVE: (Note(523, 0.09), Note(659, 0.09), Note(784, 0.09), Note(1047, 0.28)),
    Sound.LISTEN: (Note(1175, 0.03), Note(1568, 0.04)),
    # Low and lifting, like "hm?"
    Sound.MISSED: (Note(349, 0.07, 0.5), Note(392, 0.11, 0.5)),
    # Heard every second while thinking, so they are the softest and briefest.
    Sound.TICK: (Note(698, 0.025, 0.35),),
    Sound.HURRY: (Note(988, 0.025, 0.55), Note(0, 0.07), Note(988, 0.025, 0.55)),
    Sound.TIME_UP: (Note(784, 0.12), Note(587, 0.12), Note(392, 0.12), Note(262, 0.4)),
    Sound.POINTS: (Note(784, 0.08), Note(1319, 0.22, 0.8)),
    Sound.NO_POINTS: (Note(440, 0.14, 0.7), Note(0, 0.03), Note(330, 0.28, 0.7)),
    Sound.RECORD: (
        *(Note(1047, 0.07), Note(0, 0.02)) * 3,
        Note(1319, 0.14, 0.8),
        Note(1047, 0.09),
        Note(1568, 0.36, 0.7),
    ),
}


def seconds_of(sound: Sound) -> float:
    return sum(note.seconds for note in TUNES[sound])


@cache
def tone(sound: Sound, rate: int) -> Samples:
    import numpy as np

    notes = []
    for hertz, seconds, loudness in TUNES[sound]:
        time = np.arange(round(seconds * rate)) / rate
        # From nothing and back to nothing, so that no note clicks.
        envelope = np.minimum(time / ATTACK_SECONDS, 1) * np.cos(time / seconds * np.pi / 2)
        notes.append(LEVEL * loudness * envelope * np.sin(2 * np.pi * hertz * time))
    return np.concatenate(notes).astype(np.float32)
