"""How well and how quickly speech is understood, beside plain Vosk."""
