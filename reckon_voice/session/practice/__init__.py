"""The screens of Practice. Its stages are in game/practice.py."""
