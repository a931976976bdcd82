"""A round's own time: a clock that can be frozen, and the spells that tiles spend face up."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

Clock = Callable[[], float]


class Stopwatch:
    """Seconds since it was made, leaving out the time spent frozen."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._origin = clock()
        self._frozen_at: float | None = None

    @property
    def frozen(self) -> bool:
        return self._frozen_at is not None

    def now(self) -> float:
        return self._clock() - self._origin if self._frozen_at is None else self._frozen_at

    def freeze(self, frozen: bool) -> None:
        if frozen:
            self._frozen_at = self.now()
        elif self._frozen_at is not None:
            self._origin = self._clock() - self._frozen_at
            self._frozen_at = None


@dataclass(eq=False)
class Exposure:
    """Tiles shown for a while. The countdown waits until their values have been said."""

    ids: frozenset[int]
    seconds: float
    ends: float | None = None


class Exposures:
    def __init__(self, watch: Stopwatch) -> None:
        self._watch = watch
        self._open: list[Exposure] = []

    def __contains__(self, tile_id: int) -> bool:
        return any(tile_id in exposure.ids for exposure in self._open)

    def show(self, ids: Iterable[int], seconds: float) -> Exposure:
        self._open.append(Exposure(frozenset(ids), seconds))
        return self._open[-1]

    def start_countdowns(self, factor: float) -> None:
        for exposure in self._open:
            if exposure.ends is None:
                exposure.ends = self._watch.now() + exposure.seconds * factor

    def seconds_to_next(self) -> float | None:
        ends = [exposure.ends for exposure in self._open if exposure.ends is not None]
        if not ends or self._watch.frozen:
            return None
        return max(0.0, min(ends) - self._watch.now())

    def due(self) -> list[Exposure]:
        now = self._watch.now()
        return [e for e in self._open if e.ends is not None and e.ends <= now]

    def all(self) -> list[Exposure]:
        return list(self._open)

    def close(self, exposure: Exposure) -> None:
        self._open.remove(exposure)
