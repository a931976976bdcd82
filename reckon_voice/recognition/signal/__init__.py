"""Cleans the microphone's samples, and finds the speech in them. It knows no words."""
