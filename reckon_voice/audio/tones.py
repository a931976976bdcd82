"""The short sounds. They are pure tones, which a recogniser does not take for speech."""

from typing import NamedTuple

from reckon_voice.audio.options import Samples
from reckon_voice.protocol.sounds import Sound

LEVEL = 0.25
ATTACK_SECONDS = 0.004


class Note(NamedTuple):
    hertz: float
    seconds: float


TUNES = {
    Sound.PICK: (Note(880, 0.05),),
    Sound.REFUSE: (Note(311, 0.09), Note(233, 0.14)),
    Sound.TURN: (Note(659, 0.035), Note(494, 0.045)),
    Sound.SOLVE: (Note(523, 0.09), Note(659, 0.09), Note(784, 0.09), Note(1047, 0.28)),
    Sound.LISTEN: (Note(1175, 0.03), Note(1568, 0.04)),
}


def seconds_of(sound: Sound) -> float:
    return sum(note.seconds for note in TUNES[sound])


def tone(sound: Sound, rate: int) -> Samples:
    import numpy as np

    notes = []
    for hertz, seconds in TUNES[sound]:
        time = np.arange(round(seconds * rate)) / rate
        # From nothing and back to nothing, so that no note clicks.
        envelope = np.minimum(time / ATTACK_SECONDS, 1) * np.cos(time / seconds * np.pi / 2)
        notes.append(LEVEL * envelope * np.sin(2 * np.pi * hertz * time))
    return np.concatenate(notes).astype(np.float32)
