"""Fetching, installing and loading the speech model."""
