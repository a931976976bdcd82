"""Takes each key or click in the board view to the cursor, a switch, the line or the game."""

from collections.abc import Callable

from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.mouse_events import MouseEventType

from reckon_voice.message import Message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Command, Do, Text
from reckon_voice.protocol.events import Dealt, Peeked, Solved, Stepped, is_fleeting
from reckon_voice.protocol.keymap import MOVING, RESERVED
from reckon_voice.protocol.views import Kind, View
from reckon_voice.ui.board.input.command_line import CommandLine
from reckon_voice.ui.board.input.cursor import Cursor
from reckon_voice.ui.board.input.keys import are_shortcuts, command_for, key_name, tips, unused_key
from reckon_voice.ui.board.input.presses import Bursts, Repeats
from reckon_voice.ui.board.input.switch import SwitchAccess
from reckon_voice.ui.board.scene import Focus
from reckon_voice.ui.board.stops import Group, after_arrow
from reckon_voice.ui.frontend import Display, Host, Reply

_NOT_KEYS = (Keys.Any, Keys.Ignore, Keys.CPRResponse, Keys.Vt100MouseEvent, Keys.WindowsMouseEvent)
_WHEEL = {MouseEventType.SCROLL_UP: "left", MouseEventType.SCROLL_DOWN: "right"}


