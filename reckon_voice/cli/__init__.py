"""Arguments and subcommands."""

from reckon_voice.cli.main import main

__all__ = ["main"]
