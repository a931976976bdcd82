"""The words for slots, operators and the shapes of a move, shared by typing and by voice."""

from reckon_voice.game.arithmetic import Op

SLOT_NAMES = ("alpha", "bravo", "charlie", "delta", "echo", "foxtrot")
SLOT_LETTERS = ("a", "b", "c", "d", "e", "f")
SLOT_PREFIXES = ("tile", "slot")  # "tile three" is the third slot
THAT_WORDS = ("that", "it", "result", "the result", "answer", "ans")
ITEM_PREFIXES = ("number", "option")  # "number three" is a menu's third item
READ_PHRASES = ("read", "what is in", "what's in", "what is", "what's", "what was in")  # a slot
DECLARE_PHRASES = ("declare", "i declare", "i have", "i've got", "i got", "i make it")  # a number

OP_NAMES = {Op.PLUS: "plus", Op.MINUS: "minus", Op.TIMES: "times", Op.DIVIDE: "divided by"}
OP_SIGNS = {Op.PLUS: "+", Op.MINUS: "−", Op.TIMES: "×", Op.DIVIDE: "÷"}

# Said between two tiles, or before one to go on from the last result.
OP_PHRASES = {
    Op.PLUS: ("plus", "add", "added to"),
    Op.MINUS: ("minus", "take away", "subtract", "take", "less", "subtracted from"),
    Op.TIMES: ("times", "multiplied by", "multiply by", "multiply", "times by"),
    Op.DIVIDE: ("divided by", "over", "divide by", "divide", "divided into"),
}
OP_TYPED = {
    Op.PLUS: ("+",),
    Op.MINUS: ("-", "takeaway"),
    Op.TIMES: ("*", "x", "multiplied"),
    Op.DIVIDE: ("/", "divided", "div"),
}

# "Multiply six by four": a verb, and the words that may join its two tiles.
VERBS = {
    "add": ("and", "to"),
    "subtract": ("from",),
    "take": ("from", "away from"),
    "take away": ("from",),
    "multiply": ("by", "and", "with"),
    "divide": ("by", "into"),
}
EQUALS_WORDS = ("=", "equals", "is", "makes")
