"""The words for slots, operators and the shapes of a move, shared by typing and by voice."""

from reckon_voice.game.arithmetic import Op

SLOT_NAMES = ("alpha", "bravo", "charlie", "delta", "echo", "foxtrot")
SLOT_LETTERS = ("a", "b", "c", "d", "e", "f")
SLOT_PREFIXES = ("tile", "slot")  # "tile three" is the third slot
LETTER_PREFIX = "letter"
ARTICLE = "the"
THAT_WORDS = ("that", "it", "result", "the result", "answer", "the answer", "ans")
ITEM_PREFIXES = ("number", "option")  # "number three" is a menu's third item
COMPOUNDS = ("take-away", "self-paced", "screen-reader", "built-in", "face-down", "fox-trot")
SPLIT_WORDS = {"fox trot": "foxtrot", "un do": "undo", "re do": "redo"}  # by dictation

# Each comes before a slot or a number.
READ_PHRASES = (
    *("read", "what is in", "what's in", "what is", "what's", "what was in"),
    *("what number is in", "what's on", "what is on", "read me", "read out", "tell me what's in"),
    *("show", "show me", "tell me"),
)
DECLARE_PHRASES = ("declare", "i declare", "i have", "i've got", "i got", "i make it", "i made")
LOOK_UP_PHRASES = ("coach", "picture", "lookup", "look up")

# In a list of tiles.
TARGET_WORDS = ("target", "make", "=", ":", ";")
LIST_LINKS = ("and",)
LIST_PADDING = ("the", "tiles", "numbers", "are", "is", "of", "with")

OP_NAMES = {Op.PLUS: "plus", Op.MINUS: "minus", Op.TIMES: "times", Op.DIVIDE: "divided by"}
OP_SIGNS = {Op.PLUS: "+", Op.MINUS: "−", Op.TIMES: "×", Op.DIVIDE: "÷"}

# Said between two tiles, or before one to go on from the last result.
OP_PHRASES = {
    Op.PLUS: ("plus", "add", "added to", "add on"),
    Op.MINUS: ("minus", "take away", "subtract", "take", "less", "subtracted from", "take off"),
    Op.TIMES: ("times", "multiplied by", "multiply by", "multiply", "times by"),
    Op.DIVIDE: ("divided by", "over", "divide by", "divide", "divided into"),
}
OP_TYPED = {
    Op.PLUS: ("+", "add up", "add together", "sum of", "total of", "stick", "put", "chuck"),
    Op.MINUS: ("-", "takeaway", "knock", "knock off", "difference between", "deduct"),
    Op.TIMES: ("*", "x", "multiplied", "lots of", "timesed by", "multiplied with", "product of"),
    Op.DIVIDE: ("/", ":", "divided", "div", "goes into", "shared by", "split", "split by", "share"),
}
OP_SYMBOLS = frozenset("+-*x/:")
# Only between two tiles, and only when the words can mean nothing else. "By" may also divide.
LOOSE_OPERATORS = {"and": Op.PLUS, "by": Op.TIMES, "from": Op.MINUS, "into": Op.DIVIDE}
EITHER_WAY = "by"
# "Take five" is more often talk than a subtraction.
EVERYDAY_OPERATORS = ("take", "less")
REVERSING_WORDS = ("from", "into")  # "three from ten" is ten minus three

# "Multiply six by four": a verb, and the words that may join its two tiles.
VERBS = {
    "add": ("and", "to", "onto", "on to"),
    "add up": ("and",),
    "add together": ("and",),
    "subtract": ("from",),
    "take": ("from", "away from", "off"),
    "take away": ("from",),
    "multiply": ("by", "and", "with"),
    "divide": ("by", "into"),
    "times": ("by",),
    "stick": ("on", "onto", "on to"),
    "put": ("on", "onto"),
    "chuck": ("on", "onto"),
    "knock": ("off",),
    "deduct": ("from",),
    "split": ("by",),
    "share": ("by", "between"),
    "sum of": ("and",),
    "total of": ("and",),
    "product of": ("and",),
    "difference between": ("and",),
}
# These come only before both tiles.
LEADING_VERBS = (
    *("stick", "put", "chuck", "knock", "split", "share"),
    *("sum of", "total of", "product of", "difference between"),
)
WAITING_VERBS = ("multiply", "divide")  # "multiply six" can only be the start of a move
EQUALS_WORDS = (
    *("=", "equals", "is", "makes", "gives", "gives me", "gives you", "that's"),
    *("make", "which is", "to make", "to get"),
)

# Between the steps of a chain, and before its first tile.
THEN = "then"
CHAIN_LINKS = (THEN, "(and|now|next|after that|finally|all|;)")
STARTING_WORDS = ("take",)
