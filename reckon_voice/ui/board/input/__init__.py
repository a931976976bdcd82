"""From keys, clicks and switches to the cursor and to commands."""
