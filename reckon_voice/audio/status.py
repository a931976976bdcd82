"""What the audio package tells the rest of the program. Reports come from any thread."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from reckon_voice.message import Message


class Finished(NamedTuple):
    """Something given to `say` has left the speakers, or cannot be said at all."""

    ticket: int


class Trouble(NamedTuple):
    """A fault and its remedy."""

    message: Message


class MicrophoneChanged(NamedTuple):
    """The microphone opened, could not open, was lost or came back."""

    working: bool
    message: Message


Report: TypeAlias = Finished | Trouble | MicrophoneChanged
Reporter: TypeAlias = Callable[[Report], None]


class Faults:
    """Reports each fault once, until it is cured."""

    def __init__(self, report: Reporter) -> None:
        self._report = report
        self._standing: dict[str, Message] = {}

    def found(self, subject: str, fault: Message) -> None:
        if self._standing.get(subject) != fault:
            self._standing[subject] = fault
            self._report(Trouble(fault))

    def cured(self, subject: str) -> None:
        self._standing.pop(subject, None)

    def forget(self) -> None:
        self._standing.clear()
