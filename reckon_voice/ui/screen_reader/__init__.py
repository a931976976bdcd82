"""What the line view and the reader board share: writing that a screen reader can follow."""
