"""Speakers, microphone, speech and short sounds, behind one object that never blocks."""

from reckon_voice.audio.options import Options, Samples
from reckon_voice.audio.reports import Finished, MicrophoneChanged, Report, SpeechChanged, Trouble
from reckon_voice.audio.sound_system import Audio

__all__ = [
    "Audio",
    "Finished",
    "MicrophoneChanged",
    "Options",
    "Report",
    "Samples",
    "SpeechChanged",
    "Trouble",
]
