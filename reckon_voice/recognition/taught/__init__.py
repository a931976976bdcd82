"""Sounds that a player has taught, matched by their likeness and not by Vosk."""
