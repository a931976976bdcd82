"""Programs that run as child processes.

They are started as `python -m workers.NAME` and import each other by relative name, so that
none of the game is loaded into them.
"""
