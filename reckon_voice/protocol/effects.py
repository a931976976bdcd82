"""What only the app can do, asked for as data."""

from reckon_voice.frozen import Frozen
from reckon_voice.message import Message
from reckon_voice.protocol.sounds import Sound


class Effect(Frozen):
    """The base of them all."""


class Quit(Effect):
    """Leave the game."""


class DownloadModel(Effect):
    """Fetch the speech model."""


class FindDevices(Effect):
    """List the voices and sound devices, for the settings to offer."""


class PlaySound(Effect):
    """A sound that is no part of any reply, such as the clock's tick."""

    sound: Sound


class Copy(Effect):
    """Put this on the clipboard."""

    text: Message
