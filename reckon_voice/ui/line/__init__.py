"""The line view: plain appended lines, for screen readers, braille and pipes."""
