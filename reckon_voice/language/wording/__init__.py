"""From events to words, by a language's catalogue."""
