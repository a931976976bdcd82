"""Notices a headset coming or going, by asking the system.

PortAudio sees new devices only when it is started again, which interrupts every stream.
"""

import ctypes
import sys
from functools import cache
from pathlib import Path
from typing import Any

_ALSA_CARDS = Path("/proc/asound/cards")

_WAVE_MAPPER = -1
_PREFERRED_DEVICE = 0x2015  # DRVM_MAPPER_PREFERRED_GET

_CORE_AUDIO = "/System/Library/Frameworks/CoreAudio.framework/CoreAudio"
_SYSTEM_OBJECT = 1


def fingerprint() -> object | None:
    """A value that changes when the devices or the defaults do. None if there is no telling."""
    try:
        return {"win32": on_windows, "darwin": on_mac}.get(sys.platform, on_linux)()
    except OSError:
        return None


def on_linux() -> object:
    # PulseAudio and PipeWire move a stream to a new default themselves.
    return _ALSA_CARDS.read_bytes()


def on_windows() -> object:
    winmm, found = _load("winmm"), []
    for way in ("waveOut", "waveIn"):
        count = getattr(winmm, f"{way}GetNumDevs")()  # first, as this loads the list
        number, flags = ctypes.c_uint32(), ctypes.c_uint32()
        mapper = ctypes.c_void_p(_WAVE_MAPPER)
        ask = getattr(winmm, f"{way}Message")
        ask(mapper, _PREFERRED_DEVICE, ctypes.byref(number), ctypes.byref(flags))
        # Windows renumbers devices to put the default first, so only its description tells.
        description = ctypes.create_string_buffer(84)  # room for a WAVEOUTCAPSW
        describe = getattr(winmm, f"{way}GetDevCapsW")
        describe(ctypes.c_void_p(number.value), description, len(description))
        name = description.raw[8:72].decode("utf-16-le", "replace").partition("\0")[0]
        found.append((count, name))
    return found


def on_mac() -> object:
    core_audio, found = _load(_CORE_AUDIO), []
    for selector in (b"dOut", b"dIn ", b"dev#"):  # the two defaults, and every device
        address = (ctypes.c_uint32 * 3)(int.from_bytes(selector), int.from_bytes(b"glob"), 0)
        devices = (ctypes.c_uint32 * (128 if selector == b"dev#" else 1))()
        size = ctypes.c_uint32(ctypes.sizeof(devices))
        core_audio.AudioObjectGetPropertyData(
            _SYSTEM_OBJECT, address, 0, None, ctypes.byref(size), devices
        )
        found.append(list(devices))
    return found


@cache
def _load(library: str) -> Any:
    if sys.platform == "win32":
        return ctypes.WinDLL(library)
    return ctypes.CDLL(library)
