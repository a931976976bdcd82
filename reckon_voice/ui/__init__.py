"""The board view and the line view."""
