"""The screens of the television round. Its rules are in game/match.py."""
