"""Runs the game with the same deals every time, as if from `--seed 1` but with its menus."""

import runpy

from reckon_voice.session.state.round_manager import RoundManager

if __name__ == "__main__":
    unpinned = RoundManager.__init__

    def pinned(self, *args, **options):
        unpinned(self, *args, **options)
        self.follow_series(1)

    RoundManager.__init__ = pinned
    runpy.run_module("reckon_voice", run_name="__main__")
