"""From a scene to the cells on the screen."""
