"""The board view as a picture, drawn by a prompt_toolkit application."""

from collections.abc import Callable

from prompt_toolkit.application import Application
from prompt_toolkit.data_structures import Point
from prompt_toolkit.layout import UIContent, UIControl
from prompt_toolkit.mouse_events import MouseEvent
from prompt_toolkit.styles import DynamicStyle

from reckon_voice.protocol.views import ClockReading
from reckon_voice.ui.board.drawing.board_layout import clock_text
from reckon_voice.ui.board.drawing.canvas import Canvas
from reckon_voice.ui.board.drawing.layout import draw
from reckon_voice.ui.board.drawing.painter import Painter
from reckon_voice.ui.board.drawing.themes import theme_style
from reckon_voice.ui.board.input.board_input import BoardInput
from reckon_voice.ui.board.scene import SceneMaker
from reckon_voice.ui.frontend import Frontend, Host, Reply
from reckon_voice.ui.timing import Timer
from reckon_voice.ui.toolkit import full_screen_application

_FRAME_SECONDS = 0.025


class BoardFront(Frontend, UIControl):
    def __init__(self, host: Host) -> None:
        self._input = BoardInput(host, lambda: self._app.invalidate())
        self._scenes = SceneMaker()
        style = DynamicStyle(lambda: theme_style(self._input.display.theme))
        self._app: Application[None] = full_screen_application(self, style, self._input.receive)
        self._host = host
        self._frame = Canvas(0)
        self._painter = Painter()
        self._next_frame = Timer()

    async def run(self, opening: Callable[[], None]) -> None:
        try:
            await self._app.run_async(opening, set_exception_handler=False, handle_sigint=False)
        except EOFError:
            self._host.leave()
        finally:
            self._input.stop()

    def stop(self) -> None:
        if self._app.is_running and not self._app.is_done:
            self._app.exit()

    def show(self, reply: Reply) -> None:
        self._scenes.show(reply)
        self._input.show(reply)

    def show_microphone(self, status: str) -> None:
        if status != self._scenes.status:
            self._scenes.status = status
            self._app.invalidate()

    def speech_ended(self, clock: ClockReading | None) -> None:
        self._scenes.read_clock(clock)
        self._input.speech_ended()
        self._app.invalidate()

    def is_focusable(self) -> bool:
        return True

    def create_content(self, width: int, height: int) -> UIContent:
        scene = self._scenes.scene(self._input.focus())
        frame = self._frame = draw(scene, width, height)
        if scene.slide:
            self._next_frame.start(_FRAME_SECONDS, self._app.invalidate)
        elif scene.view.board and scene.clock and clock_text(scene):
            until_change = scene.clock if scene.counts_down else 0.5 - scene.clock
            self._next_frame.start(_FRAME_SECONDS + until_change % 1, self._app.invalidate)

        return UIContent(self._painter.rows(frame).__getitem__, frame.height, Point(*frame.cursor))

    def mouse_handler(self, mouse_event: MouseEvent) -> None:
        areas = self._frame.areas
        stop = next((stop for stop in areas if areas[stop].holds(*mouse_event.position)), None)
        self._input.mouse(mouse_event.event_type, stop)
