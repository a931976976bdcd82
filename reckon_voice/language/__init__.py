"""Words to commands, and events to words."""
