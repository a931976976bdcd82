"""Reckon Voice."""
