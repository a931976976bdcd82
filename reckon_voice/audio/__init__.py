"""Speakers, microphone and speech."""
