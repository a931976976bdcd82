"""The one object through which the game speaks, chimes and listens."""

import itertools
from collections.abc import Iterable

from reckon_voice.audio.options import BlockSink, DeviceKind, Options, Sound
from reckon_voice.audio.reports import Finished, Reporter


class Audio:
    """The interface alone: nothing sounds yet, so every utterance finishes at once."""

    def __init__(self, report: Reporter, heard: BlockSink, played: BlockSink) -> None:
        self._report = report
        self._tickets = itertools.count(1)

    def configure(self, options: Options) -> None: ...

    def say(self, text: str, braille: str = "") -> int:
        ticket = next(self._tickets)
        self._report(Finished(ticket))
        return ticket

    def cut(self) -> None: ...

    def prepare(self, texts: Iterable[str]) -> None: ...

    def play(self, sound: Sound, pan: float = 0.0) -> None: ...

    def preview(self, sound: Sound) -> None: ...

    def voices(self) -> tuple[str, ...]:
        return ()

    def devices(self, kind: DeviceKind) -> tuple[str, ...]:
        return ()

    def survey(self) -> None: ...

    def close(self) -> None: ...
