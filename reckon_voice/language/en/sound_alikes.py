"""What the recogniser needs to know about how English sounds."""

WAKE_WORD = "computer"

# Common words that nobody says on their own.
NEVER_ALONE = frozenset({"a", "an", "the", "by", "for", "to", "of", "at", "that", "than", "or"})
