"""The screens that change the settings and the keys, and that teach the game a voice."""
