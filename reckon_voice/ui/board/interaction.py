"""The board view's own state: the cursor, the reply on show and the line being typed."""

import asyncio
import time
from collections.abc import Callable

from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Do
from reckon_voice.protocol.events import (
    BoardRead,
    Dealt,
    Event,
    Notice,
    Opened,
    Picked,
    Stepped,
    Undone,
    refusal,
)
from reckon_voice.protocol.sounds import Sound
from reckon_voice.protocol.views import ClockReading, Kind, View
from reckon_voice.ui.board.keys import command_for, key_name
from reckon_voice.ui.board.layout import Scene
from reckon_voice.ui.board.scanner import LAPS, Scanner
from reckon_voice.ui.board.stops import Group, Stop, after_arrow, find, stops_of
from reckon_voice.ui.board.tiles import Slide
from reckon_voice.ui.editor import Editor
from reckon_voice.ui.frontend import Display, Host, Reply
from reckon_voice.ui.terminal import KeyFilter

_SLIDE_SECONDS = 0.2
_ARROWS = ("left", "right", "up", "down")


class Interaction:
    def __init__(self, host: Host, redraw: Callable[[], None]) -> None:
        self._host = host
        self._redraw = redraw
        self._keys = KeyFilter()
        self.scanner = Scanner(self._scan)
        self._places: dict[Kind, tuple[Group, int]] = {}  # so a board keeps its cursor under a page
        self._reply = Reply(View(Kind.PAGE, ""))
        self._clock: tuple[ClockReading | None, float] = (None, 0.0)  # and when it was read
        self._scroll = 0
        self._label_is_latest = False
        self._typing: Editor | None = None
        self._slide: tuple[Slide, float] | None = None
        self.status = ""

    @property
    def display(self) -> Display:
        return self._reply.display

    def scene(self) -> Scene:
        reply = self._reply
        stops, at = self._cursor()
        # The tiles are on the screen already, so a reply need not list them again.
        message = [
            (words.lasting or words.text, "")
            if isinstance(event, Dealt | BoardRead)
            else (words.text, "refusal" if words.cue is Sound.REFUSE else "")
            for event, words in zip(reply.events, reply.words, strict=True)
        ]
        return Scene(
            self._reply.view,
            stops,
            at,
            self.display,
            [(words.lasting or words.text, "") for words in reply.kept] + message,
            self._scroll,
            self.status,
            self._seconds(),
            self._typing,
            self._slide_now(),
        )

    def show(self, reply: Reply) -> None:
        self._reply, self._scroll, self._label_is_latest = reply, 0, False
        self._read_clock(reply.clock)
        if any(words.speech for words in reply.words):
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
        if name in ("c-c", "c-d"):
            host.leave()
        elif name == "c-z":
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

    def click(self, index: int) -> None:
        stops, _ = self._cursor()
        if index >= len(stops):
            return
        self._host.hush()
        self._typing = None
        self._move_to(index)
        if stops[index].group is not Group.LINE:
            self._host.submit(stops[index].command)

    def _read_clock(self, clock: ClockReading | None) -> None:
        self._clock = (clock, asyncio.get_running_loop().time())

    def _seconds(self) -> float | None:
        clock, read_at = self._clock
        if clock is None:
            return None
        passed = (asyncio.get_running_loop().time() - read_at) * clock.running
        return max(0.0, clock.seconds - passed) if clock.counts_down else clock.seconds + passed

    def speech_ended(self, clock: ClockReading | None) -> None:
        self._read_clock(clock)
        self.scanner.wait(None if self._typing else self.display.scan_seconds)

    def _command_key(self, name: str) -> None:
        host = self._host
        view, (stops, at) = self._reply.view, self._cursor()
        command = command_for(name, view, stops[at], self.display.scan_seconds is not None)
        if command == Do(Action.REPEAT) and self._label_is_latest and name == Action.REPEAT.key:
            self._move_to(at)
        elif command:
            # Someone typing a word by mistake must not lose the puzzle to its N or O.
            host.submit(command, in_doubt=name in (Action.NEXT.key, Action.LEVEL.key))
        elif name == "tab":
            self._open_line()
            host.tell(Notice("Type a command, then Enter."))
        elif name.isdecimal() and (view.numbers or view.first_number is not None):
            self._type(self._open_line(), name)
        else:
            host.tell(refusal("That key does nothing here. Press question mark or F1 for help."))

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
            host.tell(Notice("Typing cancelled."))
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
        self._host.announce(stop.label)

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
            case Stepped(entry, result):
                self._places[Kind.PLAY] = (Group.TILE, result.slot)
                mover = entry.second if entry.first.slot == result.slot else entry.first
                if display.motion and result.working:
                    slide = Slide(result.working.smaller, mover.slot, result.slot, 0.0)
                    self._slide = (slide, time.monotonic())

    def _scan(self) -> None:
        stops, at = self._cursor()
        scanner = self.scanner
        scanner.moves += 1
        if scanner.moves > LAPS * len(stops):
            scanner.resting = True
            self._host.tell(Notice("Scanning is resting. Press your switch to go on."))
        else:
            jump, scanner.jump = scanner.jump, None
            self._move_to(find(stops, jump) if jump else (at + 1) % len(stops))
        self._redraw()

    def _slide_now(self) -> Slide | None:
        if self._slide is None:
            return None
        slide, began = self._slide
        progress = (time.monotonic() - began) / _SLIDE_SECONDS
        return slide._replace(progress=progress) if progress < 1 else None
