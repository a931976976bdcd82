"""Runs the game from its first screen to its last word, however it comes to end."""

import asyncio
import threading
from functools import partial

from reckon_voice.app import process
from reckon_voice.app.controller import Hub
from reckon_voice.app.view_runner import Ending, Sitting
from reckon_voice.language.catalogue import text
from reckon_voice.language.wording import word
from reckon_voice.protocol.events import Event, Notice, Opened
from reckon_voice.session.session import Session
from reckon_voice.ui.terminal import printable

_FAREWELL_SECONDS = 8


def run(session: Session, opening: list[Event], may_download: bool = False) -> int:
    """Play until the player leaves, and return the exit status."""

    async def play() -> int:
        return await Lifecycle(session, may_download).run(opening)

    with process.stray_output_logged(session.context.folders.logs):
        return asyncio.run(play())


class Lifecycle:
    def __init__(self, session: Session, may_download: bool) -> None:
        self._session = session
        self._sitting = Sitting()
        self._hub = Hub(session, self._sitting, may_download)
        self._error: BaseException | None = None

    async def run(self, events: list[Event]) -> int:
        hub = self._hub
        asyncio.get_running_loop().set_exception_handler(
            lambda _, details: self._fail(details.get("exception"))
        )
        threading.excepthook = lambda args: hub.post(partial(self._fail, args.exc_value))
        try:
            await self._play(events)
        except Exception as error:
            self._fail(error)
        try:
            await self._say_farewell()
        finally:
            hub.close()
        return 1 if self._error else 0

    async def _play(self, events: list[Event]) -> None:
        hub, session, sitting = self._hub, self._session, self._sitting
        while True:
            process.catch_signals(partial(sitting.end, Ending.SIGNAL), hub.suspend)
            await sitting.run(
                hub, session.context.preferences.line_view, partial(hub.deliver, events)
            )
            if sitting.ending is Ending.SWITCH_VIEW:
                news = [event for event in sitting.carried if not isinstance(event, Opened)]
                events = news + session.context.screens[-1].announce()
            elif sitting.ending is Ending.SUSPEND:
                hub.hush()
                events = session.interrupt("Welcome back.")
                session.close()
                hub.close_audio()
                process.stop_until_continued()
                hub.open_audio()
            else:
                return

    def _fail(self, error: BaseException | None) -> None:
        if error is None:
            return
        if process.is_hang_up(error):
            self._sitting.end(Ending.SIGNAL)
        else:
            self._error = self._error or error
            self._sitting.end(Ending.QUIT)

    async def _say_farewell(self) -> None:
        session, narrator = self._session, self._hub.narrator
        context = session.context
        saved = "Your puzzle is saved. " if session.close() else ""
        lines = [*map(text, context.troubles.take()), f"{saved}Goodbye."]
        if self._error:
            where = process.log_error(self._error, context.folders.logs)
            lines[-1] = f"Sorry, an unexpected error stopped the game. {saved}{where}"
        if session.common.shared and not self._sitting.is_line_view:
            process.write_quietly(session.common.shared)
        process.write_quietly(printable("\n".join(lines)))

        if self._sitting.ending is Ending.SIGNAL:
            return
        notice = Notice(" ".join(lines))
        narrator.tell([(notice, word(notice, context.preferences.style))])
        loop = asyncio.get_running_loop()
        deadline = loop.time() + _FAREWELL_SECONDS * (3 if self._error else 1)
        while narrator.speaking and loop.time() < deadline and self._sitting.ending is Ending.QUIT:
            await asyncio.sleep(0.02)
