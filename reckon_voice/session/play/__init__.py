"""Playing one puzzle, from its deal to its review."""
