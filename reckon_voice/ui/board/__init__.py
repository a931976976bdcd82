"""The board view: a full screen of tiles, driven by keys, clicks or one switch."""
