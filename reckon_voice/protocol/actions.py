"""The one table of named actions. Keys, typed words, the voice grammar and help all read it."""

from enum import Enum


class Action(Enum):
    """Each row: label, key, what it does, phrases to type or say, and words only to type.

    A member's name in lower case can always be typed too. Phrases leave out lone words that
    the room would say too easily.
    """

    UNDO = "Undo", "backspace", "takes back the last step", "undo, undo that"
    OOPS = "Oops", "", "takes back a pick, or else the last step", "oops, take that back"
    REDO = "Redo", "y", "makes an undone step again", "redo, redo that"
    RESTART = "Restart", "", "undoes every step", "restart, start over, start again", "reset"
    PEEK = "Peek", "space", "shows the face-down tiles for a moment", "peek, take a peek", "peak"
    HINT = "Hint", "h", "gives one best step", "hint, give me a hint"
    SOLUTION = "Solution", "", "gives the solution, a step at a time", "solution, show solution"
    READY = "Ready", "g", "ends the preview", "ready, i'm ready", "go"
    TARGET = "Target", "t", "says the target", "target, read target, what's the target"
    BOARD = (
        "Board",
        "v",
        "reads the tiles or the menu",
        "board, read board, read the board",
        "tiles, show board",
    )
    LOG = "Log", "l", "reads the steps so far", "log, read log, read the log", "steps, history"
    WORKING = "Working", "w", "says how each Countdown result was made", "working, read working"
    TIME = "Time", "k", "says the time taken", "time, read time, what's the time", "clock"
    REPEAT = "Repeat", "r", "gives the last reply again", "repeat, say again, repeat that", "again"
    STOP = "Stop", ".", "stops the speech", "stop, stop talking"
    PAUSE = "Pause", "p", "covers the board and stops the clock", "pause, pause game"
    RESUME = "Resume", "p", "goes on with a paused or saved puzzle", "resume, continue", "unpause"
    CANCEL = (
        "Back",
        "escape",
        "puts down the picked tile, or goes back",
        "back, go back, cancel, put down",
        "close",
    )
    NEXT = (
        "Next puzzle",
        "n",
        "deals a new puzzle",
        "next, next puzzle, new puzzle",
        "new, new game",
    )
    LEVEL = "Change level", "o", "opens the start screen", "level, change level, main menu", "menu"
    MORE = "More", "", "lists every other action", "more actions"
    REVIEW = "Review", "", "compares your last puzzle with a shortest solution", "review"
    SHARE = "Share", "", "gives a line that replays your last puzzle", "share, share puzzle"
    RECORDS = "Records", "", "shows records and progress", "records, show records, progress"
    EXPORT = "Export", "", "writes your history as a CSV file", "export, export history"
    COACH = "Coach", "", "opens the memory coach", "coach, memory coach"
    TUTORIAL = "Tutorial", "", "teaches the game by playing it", "tutorial, start tutorial"
    SKIP = "Skip", "", "leaves the tutorial", "skip, skip tutorial"
    SETTINGS = "Settings", "s", "opens the settings", "settings, open settings", "options"
    HELP = "Help", "?", "explains the game and its commands", "help", "?, f1"
    COMMANDS = "What can I say", "", "lists what works on this screen", "what can i say"
    MICROPHONE = "Microphone", "m", "turns the microphone on or off", "toggle microphone", "mic"
    MUTE = "Microphone off", "", "turns the microphone off", "microphone off", "mic off"
    UNMUTE = "Microphone on", "", "turns the microphone on", "microphone on", "mic on"
    SLEEP = "Go to sleep", "", "pauses, and hears nothing but wake up", "go to sleep"
    WAKE = "Wake up", "", "listens and plays again", "wake up"
    QUIT = "Quit", "q", "leaves, keeping the puzzle for next time", "quit, quit game", "exit, q"
    YES = "Yes", "y", "answers a question", "yes, yes please", "y"
    NO = "No", "n", "answers a question", "no, no thanks", "n"

    def __init__(self, label: str, key: str, does: str, phrases: str, typed: str = "") -> None:
        self.label = label
        self.key = key
        self.does = does
        self.word = self.name.lower()
        self.spoken = tuple(phrases.split(", "))
        self.typed = tuple(
            dict.fromkeys([self.word, *self.spoken, *filter(None, typed.split(", "))])
        )


MICROPHONE_ACTIONS = (Action.MICROPHONE, Action.MUTE, Action.UNMUTE)

# These work on every screen.
EVERYWHERE = frozenset(
    {
        Action.REPEAT,
        Action.STOP,
        Action.CANCEL,
        Action.BOARD,
        Action.NEXT,
        Action.LEVEL,
        Action.MORE,
        Action.EXPORT,
        Action.RECORDS,
        Action.COACH,
        Action.SETTINGS,
        Action.HELP,
        Action.COMMANDS,
        *MICROPHONE_ACTIONS,
        Action.SLEEP,
        Action.WAKE,
        Action.QUIT,
    }
)

# These work while a puzzle is being played.
IN_PLAY = EVERYWHERE | {
    Action.UNDO,
    Action.OOPS,
    Action.REDO,
    Action.RESTART,
    Action.PEEK,
    Action.HINT,
    Action.SOLUTION,
    Action.READY,
    Action.TARGET,
    Action.LOG,
    Action.WORKING,
    Action.TIME,
    Action.PAUSE,
    Action.RESUME,
    Action.REVIEW,
    Action.SHARE,
}
