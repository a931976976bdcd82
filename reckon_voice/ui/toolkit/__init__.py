"""All that overrides prompt_toolkit or reaches into it, and so why its version is pinned."""
