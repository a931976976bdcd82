"""Connects the board view to a prompt_toolkit application."""

import asyncio
from collections.abc import Callable
from itertools import groupby

from prompt_toolkit.application import Application
from prompt_toolkit.data_structures import Point
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import Layout, UIContent, UIControl, Window
from prompt_toolkit.mouse_events import MouseEvent, MouseEventType
from prompt_toolkit.styles import DynamicStyle

from reckon_voice.protocol.views import ClockReading
from reckon_voice.ui.board.canvas import Canvas
from reckon_voice.ui.board.interaction import Interaction
from reckon_voice.ui.board.layout import draw
from reckon_voice.ui.board.themes import PALETTES, theme_style
from reckon_voice.ui.frontend import Host, Reply
from reckon_voice.ui.terminal import ESCAPE_SECONDS, printable, teach_keypad_keys

_FRAME_SECONDS = 0.025
_NOT_KEYS = (Keys.Any, Keys.Ignore, Keys.CPRResponse, Keys.Vt100MouseEvent, Keys.WindowsMouseEvent)
_WHEEL = {MouseEventType.SCROLL_UP: "left", MouseEventType.SCROLL_DOWN: "right"}


class BoardFront(UIControl):
    def __init__(self, host: Host) -> None:
        teach_keypad_keys()
        styles = {name: theme_style(name) for name in PALETTES}
        self._app: Application[None] = Application(
            Layout(Window(self, style="class:paper")),
            DynamicStyle(lambda: styles[self._interaction.display.theme]),
            key_bindings=self._bindings(),
            include_default_pygments_style=False,
            full_screen=True,
            mouse_support=True,
            erase_when_done=True,
        )
        self._app.ttimeoutlen = ESCAPE_SECONDS
        self._host = host
        self._interaction = Interaction(host, self._app.invalidate)
        self._frame = Canvas(0)
        self._next_frame: asyncio.TimerHandle | None = None

    async def run(self, opening: Callable[[], None]) -> None:
        try:
            await self._app.run_async(opening, set_exception_handler=False, handle_sigint=False)
        except EOFError:
            self._host.leave()
        finally:
            self._interaction.scanner.hold()

    def stop(self) -> None:
        if self._app.is_running and not self._app.is_done:
            self._app.exit()

    def show(self, reply: Reply) -> None:
        self._interaction.show(reply)

    def show_microphone(self, status: str) -> None:
        if status != self._interaction.status:
            self._interaction.status = status
            self._app.invalidate()

    def speech_ended(self, clock: ClockReading | None) -> None:
        self._interaction.speech_ended(clock)

    def is_focusable(self) -> bool:
        return True

    def create_content(self, width: int, height: int) -> UIContent:
        scene = self._interaction.scene()
        frame = self._frame = draw(scene, width, height)
        if scene.slide:
            self._redraw_in(_FRAME_SECONDS)
        elif scene.view.board and scene.clock and scene.display.motion:
            self._redraw_in(_FRAME_SECONDS + (0.5 - scene.clock) % 1)  # as the second changes

        def line(y: int) -> StyleAndTextTuples:
            runs = groupby(frame.rows[y], key=lambda cell: cell[0])
            return [(style, printable("".join(char for _, char in run))) for style, run in runs]

        return UIContent(line, frame.height, Point(*frame.cursor))

    def mouse_handler(self, mouse_event: MouseEvent) -> None:
        if mouse_event.event_type in _WHEEL:
            self._interaction.press(_WHEEL[mouse_event.event_type])
        elif mouse_event.event_type is MouseEventType.MOUSE_UP:
            for index, area in self._frame.areas.items():
                if area.holds(*mouse_event.position):
                    self._interaction.click(index)

    def _redraw_in(self, seconds: float) -> None:
        if self._next_frame:
            self._next_frame.cancel()
        self._next_frame = asyncio.get_running_loop().call_later(seconds, self._app.invalidate)

    def _bindings(self) -> KeyBindings:
        def press(event: KeyPressEvent) -> None:
            key = event.key_sequence[0].key
            if key is Keys.BracketedPaste:
                self._interaction.paste(event.data)
            else:
                self._interaction.press(key.value if isinstance(key, Keys) else key)

        bindings = KeyBindings()
        bindings.add(Keys.Any)(press)
        # Named keys are bound one by one and eagerly, ahead of prompt_toolkit's editing keys.
        for key in Keys:
            if key not in _NOT_KEYS:
                bindings.add(key, eager=True)(press)
        return bindings
