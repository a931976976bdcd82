"""What only the app can do, asked for as data."""

from dataclasses import dataclass

from reckon_voice.message import Message
from reckon_voice.protocol.sounds import Sound


@dataclass(frozen=True)
class Effect:
    pass


class Quit(Effect):
    pass


class DownloadModel(Effect):
    pass


class FindDevices(Effect):
    pass


@dataclass(frozen=True)
class PlaySound(Effect):
    """A sound that is no part of any reply, such as the clock's tick."""

    sound: Sound


@dataclass(frozen=True)
class Copy(Effect):
    """Put this on the clipboard."""

    text: Message


class CloseMicrophone(Effect):
    """The player wants it off, whatever it was about to do."""
