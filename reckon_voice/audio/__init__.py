"""Speakers, microphone, speech and short sounds, behind one object that never blocks."""

from reckon_voice.audio.facade import Audio
from reckon_voice.audio.options import Options, Samples, Sound
from reckon_voice.audio.reports import Finished, MicrophoneChanged, Report, SpeechChanged, Trouble

__all__ = [
    "Audio",
    "Finished",
    "MicrophoneChanged",
    "Options",
    "Report",
    "Samples",
    "Sound",
    "SpeechChanged",
    "Trouble",
]
