"""The replies given so far, for Repeat and the speech history, with turned values taken out."""

from collections import deque
from collections.abc import Container, Sequence

from reckon_voice.protocol.events import Event, concealed, is_fleeting

MOST_REPLIES = 30
_MOST_EVENTS = 4  # that news may pile up behind


class Transcript:
    def __init__(self) -> None:
        self._replies: deque[list[Event]] = deque(maxlen=MOST_REPLIES)
        self._exposed: list[list[Event]] = []  # those replies that hold a value due to turn
        self._back = 0  # how far the player has stepped into the history
        self._standing: tuple[Event, ...] = ()

    def record(self, events: Sequence[Event]) -> None:
        reply = list(events)
        self._replies.append(reply)
        if any(map(is_fleeting, reply)):
            self._exposed = [*self._exposed[-MOST_REPLIES:], reply]
        self._back = 0

    def extend(self, events: Sequence[Event]) -> None:
        """Add news to the last reply, so that Repeat gives it too."""
        before = self._replies.pop() if self._replies else []
        self.record([*before[-_MOST_EVENTS:], *events])

    def show(self, events: Sequence[Event], keep: bool) -> tuple[Event, ...]:
        """Note what the player now has before them, and return what stays from before."""
        kept = self._standing[-_MOST_EVENTS:] if keep else ()
        self._standing = (*kept, *events)
        return kept

    def conceal(self, face_up: Container[int]) -> None:
        """Forget for good the values that are no longer face up."""
        for reply in self._exposed:
            reply[:] = [concealed(event, face_up) for event in reply]
        self._exposed = [reply for reply in self._exposed if any(map(is_fleeting, reply))]
        self._standing = tuple(e for e in self._standing if concealed(e, face_up) == e)

    def forget(self) -> None:
        """Everything, since even the number of replies could tell of a rival's working."""
        self._replies.clear()
        self._exposed, self._back, self._standing = [], 0, ()

    def last(self) -> list[Event]:
        return self._replies[-1] if self._replies else []

    def step(self, back: int) -> list[Event] | None:
        """An earlier reply, or with -1 a later one, or None at either end."""
        if self._back + back not in range(len(self._replies)):
            return None
        self._back += back
        return self._replies[-1 - self._back]
