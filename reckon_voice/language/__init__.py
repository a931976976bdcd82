"""Words to commands and events to words. Each language is a folder of data, such as locales/en."""

from reckon_voice.language.language import Language, load_language

__all__ = ["Language", "load_language"]