class BoardInput:
    def __init__(self, host: Host, redraw: Callable[[], None]) -> None:
        self._host = host
        self._redraw = redraw
        self._reply = Reply(View(Kind.PAGE, ""))
        self._cursor = Cursor()
        self._switch = SwitchAccess(host, self._cursor, self._moved)
        self._line = CommandLine(host)
        self._bursts = Bursts(self._key, self._burst)
        self._repeats = Repeats(self._act)
        self._last_key = ""
        self._scroll = 0
        self._label_is_latest = False
        host.use_switch(self._sound_switch)

    @property
    def display(self) -> Display:
        return self._reply.display

    def focus(self) -> Focus:
        return Focus(
            self._cursor.stops,
            self._cursor.at,
            self._switch.group,
            tips(self.display, self._switch.is_on),
            self._line.editor,
            self._scroll,
            self._label_is_latest,
        )

    def bindings(self) -> KeyBindings:
        def press(event: KeyPressEvent) -> None:
            key = event.key_sequence[0].key
            if key is Keys.BracketedPaste:
                self.paste(event.data)
            else:
                self.press(key.value if isinstance(key, Keys) else key)

        bindings = KeyBindings()
        bindings.add(Keys.Any)(press)
        # Named keys are bound one by one and eagerly, ahead of prompt_toolkit's editing keys.
        for key in Keys:
            if key not in _NOT_KEYS:
                bindings.add(key, eager=True)(press)
        return bindings

    def show(self, reply: Reply) -> None:
        self._reply, self._scroll, self._label_is_latest = reply, 0, False
        cursor = self._cursor
        cursor.show(reply)
        self._switch.show(reply)
        order = [*range(cursor.at, len(cursor.stops)), *range(cursor.at)]
        labels = (cursor.label(i) for i in order if cursor.stops[i].group is not Group.LINE)
        self._host.prepare(self._switch.labels() if self._switch.is_on else labels)
        self._redraw()

    def press(self, key: str) -> None:
        """Handle a character, or a key by its prompt_toolkit name."""
        is_line_feed, self._last_key = (self._last_key, key) == ("c-m", "c-j"), key
        if not is_line_feed:
            is_switch = self._switch.is_on and (self.display.any_key or key == " ")
            self._bursts.add(key, may_be_text=not (is_switch or self._line.editor))

    def paste(self, text: str) -> None:
        """Pasted text is typed, not taken as so many keys."""
        self._bursts.flush()
        self._host.hush()
        self._switch.stop()
        self._line.paste(text)

    def mouse(self, event: MouseEventType, stop: int | None) -> None:
        """Handle the wheel or a click, given the stop under the pointer."""
        if event in _WHEEL:
            self._host.hush()
            self._move(_WHEEL[event])
        elif event is not MouseEventType.MOUSE_UP:
            return
        elif self._switch.is_on and (stop is None or self.display.any_key):
            self._key("c-m")
        elif stop is not None and stop < len(self._cursor.stops):
            self._repeats.add(f"click {stop}", False, self.display.bounce_seconds)

    def speech_ended(self) -> None:
        if not self._line.editor:
            self._switch.speech_ended()

    def stop(self) -> None:
        for part in (self._switch, self._line, self._repeats):
            part.stop()
        self._host.use_switch(None)

    # From keys to presses

    def _burst(self, text: str) -> None:
        if are_shortcuts(text, self.display.keymap, self._reply.view):
            for key in text:
                self._key(key)
        else:
            self._repeats.flush()
            self._switch.stop()
            self._line.dictate(text)
            self._redraw()

    def _key(self, key: str) -> None:
        name, bounce = key_name(key), self.display.bounce_seconds
        if self._line.editor:  # dropping a typed character would quietly turn 100 into 10
            may_repeat = len(key) == 1 or (name != "enter" and not bounce)
        else:
            is_moving = any(each in MOVING for each in self.display.keymap.bindings(name))
            if is_switch := self._switch.takes(name):
                self._switch.press_began()
            may_repeat = is_moving and not (bounce or is_switch)
        self._repeats.add(key, may_repeat or name in RESERVED, bounce)

    def _sound_switch(self) -> None:
        if self._switch.is_on:
            self._key("c-m")

    # From presses to what they do

    def _act(self, key: str) -> None:
        name, host, before = key_name(key), self._host, self._reply
        if name == "enter" and self._line.was_expecting_enter():
            return
        host.hush()
        if name in RESERVED:
            host.leave()
        elif name == "control-z":
            host.suspend()
        elif key.startswith("click "):
            self._click(int(key.removeprefix("click ")))
        elif self._line.editor:
            self._switch.stop()
            self._line.press(key)
        elif before.view.takes_key:
            host.submit(Text(name))
        elif self._switch.takes(name):
            self._switch.press(name)
        else:
            self._shortcut(key)
        if self._reply is not before and self._is_precious(before.view, name):
            self._repeats.guard()
        self._redraw()

    def _is_precious(self, before: View, name: str) -> bool:
        """Whether a second press of the same key would skip a score, or a value yet to be heard."""
        reply, board = self._reply, self._reply.view.board
        if any(isinstance(event, Solved) for event in reply.events):
            return True
        if before.board and board is None and reply.view.under is None:
            return before.hand.op is not None
        # Picking a tile that stays up for a time only says it again.
        is_pick = "pick" in self.display.keymap.bindings(name)
        is_safe = is_pick and not (self.display.self_paced or (board and board.previewing))
        shown = (e for e in reply.events if isinstance(e, Stepped | Peeked | Dealt))
        return any(map(is_fleeting, shown)) and not is_safe

    def _shortcut(self, key: str) -> None:
        view, keymap, name = self._reply.view, self.display.keymap, key_name(key)
        bound = keymap.bindings(name)
        if moving := next((each for each in bound if each in MOVING), None):
            self._move(moving)
        elif view.takes_text and len(name) == 1 and "pick" not in bound:
            self._line.press(key)
        elif command := command_for(name, keymap, view, self._cursor.stop):
            self._submit(command, is_pick="pick" in bound)
        elif "type" in bound:
            self._line.open()
            self._host.tell(Message("board.type-a-command"))
        elif name.isdecimal() and (view.numbers or view.first_number is not None):
            self._line.press(name)
        else:
            self._host.tell(unused_key(name, keymap))

    def _submit(self, command: Command, is_pick: bool) -> None:
        if command == Do(Action.REPEAT) and self._label_is_latest and not is_pick:
            self._move_to(self._cursor.at)
        else:
            self._host.submit(command)

    def _click(self, index: int) -> None:
        if index < len(self._cursor.stops):
            self._line.editor = None
            self._move_to(index)
            if self._cursor.stop.group is not Group.LINE:
                self._host.submit(self._cursor.stop.command)

    def _move(self, way: str) -> None:
        cursor = self._cursor
        if way in ("page_up", "page_down"):
            self._scroll += 1 if way == "page_down" else -1
        elif way in ("first", "last"):
            self._move_to(0 if way == "first" else len(cursor.stops) - 1)
        else:
            self._move_to(after_arrow(cursor.stops, cursor.at, way))

    def _move_to(self, index: int) -> None:
        self._cursor.move_to(index)
        self._switch.stop()
        self._switch.follow_cursor()
        self._moved()
        self._host.announce(self._cursor.label(index), self._cursor.stop.voicing)

    def _moved(self) -> None:
        self._label_is_latest = True
        self._redraw()
