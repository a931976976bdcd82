"""Speakers, microphone, speech and short sounds, behind one object that never blocks."""

from typing import TYPE_CHECKING

from reckon_voice.audio.options import Options, Samples
from reckon_voice.audio.status import Finished, MicrophoneChanged, Report, Trouble

__all__ = ["Audio", "Finished", "MicrophoneChanged", "Options", "Report", "Samples", "Trouble"]

if TYPE_CHECKING:
    from reckon_voice.audio.sound_system import Audio
else:

    def __getattr__(name: str) -> object:
        """`Audio` brings in the rest of the package, which the first screen need not wait for."""
        if name != "Audio":
            raise AttributeError(name)
        from reckon_voice.audio.sound_system import Audio

        return Audio
