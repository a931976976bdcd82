"""What gives away a request, wherever it stands in a sentence. The lists are model-written.

The patterns are those of `everyday`, whose longer wordings serve as key phrases too.
"""

from reckon_voice.protocol.actions import Action

_TILES = "(numbers|tiles)"
_STEPS = "(steps|moves|sums|working|workings|calculations|operations)"
_TOO = "(too|so|very|really|that)"

KEY_PHRASES: dict[Action, tuple[str, ...]] = {
    Action.UNDO: (
        "(undo|(go|going|step|move) back (a|one) (step|move)|back (up|one))",
        "(take|put|get|have|change) (that|it|those|them|that one|that move|that step) back",
        f"(those|those two|my|my two|the two) [{_TILES}] back",
        "(cancel|scrap|scratch|remove|delete|reverse|revert|erase) (the|my|that) (last|previous)",
        "(take back|last (one|step|move|sum) back|rewind|reverse that|erase that)",
        "(didn't mean|wrong (move|step|number|sum)|(a|my) mistake)",
    ),
    Action.RESTART: (
        "(restart|reset|from scratch|start (again|over|afresh|fresh)|begin again|clean slate)",
        "(from|back to) the (beginning|start|top)",
        "(another|fresh) (go|try|crack|shot) at (this|it)",
        "(try|do|start) (this|this one|this puzzle|the puzzle|the whole thing) (again|over)",
        f"(all the {_TILES}|everything|it all|them all) back",
        "(wipe|clear|scrap) (it all|all that|the lot|everything|the board|my moves)",
    ),
    Action.PEEK: (
        "(peek|peep|hidden|covered|face down|(sneaky|quick|little) look)",
        f"(flip|turn) (them|those|the {_TILES}|the cards) (over|up|face up)",
        f"(what's (under|underneath)|(hidden|covered|face down) {_TILES})",
    ),
    Action.HINT: (
        "(hint|hints|clue|clues|nudge|tip|tips|pointer|stuck|stumped|suggest|suggestion)",
        "(don't know what to do|no idea)",
        "(right direction|help me out|(bit of|little|some) help|get me started|a hand)",
        "where (to|do i|should i) (start|begin)",
        "what (should|do|would) (i|you) (do|try) (next|first|now)",
    ),
    Action.SOLUTION: (
        "(solution|the [whole|full|right|correct] answer)",
        "(how (it's|is it|was it)|how's it) done",
        "how ([would|do|did] you|you'd) (do|solve|get|have done) (it|this|there)",
        "(solve (it|this)|work it out for me|out of my misery|how to (do|solve|get) (it|this))",
    ),
    Action.TARGET: (
        "(target|goal|(aiming|shooting|going) (for|at)|(i'm|we're|am i|are we) after)",
        "(trying|need|have|meant|supposed) to (make|reach|hit|(get|come|add up) to|end up with)",
        "(what|which) (number|total) (do i|do we|am i|are we|was it|is it)",
        "the (number|total) (i|we) (want|need)",
    ),
    Action.BOARD: (
        f"((the|my|what|which|remaining|available) {_TILES}|{_TILES} are)",
        "(the board|(got|have|what's|is|are) left|(work|play|working) with)",
        "(read them [all] out|what do i [even|still] have)",
        "(haven't i|i haven't|have i not) used",
    ),
    Action.TIME: (
        "(how (long|long's|much time|many minutes|many seconds)|(taken|taking) [very|too] long)",
        "(the (clock|timer)|my time|(what's|what is|check) the time|(for|on) time)",
    ),
    Action.LOG: (
        f"(the|my|what|which) {_STEPS}",
        "(what (i did|i've done|i have done|we've done|have i done|did i do)|recap)",
        "(how did i get [to] (here|there|this)|(already done|done so far|done already))",
    ),
    Action.REPEAT: (
        "(repeat|pardon|(say|hear) (that|it) again|say again|what (did you|you just) (say|said))",
        "(beg your pardon|what'd you say)",
        "((didn't|did not) [quite] (catch|hear)|missed (that|what you said)|come again)",
        "(run that by me|(that|it) (one more time|once more)|what was that)",
    ),
    Action.PAUSE: (
        "(pause|(a|quick|short|little) break|(stop|freeze) the (clock|timer)|time out)",
        "((hold|hang) on|right back|back in a|(give me|wait|need) a (sec|second|minute|moment))",
        "just a (sec|second|minute|moment)",
    ),
    Action.NEXT: (
        "(next|another|new|different|fresh) (one|puzzle|game|round|question|numbers|set|board)",
        "(skip|moving on|move on|any others|something else|one more (puzzle|game|round))",
    ),
    Action.LEVEL: (
        "(level|levels|difficulty|easier|harder|tougher|simpler|more (difficult|challenging))",
        "(too (hard|easy|difficult)|(easy|hard|normal) mode)",
    ),
    Action.HELP: (
        "(instructions|the rules|(don't|do not) (get|understand|know) the rules|new to this)",
        "how (do i|do you|to) play",
        "how (does (this|it|this game|the game) work|(this|it|this game|the game) works)",
        "((supposed|meant) to (do|be doing)|(explain|idea of|point of) (the|this) game)",
    ),
    Action.COMMANDS: (
        "(commands|(can i|i can) (say|ask|tell you)|words do you (know|understand))",
    ),
    Action.STOP: (
        "(stop (talking|reading|speaking)|shush|hush|quiet|shut up|silence|enough talking)",
        "(heard enough|that's enough)",
    ),
    Action.SLOWER: (
        f"(slower|more slowly|slow (it|that|things) down|slow down|{_TOO} (fast|quick|quickly))",
        "(can't keep up|(speak|talk) slowly|not so (fast|quick))",
    ),
    Action.FASTER: (
        f"(faster|quicker|speed [it|that|things] up|hurry up|{_TOO} (slow|slowly))",
        "(up the pace|more quickly)",
    ),
    Action.QUIT: (
        "(quit|exit|goodbye|bye|call it a (day|night)|out of (here|this game))",
        "(done|enough|do) for (today|now)",
        "(don't want to play|stop playing|(close|leave|end) the (game|app|application|program))",
        "(that's me|i'm all) (done|finished)",
    ),
}

