"""The session's whole answer to one command, timer or piece of news."""

from typing import NamedTuple

from reckon_voice.protocol.effects import Effect
from reckon_voice.protocol.events import Event
from reckon_voice.protocol.views import View


class Update(NamedTuple):
    view: View
    events: tuple[Event, ...] = ()
    effects: tuple[Effect, ...] = ()
    kept: tuple[Event, ...] = ()  # earlier events that still stand, as no command came between
