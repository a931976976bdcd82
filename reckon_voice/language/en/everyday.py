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
    "(let's|let us|i'll|we'll|i will|i'm going to|i'm gonna|let me|we (can|could))",
    "(can|could|would|will) you",
    "(can|could|may|shall) (i|we)",
    "(i want|i need|i'd like|i would like|i'm ready) to",
    "(i wanna|i reckon|why don't (i|we)|what if (i|we)|we should|i'd|how about (i|we)|to start)",
    "(kindly|yo|ugh|oh dear|oh no|make it|we will|go|gimme|lemme)",
    "(work out|calculate|begin with|start off with|first off|first of all)",
    "(do|try|go with|go for|how about|what about|start with|i said|let's say|like)",
)
# These ask for an action, a menu's item or a whole step.
REQUESTS = (
    "(give|get|show) [me|us]",
    "(got|have you got|is there|i could do with|time for)",
    "(i want|i need|i'd like|i would like|i could use|have|take|use|see|make)",
    "(open|open up|bring up|go to|go back to|take me to|switch to|back to|play|start|change)",
    "(pick|choose|select)",
    "(a|an|the|my|another|some|one more|any|quick|a quick|a little|a bit of|your)",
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
CLOSERS = (
    "(please|thanks|thank you|now|then|for me|instead|again|together|here|one more time|for now)",
    "(i think|i guess|i suppose|maybe|and see|first|next|to start [with]|cheers)",
    "(mate|love|dear|dude|only|if you (would|could|don't mind))",
)

# Between a slip and what was meant.
CORRECTIONS = (
    "[oh] (no|nope|sorry|wait|oops|actually) [no|sorry|wait|actually]",
    "[no|sorry|oops] (i mean|i meant|i said|make that|make it)",
    "(or rather|scratch that|correction)",
)

_TELL = "(what's|what is|what was|tell me|read|read me|read out|say|repeat|remind me of|check)"
_TELL_ALL = "(what are|what were|tell me|read|read me|read out|list|repeat|remind me of|show me)"
_AIMING = "(aiming (for|at)|(going|looking) for|making|trying to (make|get|get to|reach))"
_LAST = "(that|it|that one|that step|that move|(the|my|that) last (one|step|move))"

WORDINGS: dict[Action, tuple[str, ...]] = {
    Action.UNDO: (
        f"(undo|reverse|take back) {_LAST}",
        "undo last (step|move)",
        "go back (a|one) (step|move)",
        "(step back|back one|back a step)",
        "(cancel|scrap|remove|delete) (the|my|that) last (one|step|move)",
    ),
    Action.OOPS: (
        "(whoops|(scratch|scrap) that|my mistake|wrong (one|tile)|(take|put) it back)",
        "(that's|that was) (wrong|not right|the wrong one|a mistake)",
        "(that's|that was) not what i (meant|said|wanted)",
        "i (made a mistake|didn't mean (that|it|to do that))",
    ),
    Action.REDO: (f"redo {_LAST}",),
    Action.RESTART: (
        "(restart|reset) (the|this) (puzzle|board|game|one)",
        "(start|begin) [this|this one|this puzzle|the puzzle|all] (again|over|from scratch)",
        "(start|begin) [again] from the (beginning|top)",
        "((undo|reset) (everything|it all)|clear the board)",
        "back to the (start|beginning)",
    ),
    Action.PEEK: (
        "((have|take) a [quick] look|let me look)",
        "(peek at|show me|see|look at|reveal) the (hidden|face down) (tiles|numbers|ones)",
        "(peek at the (tiles|numbers|board)|sneak a peek|turn them over)",
    ),
    Action.HINT: (
        "(a|another|any) (clue|tip|nudge)",
        "(any hints|any ideas|help me out|give me a hand)",
        "[help] (i'm|i am) [really|a bit|completely] stuck",
        "(what (should|do) i do [next]|i don't know what to do)",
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
        f"what [number] (am i|are we) {_AIMING}",
        f"(tell me|remind me) what (i'm|we're) {_AIMING}",
        "what [number] do (i|we) (need|have) to (make|get|reach|get to)",
        "(what number do (i|we) need|(what was|what's) the number)",
    ),
    Action.BOARD: (
        "(what [else]|(what|which) (numbers|tiles)) (have (i|we) got|do (i|we) have) [left]",
        "what (have i got|do i have) to (work|play) with",
        "what (have i still got|do i still have|have i left|can i use)",
        "(what's|what is) (left|remaining|on the board|left on the board)",
        "(what|which) (numbers|tiles) are [still] (left|there|available|remaining|on the board)",
        f"{_TELL_ALL} (the|my) [remaining] (numbers|tiles|board|options|choices)",
        "(tell me|remind me) what (i've got|i have|the (numbers|tiles) are) [left]",
        "(where am i|read the (numbers|tiles|board) (out|back) [to me])",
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
        "how (long|much time) (do i have|have i been (going|playing|at it))",
        f"({_TELL} (the|my) (time|clock) [so far]|what time is it|time check)",
        "(how's (my|the) time|how am i doing (for|on) time|how many seconds [left])",
        "how many peeks [do i have|have i got|are] [left]",
    ),
    Action.REPEAT: (
        "(what was that|what did you [just] say|come again|one more time|once more|pardon [me])",
        "((say|read) (that|it) (again|one more time|once more)|say what|(sorry|wait) what)",
        "repeat (it|yourself|(the|that) last (bit|thing|part|one))",
        "i ((didn't [quite] (catch|hear|get)|missed) (that|it|you)|didn't hear)",
    ),
    Action.STOP: ("(be quiet|quiet|shut up|that's enough|stop (it|speaking|reading))",),
    Action.PAUSE: (
        "(pause (it|the game|the clock)|stop the (clock|timer)|hold on|hang on|a break)",
        "(pause for|hold on|hang on|wait|give me|just) a (second|sec|moment|minute|bit)",
        "one (moment|second|sec)",
    ),
    Action.RESUME: (
        "(carry on|keep going|keep playing|i'm back)",
        "(resume|continue) (the game|the puzzle|playing)",
    ),
    Action.CANCEL: ("(never mind|forget (it|that)|cancel (it|that)|put (it|that) down)",),
    Action.NEXT: (
        "(next|another|new|different|fresh) (one|puzzle|game|round)",
        "(play again|deal again|skip (it|this one|this puzzle)|move on|do another)",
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
        "(i'm (done|finished) (playing|for today)|i've had enough|that's enough for today)",
    ),
    # Several answers in a row are one answer, as in "yeah, sure, go ahead".
    Action.YES: (
        "(yeah|yep|yup|okay|ok|sure|alright|all right|correct|absolutely|definitely|of course)",
        "(go on|go ahead|go for it|do it|please do|why not|sounds good|go right ahead)",
        "(that's (right|it|fine|correct|the one)|let's do it|sure thing|you bet|exactly)",
        "(i'm sure|i am|i do|i (think|guess|suppose) so|you got it|aye|certainly)",
        "((sounds|that sounds) (good|great|right|fine) [to me]|that's what i (said|meant|want))",
        "(that works|spot on|perfect|indeed|confirm|please do that|i would)",
        "(by all means|totally|proceed|that's quite right|i should think so|that one|too right)",
    ),
    Action.NO: (
        "(nope|nah|no way|not [just|right] (now|yet)|not (really|that|this time)|leave it)",
        "(don't bother|you're all right|i'm (good|fine|okay)|maybe later|not for now)",
        "(naw|not (required|needed|today|quite)|no need)",
        "((definitely|certainly|of course|better) not|not (at all|that one)|i'm not|i don't)",
        "(don't [do (it|that)]|i don't (think so|want to)|i'd rather not)",
    ),
}

# A recogniser cannot tell these from the letters.
LETTER_SOUNDS = {"be": "b", "bee": "b", "see": "c", "sea": "c", "dee": "d"}
HESITATION_SOUNDS = ("am", "on", "i'm", "them", "are")  # nor these from an opening "um" or "er"
# What dictation and hurried fingers write. They are tried only when a line makes no sense.
MISWRITTEN = LETTER_SOUNDS | {
    **{"won": "one", "to": "two", "too": "two", "tree": "three", "free": "three"},
    **{"for": "four", "fore": "four", "sex": "six", "sicks": "six", "ate": "eight"},
    **{"fourty": "forty", "alfa": "alpha", "charley": "charlie", "eco": "echo", "eff": "f"},
    **{"time": "times", "ad": "add", "buy": "by", "bye": "by", "ex": "x"},
    **{"know": "no", "bored": "board", "paws": "pause", "peak": "peek", "pique": "peek"},
    **{"whats": "what's", "lets": "let's", "im": "i'm", "ive": "i've", "thats": "that's"},
}
