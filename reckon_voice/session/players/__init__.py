"""Who is playing: the first run's question, and named players."""