# With a slot's name, these ask what is in it.
ASKING_WORDS = ("what", "what's", "which", "remind", "tell", "read")
# "What does a peek cost" asks about a peek, and not for one.
QUESTION_WORDS = ("what", "what's", "how", "how's", "why", "when", "where")
# These cancel a key phrase that follows at once, or after words of wanting alone.
DENIALS = ("don't", "not", "never", "without", "didn't", "can't", "won't")
WANTING_WORDS = "i me you to a an the any more really want need think say said for give tell show"

# The rest of such a sentence must be of these. Any other word shows that it is about something
# else, so there is no "he" or "she", and no thing but the game's own.
PLAIN_WORDS = (
    "i i'm i've i'd i'll me my we we're we've us our you you're you've your let let's",
    "it it's its this that that's these those them there there's here one ones one's",
    "a an the some any all another other more much bit little lot whole same just only",
    "am is are was were be been being do does did doing done have has had having got get",
    "can could would will shall should may might gonna wanna supposed meant don't not didn't can't",
    "what what's which how how's where when and or but so then if of to for at on in with",
    "about from up down out over through off back by again still yet already now far way too",
    "please thanks thank sorry okay right well oh yeah yes no hey actually really exactly maybe",
    "whoa whoops oops wait quick quickly first last next current currently anymore moment",
    "want need like think thinking know mean remember forgot forgotten lost made make give",
    "tell show read say said remind hear see look go going run walk talk talking speak speaking",
    "use using used try trying take taken taking put bump change switch turn pick keep point start",
    "help work play playing left available wrong mess fancy ready finished time minute second sec",
    "totally completely honestly even very loud kind sort bad good better sure mate come idea",
    "before ago than as into why else everything today possible mind list check find figure",
    "getting giving saying reading looking messed stop hold leave voice speed easy hard",
    "love dear dude ugh huh kindly wee value stuff explain reveal remaining once till were",
    "they you'd never played missed solve nope",
    "game puzzle number numbers tile tiles slot step move thing things anything something",
)
