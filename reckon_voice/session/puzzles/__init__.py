"""The other ways to a puzzle: the daily one, Practice, a friend's code and your own numbers."""
