"""Entering a friend's code: typed, pasted, said or picked, whole or a few digits at a time."""

from reckon_voice.game.finding_codes import codes_in, digit_runs, is_a_message
from reckon_voice.game.match import Terms
from reckon_voice.game.puzzle import Puzzle
from reckon_voice.game.share_codes import SHORTEST, length_of, read_code
from reckon_voice.message import FaultError, Message, message
from reckon_voice.protocol.commands import Code, Command, Numbers, Text
from reckon_voice.protocol.events import Detail, refusal
from reckon_voice.session.context import Context
from reckon_voice.session.menus.collector import Collector
from reckon_voice.session.menus.menu import Options, number_options
from reckon_voice.session.play.play_screen import start_puzzle
from reckon_voice.session.screen import Announce, Outcome, Pop, Push
from reckon_voice.session.share import code_digits
from reckon_voice.session.television.challenge import is_own_code, take_challenge
from reckon_voice.session.television.match_start import start_match


def read_message(context: Context, text: str) -> Puzzle | Terms:
    """What the one code in it stands for. Raises FaultError."""
    codes = codes_in(text, tidy=True) or codes_in(text)
    if codes[1:]:  # a reply may quote the player's own challenge
        codes = [code for code in codes if not is_own_code(context, read_code(code))] or codes[:1]
    if codes[1:]:
        raise FaultError(Message("share.two-codes"))
    digits = codes[0] if codes else _likeliest_digits(text)
    if (found := read_code(digits)) is not None:
        return found
    if not digits or "0" in digits:
        raise FaultError(Message("share.no-zeros" if digits else "share.digits-only"))
    raise FaultError(message("share.wrong-code", code=code_digits(digits[: length_of(digits) + 3])))


def open_code(context: Context, found: Puzzle | Terms, **how: bool) -> Outcome:
    """`how` is as in `start_match`."""
    if isinstance(found, Puzzle):
        return start_puzzle(context, found)
    if found.friend:
        return take_challenge(context, found, **how)
    return start_match(context, found, None, **how)


def enter_code(context: Context, text: str) -> Outcome:
    """From any screen. The start of a code opens the screen that takes the rest."""
    if _is_a_part(text):
        screen = CodeScreen(context)
        return [Push(screen), Announce(Detail.NONE), *screen.add(_likeliest_digits(text))]
    try:
        return open_code(context, read_message(context, text))
    except FaultError as error:
        return [refusal(error.message)]


class CodeScreen(Collector[str]):
    """A piece is all the digits that were given at once."""

    id = "code"
    title = Message("share.enter")
    numbers = range(1, 1000)
    takes_text = takes_list = takes_oops = takes_code = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.lines = (context.preferences.manner.message("share.how"),)

    def keys(self) -> Options:
        return number_options(range(1, 10), lambda digit: self._enter(str(digit)))

    def report(self) -> Message:
        if not (code := "".join(self.pieces)):
            self.lines = (Message("entry.no-digits"),)
            return self.lines[0]
        left = length_of(code) - len(code)
        self.lines = (message("share.so-far", digits=code_digits(code), count=left),)
        return message("share.added", digits=code_digits(self.pieces[-1]), count=left)

    def handle(self, command: Command) -> Outcome | None:
        match command:
            case Text(line) | Code(line):
                return self._enter(line)
            case Numbers(values):
                return self._enter("".join(map(str, values)))
        return super().handle(command)

    def _enter(self, text: str) -> Outcome:
        if is_a_message(text) and not _may_hold_a_code(text):
            return [refusal("share.no-code")]  # a line of chat, whose numbers are no part of one
        digits, so_far = _likeliest_digits(text), "".join(self.pieces)
        # Nine digits or more start afresh, unless they fit in what is left of a longer code.
        room = length_of(so_far) - len(so_far)
        goes_on = len(digits) < SHORTEST or (so_far and len(digits) <= room)
        if goes_on and digits and "0" not in digits:
            text = so_far + digits
            if _is_a_part(text):
                return self.add(digits)
        elif _is_a_part(text):
            return self.keep(digits)
        if len(_likeliest_digits(text)) >= SHORTEST:
            self.keep()
        try:
            found = read_message(self.context, text)
        except FaultError as error:
            return [refusal(error.message)]
        return [Pop(quiet=True), *open_code(self.context, found)]


def _may_hold_a_code(text: str) -> bool:
    return len(digits := _likeliest_digits(text)) >= SHORTEST and "0" not in digits


def _likeliest_digits(text: str) -> str:
    return max(digit_runs(text), key=lambda run: ("0" not in run, len(run)), default="")


def _is_a_part(text: str) -> bool:
    digits = _likeliest_digits(text)
    return "0" not in digits and 0 < len(digits) < length_of(digits) and not codes_in(text)
