"""The microphone's one state machine. A change that is not listed leaves the state as it is."""

from enum import Enum, auto


class State(Enum):
    OFF = auto()
    DOWNLOADING = auto()  # the model
    LOADING = auto()  # the model
    OPENING = auto()  # the device
    LISTENING = auto()
    LOST = auto()

    @property
    def needs_device(self) -> bool:
        return self in (State.OPENING, State.LISTENING, State.LOST)

    @property
    def is_starting(self) -> bool:
        return self in (State.LOADING, State.OPENING)

    def after(self, change: "Change") -> "State":
        return _NEXT[change].get(self, self)


class Change(Enum):
    TURNED_ON = auto()
    TURNED_OFF = auto()
    DOWNLOAD_BEGAN = auto()
    DOWNLOAD_ENDED = auto()
    MODEL_READY = auto()
    DEVICE_WORKS = auto()
    DEVICE_FAILED = auto()


_NEXT: dict[Change, dict[State, State]] = {
    Change.TURNED_ON: {State.OFF: State.LOADING},
    Change.TURNED_OFF: {state: State.OFF for state in State if state is not State.DOWNLOADING},
    Change.DOWNLOAD_BEGAN: {State.OFF: State.DOWNLOADING},
    Change.DOWNLOAD_ENDED: {State.DOWNLOADING: State.OFF},
    Change.MODEL_READY: {State.LOADING: State.OPENING},
    Change.DEVICE_WORKS: {State.OPENING: State.LISTENING, State.LOST: State.LISTENING},
    Change.DEVICE_FAILED: {State.OPENING: State.LOST, State.LISTENING: State.LOST},
}
