"""From an utterance's sound to a verdict: Vosk, its grammars, and ranking its guesses."""
