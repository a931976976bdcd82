"""The settings in force, and the screens that change them."""
