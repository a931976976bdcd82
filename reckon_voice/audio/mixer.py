"""What the speakers play next: a queue of speech, with short sounds laid over it."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from reckon_voice.audio.clips import Clip
from reckon_voice.audio.options import Samples
from reckon_voice.audio.tones import tone
from reckon_voice.protocol.sounds import Sound

MOST_SOUNDS_AT_ONCE = 4
FAR_SIDE = 0.2  # a sound is never wholly in one ear, for a player who hears with the other


@dataclass
class _Track:
    source: Clip | Sound
    ticket: int | None = None
    pause: float = 0.0  # seconds of silence that follow
    pan: float = 0.0
    samples: "Samples | None" = None  # at the speakers' rate, once that is known
    position: int = 0

    def add_to(self, out: Samples, gain: float) -> int:
        """Mix the next samples into `out`, and return how many are left (below 0 once past)."""
        assert self.samples is not None
        part = self.samples[self.position : self.position + len(out)] * gain
        if out.shape[1] == 1 or not self.pan:
            out[: len(part)] += part[:, None]
        else:
            near = int(self.pan > 0)
            out[: len(part), near] += part
            out[: len(part), 1 - near] += part * (1 - abs(self.pan) * (1 - FAR_SIDE))
        self.position += len(out)
        return len(self.samples) - self.position


class Mixer:
    """Keeps what it is given until the speakers `start`, or `fail`. Safe from any thread."""

    def __init__(
        self, finish: Callable[[int], None], added: Callable[[], None] = lambda: None
    ) -> None:
        self.speech_gain = self.sound_gain = 1.0
        self._finish, self._added = finish, added
        self._lock = threading.Lock()
        self._queue: deque[_Track] = deque()
        self._sounds: deque[_Track] = deque(maxlen=MOST_SOUNDS_AT_ONCE)
        self._leaving: deque[tuple[int, int]] = deque()  # (frame at which it is heard, ticket)
        self._rate = 0
        self._delay = 0
        self._frame = 0
        self._failed = False

    @property
    def busy(self) -> bool:
        return bool(self._queue or self._sounds or self._leaving)

    @property
    def backlog(self) -> int:
        return len(self._queue)

    def queue(self, source: Clip | Sound, ticket: int | None = None, pause: float = 0.0) -> None:
        """Play in turn, and finish the ticket once this has left the speakers."""
        self._add(self._queue, _Track(source, ticket, pause))

    def overlay(self, sound: Sound, pan: float) -> None:
        self._add(self._sounds, _Track(sound, pan=max(-1.0, min(1.0, pan))))

    def cut(self) -> None:
        with self._lock:
            self._queue.clear()
            self._leaving.clear()

    def start(self, rate: int, latency: float) -> None:
        """The speakers have opened. Whatever was playing carries on."""
        with self._lock:
            before, self._rate = self._rate or rate, rate
            self._delay = round(latency * rate)
            self._failed = False
            for track in (*self._queue, *self._sounds):
                track.position = track.position * rate // before
                self._tune(track)

    def fail(self) -> None:
        """There are no speakers. Finish every ticket, now and until the next `start`."""
        with self._lock:
            self._failed = True
            tickets = [ticket for _, ticket in self._leaving]
            tickets += [track.ticket for track in self._queue if track.ticket is not None]
            for waiting in (self._queue, self._sounds, self._leaving):
                waiting.clear()
        for ticket in tickets:
            self._finish(ticket)

    def expect_start(self) -> None:
        """Keep what is given again, as the speakers will be tried afresh."""
        self._failed = False

    def fill(self, out: Samples) -> bool:
        """Write the next block, which has a column for each channel. False if there was nothing."""
        out.fill(0)
        if not self.busy:
            return False
        finished = []
        with self._lock:
            while self._leaving and self._leaving[0][0] <= self._frame:
                finished.append(self._leaving.popleft()[1])
            self._frame += len(out)
            if self._queue:
                self._advance(self._queue[0], out)
            for _ in range(len(self._sounds)):
                track = self._sounds.popleft()
                if track.add_to(out, self.sound_gain) > 0:
                    self._sounds.append(track)
        out.clip(-1, 1, out=out)
        for ticket in finished:
            self._finish(ticket)
        return True

    def _advance(self, track: _Track, out: Samples) -> None:
        gain = self.sound_gain if isinstance(track.source, Sound) else self.speech_gain
        left = track.add_to(out, gain)
        if left <= 0 and track.ticket is not None:
            self._leaving.append((self._frame + self._delay, track.ticket))
            track.ticket = None
        if left + track.pause * self._rate <= 0:
            self._queue.popleft()

    def _add(self, tracks: deque[_Track], track: _Track) -> None:
        # Resampling is slow, so it is done outside the lock that `fill` needs.
        rate = self._tune(track)
        with self._lock:
            if kept := not self._failed:
                if rate != self._rate:
                    self._tune(track)
                tracks.append(track)
        if kept:
            self._added()
        elif track.ticket is not None:
            self._finish(track.ticket)

    def _tune(self, track: _Track) -> int:
        rate, source = self._rate, track.source
        if rate:
            track.samples = tone(source, rate) if isinstance(source, Sound) else source.at(rate)
        return rate
