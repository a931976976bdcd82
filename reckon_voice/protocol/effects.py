"""What only the app can do, asked for as data."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Effect:
    pass


class Quit(Effect):
    pass


class DownloadModel(Effect):
    pass


class FindDevices(Effect):
    pass


class CloseMicrophone(Effect):
    """The player wants it off, whatever it was about to do."""
