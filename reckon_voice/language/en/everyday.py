"""How people put things when they have not read the manual. The lists are model-written.

In a pattern, (one|other) is a choice and [this|that] may be left out.
"""

from reckon_voice.protocol.actions import Action

# These mean nothing, wherever they stand.
HESITATIONS = ("um", "uh", "er", "ah", "hmm", "erm", "umm", "uhh", "hm", "mm", "eh")

# Any run of these may come before a command. "Let me think" is left out: thinking is no command.
OPENERS = (
    "(okay|ok|right|alright|all right|so|well|now|and|then|oh|yeah|hey|actually|just|maybe)",
    "(please|sorry|wait|hang on|first|next|finally|i think|i guess|go ahead and)",
    "(let's|let us|i'll|we'll|i will|i'm going to|i'm gonna|let me)",
    "(can|could|would|will) you",
    "(can|could|may|shall) (i|we)",
    "(i want|i need|i'd like|i would like|i'm ready) to",
    "(do|try|go with|go for|how about|what about|start with|i said)",
)
# These ask for an action, a menu's item or a whole step.
REQUESTS = (
    "(give|get|show) [me|us]",
    "(i want|i need|i'd like|i would like|i could use|have|take|use|see|make)",
    "(open|open up|bring up|go to|go back to|take me to|switch to|back to|play|start|change)",
    "(pick|choose|select)",
    "(a|an|the|my|another|some|one more|a quick|a little|a bit of|your)",
)
# The commonest runs of those, which the recogniser is told to expect.
USUAL_RUNS = (
    "(let's|i'll|can i|can you) (do|try|have|take)",
    "(can i have|give me|show me|i need|i want) (a|the)",
    "(go on then|say that again)",
)
HAILS = ("hey", "okay", "ok", "hi", "hello")  # before the wake word
PLEASE = ("please",)
PICKS = ("(pick|pick up|choose|select|use)",)  # before a lone tile
CLOSERS = ("(please|thanks|thank you|now|then|for me|instead|again|together|here|one more time)",)

# Between a slip and what was meant.
CORRECTIONS = (
    "[oh] (no|sorry|wait|oops|actually) [no|sorry|wait]",
    "[no|sorry|oops] (i mean|i meant|i said|make that|make it)",
    "(or rather|scratch that|correction)",
)

_TELL = "(what's|what is|what was|tell me|read|read me|read out|say|repeat|remind me of|check)"
_TELL_ALL = "(what are|what were|tell me|read|read me|read out|list|repeat|remind me of|show me)"
_LAST = "(that|it|that one|that step|that move|(the|my|that) last (one|step|move))"

