"""Screen readers and a braille display, for judging the game by what reaches its player."""
