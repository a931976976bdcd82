"""The rules: no I/O, with time and randomness passed in."""