WORDINGS: dict[Action, tuple[str, ...]] = {
    Action.UNDO: (
        f"(undo|reverse|take back) {_LAST}",
        "undo last (step|move)",
        "go back (a|one) (step|move)",
        "(step back|back one|back a step)",
    ),
    Action.OOPS: (
        "(whoops|scratch that|my mistake|wrong one|wrong tile|take it back|put (it|that) back)",
        "(that's|that was) (wrong|not right|a mistake|not what i (meant|said|wanted))",
        "i (made a mistake|didn't mean (that|it|to do that))",
    ),
    Action.REDO: (f"redo {_LAST}",),
    Action.RESTART: (
        "(restart|reset) (the|this) (puzzle|board|game|one)",
        "(start|begin) [this|this one|this puzzle|the puzzle|all] (again|over|from scratch)",
        "(start|begin) [again] from the (beginning|top)",
        "undo (everything|it all)",
    ),
    Action.PEEK: (
        "(have|take) a [quick] look",
        "(peek at|show me|see|look at|reveal) the (hidden|face down) (tiles|numbers|ones)",
        "(peek at the (tiles|numbers|board)|sneak a peek|turn them over)",
    ),
    Action.HINT: (
        "(a|another|any) (clue|tip|nudge)",
        "(any hints|any ideas|help me out)",
        "(i'm|i am) [really|a bit|completely] stuck",
        "what (should|do) i do [next]",
        "what's the (next|best) (step|move)",
    ),
    Action.SOLUTION: (
        f"({_TELL}|show me|give me) the (answer|solution)",
        "(how do (i|you) (solve|do) (it|this)|show me how [it's done|to do it]|solve it)",
    ),
    Action.READY: ("(i am ready|ready to go|let's go|i'm ready to (go|start)|start the clock)",),
    Action.TARGET: (
        f"{_TELL} (the|my) (target|goal) [number]",
        "(tell me|remind me) what the target (is|was)",
        "what [number] (am i|are we) (aiming (for|at)|going for|making|trying to (make|get|reach))",
        "what [number] do (i|we) (need|have) to (make|get|reach|get to)",
        "what number do i need",
    ),
    Action.BOARD: (
        "what [numbers|tiles] (have (i|we) got|do (i|we) have) [left]",
        "(what's|what is) (left|on the board|left on the board)",
        "(what|which) (numbers|tiles) are (left|there|on the board)",
        f"{_TELL_ALL} (the|my) [remaining] (numbers|tiles|board|options|choices)",
        "(tell me|remind me) what (i've got|i have|the (numbers|tiles) are) [left]",
        "where am i",
    ),
    Action.DISTANCE: ("how (close|near|far off) (am i|are we|is (it|that))",),
    Action.CONCEDE: ("i (can't (do|make|get) it|concede)",),
    Action.FASTER: ("((speak|talk|go) (faster|quicker|more quickly)|speed up)",),
    Action.SLOWER: ("((speak|talk|go) (slower|more slowly)|slow down|not so fast)",),
    Action.LOG: (
        "what (have (i|we) done|did i do|(steps|moves) have i (made|done)) [so far]",
        f"({_TELL_ALL}|read back) (the|my) (steps|moves|log) [so far]",
    ),
    Action.WORKING: (f"({_TELL}|show) (the|my) working", "how did i (get|make) that"),
    Action.TIME: (
        "how (long|much time) (have i (taken|been|had|got|used)|has it (been|taken)) [left|so far]",
        "how (long|much time) [do i have|is] left",
        "how (long|much time) (do i have|have i been (going|playing))",
        f"({_TELL} (the|my) (time|clock)|what time is it|time check)",
        "how many peeks [do i have|have i got|are] [left]",
    ),
    Action.REPEAT: (
        "(what was that|what did you [just] say|come again|one more time|once more|pardon [me])",
        "((say|read) (that|it) again|repeat (it|yourself))",
        "i (didn't (catch|hear|get)|missed) (that|it|you)",
    ),
    Action.STOP: ("(be quiet|quiet|shut up|that's enough|stop (it|speaking|reading))",),
    Action.PAUSE: (
        "(pause (it|the game|the clock)|stop the (clock|timer)|hold on|hang on|a break)",
        "(pause for|hold on|hang on|wait|give me|just) a (second|moment|minute|bit)",
    ),
    Action.RESUME: (
        "(carry on|keep going|keep playing|i'm back)",
        "(resume|continue) (the game|the puzzle|playing)",
    ),
    Action.CANCEL: ("(never mind|forget (it|that)|cancel (it|that)|put (it|that) down)",),
    Action.NEXT: (
        "(next|another|new|different|fresh) (one|puzzle|game|round)",
        "(play again|deal again|skip this (one|puzzle))",
    ),
    Action.LEVEL: (
        "(change|switch) [the] (level|levels|difficulty)",
        "((different|another) level|the menu|start screen|make it (easier|harder))",
    ),
    Action.RECORDS: (
        f"({_TELL}|{_TELL_ALL}) my (records|scores|score|stats|best time|best times)",
        "how am i doing",
    ),
    Action.HELP: (
        "(help me|how do (i|you) play [this|this game]|how does (this|it|this game) work)",
        "(what are|explain|tell me) the rules",
    ),
    Action.COMMANDS: (
        f"{_TELL_ALL} the commands",
        "what ([else] can i (do|say)|do i say|commands (are there|can i use))",
    ),
    Action.MUTE: ("(turn|switch) (off the (microphone|mic)|the (microphone|mic) off)",),
    Action.TEACH: ("(learn|train|teach you) my voice", "voice training"),
    Action.SLEEP: ("stop listening",),
    Action.WAKE: ("start listening",),
    Action.QUIT: (
        "((quit|exit|close|leave|end) the game|stop playing|goodbye)",
        "(i'm done (playing|for today)|i've had enough)",
    ),
    # Several answers in a row are one answer, as in "yeah, sure, go ahead".
    Action.YES: (
        "(yeah|yep|yup|okay|ok|sure|alright|all right|correct|absolutely|definitely|of course)",
        "(go on|go ahead|go for it|do it|please do|why not|that's (right|it|fine)|sounds good)",
        "(i'm sure|i am|i do)",
    ),
    Action.NO: (
        "(nope|nah|no way|not (now|yet|really|that)|(definitely|better) not|leave it)",
        "(don't [do (it|that)]|i don't (think so|want to)|i'd rather not)",
    ),
}

# A recogniser cannot tell these from the letters.
LETTER_SOUNDS = {"be": "b", "bee": "b", "see": "c", "sea": "c", "dee": "d"}
# What dictation and hurried fingers write. They are tried only when a line makes no sense.
MISWRITTEN = LETTER_SOUNDS | {
    **{"won": "one", "to": "two", "too": "two", "tree": "three", "free": "three"},
    **{"for": "four", "fore": "four", "sex": "six", "sicks": "six", "ate": "eight"},
    **{"fourty": "forty", "alfa": "alpha", "charley": "charlie", "eco": "echo", "eff": "f"},
    **{"time": "times", "ad": "add", "buy": "by", "bye": "by", "ex": "x"},
    **{"know": "no", "bored": "board", "paws": "pause", "peak": "peek", "pique": "peek"},
    **{"whats": "what's", "lets": "let's", "im": "i'm", "ive": "i've", "thats": "that's"},
}
