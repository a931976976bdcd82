"""The event loop's wiring between the session, the views and sound."""
