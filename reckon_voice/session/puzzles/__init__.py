"""Puzzles that come from elsewhere or go to others: entered, shared and daily."""
