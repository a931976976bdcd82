"""Plain data that the parts exchange: commands, events and views."""
