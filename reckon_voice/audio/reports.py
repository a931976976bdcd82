"""What the audio package tells the rest of the program. Reports come from any thread."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Finished:
    """An utterance has left the speakers, or cannot be said at all."""

    ticket: int


@dataclass(frozen=True)
class Trouble:
    """A fault and its remedy, in plain words."""

    text: str


@dataclass(frozen=True)
class SpeechChanged:
    """The route really in use, after a fallback, a loss of all output or a recovery."""

    route: str


@dataclass(frozen=True)
class MicrophoneChanged:
    """The microphone opened, could not open, was lost or came back."""

    working: bool
    text: str


Report: TypeAlias = Finished | Trouble | SpeechChanged | MicrophoneChanged
Reporter: TypeAlias = Callable[[Report], None]


class AudioError(Exception):
    """A fault whose message is fit for a player, remedy included."""


class Faults:
    """Reports each fault once, until it is cured."""

    def __init__(self, report: Reporter) -> None:
        self._report = report
        self._standing: dict[str, str] = {}

    def found(self, subject: str, text: str) -> None:
        if self._standing.get(subject) != text:
            self._standing[subject] = text
            self._report(Trouble(text))

    def cured(self, subject: str) -> None:
        self._standing.pop(subject, None)
