"""Input to the board view: keys, clicks, the cursor, scanning and the line being typed."""

from collections.abc import Callable

from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.mouse_events import MouseEventType

from reckon_voice.language.catalogue import words
from reckon_voice.message import Message
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Do
from reckon_voice.protocol.events import (
    Dealt,
    Event,
    Opened,
    Picked,
    Stepped,
    Undone,
    refusal,
)
from reckon_voice.protocol.views import Kind, View
from reckon_voice.ui.board.keys import command_for, key_name
from reckon_voice.ui.board.scanner import LAPS, Scanner
from reckon_voice.ui.board.scene import Focus
from reckon_voice.ui.board.stops import Group, Stop, after_arrow, find, stops_of
from reckon_voice.ui.editor import Editor
from reckon_voice.ui.frontend import Display, Host, Reply
from reckon_voice.ui.terminal import KeyFilter

_NOT_KEYS = (Keys.Any, Keys.Ignore, Keys.CPRResponse, Keys.Vt100MouseEvent, Keys.WindowsMouseEvent)
_WHEEL = {MouseEventType.SCROLL_UP: "left", MouseEventType.SCROLL_DOWN: "right"}
_ARROWS = ("left", "right", "up", "down")


class BoardInput:
    def __init__(self, host: Host, redraw: Callable[[], None]) -> None:
        self._host = host
        self._redraw = redraw
        self._keys = KeyFilter()
        self.scanner = Scanner(self._scan)
        self._places: dict[Kind, tuple[Group, int]] = {}  # so a board keeps its cursor under a page
        self._reply = Reply(View(Kind.PAGE, ""))
        self._scroll = 0
        self._label_is_latest = False
        self._typing: Editor | None = None

    @property
    def display(self) -> Display:
        return self._reply.display

    def focus(self) -> Focus:
        stops, at = self._cursor()
        return Focus(
            stops,
            at,
            tips=words("board.tips"),
            typing=self._typing,
            page=self._scroll,
            moved=self._label_is_latest,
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
        if any(each.speech for each in reply.words):
            self.scanner.hold()
        for event in reply.events:
            self._follow(event)
        stops, at = self._cursor()
        self._host.prepare(s.label for s in stops[at:] + stops[:at] if s.group is not Group.LINE)
        self._redraw()

    def press(self, key: str) -> None:
        """Handle a character, or a key by its prompt_toolkit name."""
        host = self._host
        if not self._keys.passes(key, self.display.bounce_seconds, bool(self._typing)):
            return
        host.hush()
        name = key_name(key)
        if name in ("control-c", "control-d"):
            host.leave()
        elif name == "control-z":
            host.suspend()
        elif self.scanner.wake():
            self._move_to(self._cursor()[1])
        elif self._typing:
            self._type(self._typing, key)
        elif name in _ARROWS:
            self._move_to(after_arrow(*self._cursor(), name))
        elif name in ("home", "end"):
            self._move_to(0 if name == "home" else len(self._cursor()[0]) - 1)
        elif name in ("pagedown", "pageup"):
            self._scroll += 1 if name == "pagedown" else -1
        else:
            self._command_key(name)

    def paste(self, text: str) -> None:
        """Pasted text is typed, not taken as so many keys."""
        for char in text.replace("\r\n", "\n"):
            self._type(self._typing or self._open_line(), "c-m" if char in "\r\n" else char)

    def mouse(self, event: MouseEventType, stop: int | None) -> None:
        """Handle the wheel or a click, given the stop under the pointer."""
        if event in _WHEEL:
            self.press(_WHEEL[event])
        elif event is MouseEventType.MOUSE_UP and stop is not None:
            self._click(stop)

    def _click(self, index: int) -> None:
        stops, _ = self._cursor()
        if index >= len(stops):
            return
        self._host.hush()
        self._typing = None
        self._move_to(index)
        if stops[index].group is not Group.LINE:
            self._host.submit(stops[index].command)

    def speech_ended(self) -> None:
        self.scanner.wait(None if self._typing else self.display.scan_seconds)

    def stop(self) -> None:
        self.scanner.hold()

    def _command_key(self, name: str) -> None:
        host = self._host
        view, (stops, at) = self._reply.view, self._cursor()
        if name == "space" and self.display.scan_seconds is not None:
            name = "enter"
        command = command_for(name, self.display.keymap, view, stops[at])
        if command == Do(Action.REPEAT) and self._label_is_latest and name != "enter":
            self._move_to(at)
        elif command:
            host.submit(command)
        elif name == "tab":
            self._open_line()
            host.tell(Message("board.type-a-command"))
        elif name.isdecimal() and (view.numbers or view.first_number is not None):
            self._type(self._open_line(), name)
        else:
            host.tell(refusal("board.no-use"))

    def _open_line(self) -> Editor:
        self.scanner.hold()
        self._typing = Editor()
        return self._typing

    def _type(self, editor: Editor, key: str) -> None:
        host = self._host
        if key in ("c-m", "c-j"):
            self._typing = None
            host.submit_line(editor.take())
        elif key == "escape":
            self._typing = None
            host.tell(Message("board.typing-cancelled"))
        else:
            if not editor.text:
                host.begin_line()
            editor.press(key)
            host.announce(key if len(key) == 1 and key != " " else editor.text or "empty")

    # The cursor

    def _cursor(self) -> tuple[list[Stop], int]:
        view = self._reply.view
        stops = stops_of(view, self.display.style)
        return stops, find(stops, *self._places.get(view.kind, (stops[0].group, 0)))

    def _move_to(self, index: int) -> None:
        stop = self._cursor()[0][index]
        self._places[self._reply.view.kind] = (stop.group, stop.place)
        self._label_is_latest = True
        self.scanner.hold()
        self._host.announce(stop.label, stop.voicing)

    def _follow(self, event: Event) -> None:
        """Put the cursor where the player will want it next."""
        display = self.display
        match event:
            case Opened(view):
                group = Group.LINE if view.kind is Kind.PAGE else Group.ITEM
                self._places[view.kind] = (group, view.focus)
            case Dealt():
                self._places[Kind.PLAY] = (Group.TILE, 0)
            case Undone(tiles):
                self._places[Kind.PLAY] = (Group.TILE, tiles[0].slot)
            case Picked(tile):
                # A switch player waits for the cursor, so it goes straight to what comes next.
                if display.scan_seconds is not None:
                    self.scanner.jump = Group.TILE if event.op else Group.OPERATOR
                elif self._places.get(Kind.PLAY, (Group.TILE,))[0] is Group.TILE:
                    self._places[Kind.PLAY] = (Group.TILE, tile.slot)
            case Stepped(_, result):
                self._places[Kind.PLAY] = (Group.TILE, result.slot)

    def _scan(self) -> None:
        stops, at = self._cursor()
        scanner = self.scanner
        scanner.moves += 1
        if scanner.moves > LAPS * len(stops):
            scanner.resting = True
            self._host.tell(Message("board.resting"))
        else:
            jump, scanner.jump = scanner.jump, None
            self._move_to(find(stops, jump) if jump else (at + 1) % len(stops))
        self._redraw()
