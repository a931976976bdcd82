"""What to tell a player about each fault, on this operating system."""

import sys


def _here(*, linux: str, windows: str, mac: str) -> str:
    return {"win32": windows, "darwin": mac}.get(sys.platform, linux)


_REINSTALL = "Reinstall Reckon Voice."

NO_PORTAUDIO = "There is no sound, because the PortAudio library is missing. " + _here(
    linux="Install it: on Debian or Ubuntu, run sudo apt install libportaudio2",
    windows=_REINSTALL,
    mac=_REINSTALL,
)
NO_SOUNDFILE = "The game cannot speak, because the libsndfile library is missing. " + _here(
    linux="Install it: on Debian or Ubuntu, run sudo apt install libsndfile1",
    windows=_REINSTALL,
    mac=_REINSTALL,
)
NO_SPEAKERS = "No speakers or headphones are working. " + _here(
    linux="Plug some in, and check that PipeWire or PulseAudio is running.",
    windows="Plug some in, and choose them in Settings, System, Sound.",
    mac="Plug some in, and choose them in System Settings, Sound.",
)
NO_ENGINE = "The game cannot speak, because its speech engine is missing or not working. " + _here(
    linux="Install eSpeak NG: on Debian or Ubuntu, run sudo apt install espeak-ng",
    windows="Add an English voice in Settings, Time and language, Speech.",
    mac="Add an English voice in System Settings, Accessibility, Spoken Content.",
)
NO_SCRATCH_SPACE = (
    "The game cannot speak, because it cannot write temporary files. Free some disk space."
)
NO_PRISM = (
    "Speaking through a screen reader needs an extra package. "
    "Reinstall Reckon Voice with its screen-reader extra, or run pip install prismatoid"
)
NO_SCREEN_READER = "No screen reader is answering. " + _here(
    linux="Start Orca or Speech Dispatcher, or use the line view.",
    windows="Start NVDA or JAWS, or use the line view.",
    mac="With VoiceOver, use the line view.",
)

_MICROPHONE_SETTINGS = _here(
    linux="your desktop's sound settings",
    windows="Settings, System, Sound",
    mac="System Settings, Sound",
)
_MICROPHONE_REMEDY = _here(
    linux="Plug one in, and check that PipeWire or PulseAudio is running.",
    windows="Plug one in, and let desktop apps use it in Settings, Privacy, Microphone.",
    mac="Plug one in, and let your terminal use it in System Settings, Privacy, Microphone.",
)
NO_MICROPHONE = f"No microphone is working. {_MICROPHONE_REMEDY}"
MICROPHONE_LOST = f"The microphone has stopped working. {_MICROPHONE_REMEDY}"
MICROPHONE_SILENT = "The microphone is silent. " + _here(
    linux=f"Unmute it in {_MICROPHONE_SETTINGS}.",
    windows="Unmute it, and let desktop apps use it in Settings, Privacy, Microphone.",
    mac="Unmute it, and let your terminal use it in System Settings, Privacy, Microphone.",
)
MICROPHONE_QUIET = (
    "The microphone works, but is quiet. "
    f"If you were speaking, move closer or raise its level in {_MICROPHONE_SETTINGS}."
)
MICROPHONE_CLIPPING = (
    f"The microphone is clipping: it is too loud. Lower its level in {_MICROPHONE_SETTINGS}."
)


def unknown(thing: str, name: str) -> str:
    return (
        f"There is no {thing} called {name}, so the default is in use. Choose another in settings."
    )
