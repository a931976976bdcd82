"""What the recogniser needs to know about how English sounds."""

WAKE_WORD = "computer"
