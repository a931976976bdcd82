"""English: the catalogue's files, and the words that are listened for."""
