"""From typed or recognised words to commands, by a language's grammar."""
