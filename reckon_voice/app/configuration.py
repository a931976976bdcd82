"""Hands each part only the settings that concern it."""

from reckon_voice.audio import Options
from reckon_voice.session.preferences import Preferences
from reckon_voice.ui.frontend import Display


def display_of(preferences: Preferences) -> Display:
    settings = preferences.settings
    return Display(
        preferences.style,
        settings.theme,
        settings.large_digits,
        # A screen reader would read out a ticking clock.
        motion=not settings.reduced_motion and preferences.speech != "screen-reader",
        scan_seconds=settings.scan_ms / 1000 if preferences.scanning else None,
        bounce_seconds=settings.bounce_ms / 1000,
    )


def audio_options(preferences: Preferences) -> Options:
    settings = preferences.settings
    return Options(
        speech=preferences.speech,
        voice=settings.voice,
        rate=settings.rate,
        volume=settings.volume,
        sounds=preferences.sounds,
        listen=settings.listen,
        output_device=settings.output_device,
        input_device=settings.input_device,
    )
