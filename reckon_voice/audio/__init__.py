"""Speakers, microphone, speech and short sounds, behind one object that never blocks."""

from reckon_voice.audio.options import Options, Samples
from reckon_voice.audio.sound_system import Audio
from reckon_voice.audio.status import Finished, MicrophoneChanged, Report, Trouble

__all__ = [
    "Audio",
    "Finished",
    "MicrophoneChanged",
    "Options",
    "Report",
    "Samples",
    "Trouble",
]
