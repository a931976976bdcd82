"""What outlasts any one screen: the settings in force, and the rounds played."""
